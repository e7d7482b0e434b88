import type { Stats } from "../result.ts";
import type { Space } from "../space/space.ts";
import type { Visits } from "./visits.ts";

/** On the stack: a move that waits to be tried, or one that lies on the current path. */
export const enum Entry {
  /** Inverted (`~move`) while it is on the path. It comes first, so it lies at the entry's own position. */
  Move,
  /** The cost and the estimate after the move. */
  Cost,
  Estimate,
  /** The moves just after it that the bound ruled out. They count as generated once the search comes back past it. */
  RuledOut,
  Size,
}

export type PassEvent = "paused" | "goal" | "finished";

/** How far a pass has come. */
export class Walk {
  depth = 0;
  /** Whether the cursor's state is yet to be looked at, due to be expanded, expanded, or a goal. */
  phase: "unstarted" | "due" | "expanded" | "goal" = "unstarted";
  bound = Infinity;
  /** The lowest `g + h` that passed the bound. */
  boundCut = Infinity;
}

export interface LoopParts {
  space: Space<unknown, unknown>;
  stats: Stats;
  walk: Walk;
  stack: { entries: Int32Array | Float64Array; top: number; grow(length: number): void; allowFractions(): void };
  visits: Visits | undefined;
  skipsInverse: boolean;
  /** Whether a move is judged against the bound as soon as it is listed. */
  prunesEarly: boolean;
  /** How a move's estimate is found when it is listed. */
  foresight: "none" | "incremental" | "by-trying";
  tryMove(move: number, depth: number): number;
  admit(move: number, depth: number, cost: number, foreseen: number): number;
  mayExpand(depth: number, cost: number, estimate: number): boolean;
  addCosts(soFar: number, more: number): number;
}

/**
 * The hot loop of depth-first search, which makes up to `budget` expansions. Its variables are copied in and out, so that
 * they can stay in registers. A long search runs a copy that is compiled from this function's text, so it may use
 * nothing from outside itself but its parts, and `Entry`, whose values the compiler writes in place.
 */
export function depthFirstLoop(parts: LoopParts): (budget: number) => PassEvent {
  return (budget) => {
    // Read here, and not once outside the closure, which V8 makes a fifth slower.
    const { space, stats, walk, stack, visits, skipsInverse, prunesEarly, tryMove, admit, mayExpand, addCosts } = parts;
    const { rules, cursor } = space;
    const incremental = parts.foresight === "incremental";
    const byTrying = parts.foresight === "by-trying";
    const hasCosts = rules.cost !== undefined;
    const anyBound = prunesEarly ? walk.bound : Infinity;
    // The field holds a float, and V8 compares integers sooner.
    const bound = (anyBound | 0) === anyBound ? anyBound | 0 : anyBound;
    let top = stack.top;
    let { depth, boundCut } = walk;
    let cost = stack.entries[top + Entry.Cost];
    let estimate = stack.entries[top + Entry.Estimate];
    let arrivedBy = ~stack.entries[top];
    let isDue = walk.phase === "due";
    let knownDepth = 0;
    let mostWaiting = 0;
    let generated = 0;
    let expanded = 0;
    let event: PassEvent = "paused";

    for (;;) {
      if (isDue) {
        if (budget === 0) break;
        const listed = rules.moves(cursor);
        const back = skipsInverse && depth > 0 ? (rules.inverse?.(arrivedBy) as number) : -1;
        const highest = top + Entry.Size * listed.length;
        if (highest >= stack.entries.length) stack.grow(highest + Entry.Size);
        let ruledOut = 0;
        // Last first, so that the first ends up on top.
        for (let i = listed.length - 1; i >= 0; i--) {
          const move = listed[i];
          if (move === back) continue;
          const g = hasCosts ? addCosts(cost, space.cost(move)) : cost + 1;
          if (hasCosts && g === Infinity) continue;
          const h = incremental ? space.estimateAfter(move, estimate) : byTrying ? tryMove(move, depth) : 0;
          if (byTrying && Number.isNaN(h)) continue;
          const f = h > 0 ? (hasCosts ? addCosts(g, h) : g + h) : g;
          // No processor can guess whether a move passes the bound, so it is written either way, and kept by arithmetic.
          const isOut = Number(f > bound);
          if (isOut & Number(f < boundCut)) boundCut = f;
          if (((g | 0) !== g || (h | 0) !== h) && !isOut) stack.allowFractions();
          const next = (top + Entry.Size) | 0;
          stack.entries[next | Entry.RuledOut] = ruledOut;
          stack.entries[next | Entry.Estimate] = h;
          stack.entries[next | Entry.Cost] = g;
          stack.entries[next] = move;
          top = (top + (Entry.Size & (isOut - 1))) | 0;
          ruledOut = (ruledOut + 1) & -isOut;
        }
        generated += ruledOut;
        if (top - Entry.Size * depth > mostWaiting) mostWaiting = top - Entry.Size * depth;
        isDue = false;
        if (++expanded === budget) break;
      }

      // Leave every state that has no move left to try.
      let move = stack.entries[top] | 0;
      while (move < 0) {
        generated += stack.entries[top + Entry.RuledOut] | 0;
        if (visits !== undefined) visits.leave(depth);
        rules.undo(cursor, ~move);
        depth--;
        top -= Entry.Size;
        move = stack.entries[top] | 0;
      }
      if (top === 0) {
        event = "finished";
        break;
      }

      stack.entries[top] = ~move;
      cost = stack.entries[top + Entry.Cost];
      estimate = stack.entries[top + Entry.Estimate];
      arrivedBy = move;
      rules.apply(cursor, move);
      depth++;
      generated++;
      if (visits !== undefined) {
        estimate = admit(move, depth, cost, estimate);
        if (estimate === Infinity) continue;
      }
      if (rules.isGoal(cursor)) {
        event = "goal";
        break;
      }
      if (depth > knownDepth) {
        if (!mayExpand(depth, cost, estimate)) continue;
        knownDepth = depth;
      }
      isDue = true;
    }

    stack.top = top;
    walk.depth = depth;
    walk.boundCut = Math.min(walk.boundCut, boundCut);
    walk.phase = event === "goal" ? "goal" : isDue ? "due" : "expanded";
    stats.generated += generated;
    stats.expanded += expanded;
    stats.stored = Math.max(stats.stored, depth + 1);
    stats.maxFrontier = Math.max(stats.maxFrontier, mostWaiting / Entry.Size);
    return event;
  };
}
