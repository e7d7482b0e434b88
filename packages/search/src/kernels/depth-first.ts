import { addCosts } from "../costs.ts";
import type { Duplicates } from "../problem.ts";
import type { SearchNode, Solution, Stats } from "../result.ts";
import type { Space } from "../space/space.ts";
import { No } from "../storage/state-table.ts";
import { Entry, PathStack } from "./path-stack.ts";
import { Visits } from "./visits.ts";

export interface DepthFirstSettings {
  /** What makes one route to a state better than another. `cost` also brings in the heuristic. */
  measure: "cost" | "depth" | "nothing";
  duplicates: Duplicates;
  /** The memory for remembered states, with `duplicates: "table"`. */
  tableBytes: number;
}

const WARM_UP_PACE = 2 ** 15;

export type PassEvent = "paused" | "goal" | "finished";

/**
 * One depth-first pass from the initial state, within a bound on `g + h` and a limit on depth.
 *
 * Without a table, a move is judged against the bound when it is listed, so one that fails is never stacked, and with
 * `heuristicAfter` is never even made. With a table it is judged when its turn comes, so that a duplicate can't set
 * the next bound.
 */
export class DepthFirstKernel<State, Action> {
  /** The lowest `g + h` that passed the bound in this pass. */
  boundCut = Infinity;
  /** The lowest `g + h` among the states that the depth limit kept from being expanded in this pass. */
  depthCut = Infinity;
  private bound = Infinity;
  private depthLimit = Infinity;
  /** Whether the cursor's state is yet to be looked at, due to be expanded, expanded, or a goal. */
  private phase: "unstarted" | "due" | "expanded" | "goal" = "unstarted";
  private depth = 0;
  private readonly stack = new PathStack();
  private readonly visits: Visits | undefined;
  private readonly informed: boolean;
  private readonly skipsInverse: boolean;
  private readonly comparesParent: boolean;
  /** How a move's estimate is found when it is listed. */
  private readonly foresight: "none" | "incremental" | "by-trying";

  constructor(
    readonly space: Space<State, Action>,
    private readonly stats: Stats,
    private readonly settings: DepthFirstSettings,
  ) {
    const { duplicates, measure, tableBytes } = settings;
    const capacity = duplicates === "table" ? tableBytes / space.bytesPerState : 0;
    const remembers = duplicates === "table" || duplicates === "path";
    this.visits = remembers ? new Visits(space.createTable(), capacity, stats) : undefined;
    this.informed = measure === "cost";
    this.skipsInverse = duplicates === "parent" && space.rules.inverse !== undefined;
    this.comparesParent = duplicates === "parent" && !this.skipsInverse;
    const estimates = this.informed && space.hasHeuristic;
    if (estimates && space.isIncremental && !this.comparesParent) this.foresight = "incremental";
    else this.foresight = this.comparesParent || (estimates && !remembers) ? "by-trying" : "none";
    this.stats.generated = this.stats.stored = this.stats.maxFrontier = 1;
  }

  get bytes(): number {
    return this.stack.bytes + (this.visits?.table.bytes ?? 0);
  }

  /** The cursor must be on the initial state, as it is when a pass has finished. */
  beginPass(bound: number, depthLimit: number): void {
    this.bound = bound;
    this.depthLimit = depthLimit;
    this.boundCut = this.depthCut = Infinity;
    this.phase = "unstarted";
  }

  /** Makes up to `budget` expansions. After a goal it goes on to the next. */
  advance(budget: number): PassEvent {
    const { space, stats } = this;
    if (this.phase === "unstarted") {
      const estimate = this.admit(No.Move, 0, 0, 0);
      if (estimate < Infinity) this.stack.setRootEstimate(estimate);
      const isGoal = estimate < Infinity && space.rules.isGoal(space.cursor);
      this.phase = isGoal ? "goal" : estimate < Infinity && this.mayExpand(0, 0, estimate) ? "due" : "expanded";
      if (isGoal) return "goal";
    }
    // If V8 finishes compiling the loop in the middle of a long call, it makes a second, slower version to switch to,
    // and may never leave that. So calls are short until the search is well under way.
    const longestCall = 1 + Math.floor(stats.expanded / WARM_UP_PACE);
    const pauseAt = stats.expanded + budget;
    let event: PassEvent;
    do event = this.search(Math.min(longestCall, pauseAt - stats.expanded) | 0);
    while (event === "paused" && stats.expanded < pauseAt);
    if (event === "finished") this.visits?.leave(0);
    return event;
  }

  /** The path to the cursor's state. */
  path(): Solution<State, Action> {
    const path: Solution<State, Action> = { actions: [], states: [this.space.root], cost: 0 };
    for (const { move, depth, isOnPath } of this.stack.moves()) {
      if (!isOnPath) continue;
      const { action, state, cost } = this.space.stepFrom(path.states[depth], depth, move);
      path.actions.push(action);
      path.states.push(state);
      path.cost += cost;
    }
    return path;
  }

  current(): SearchNode<State> | undefined {
    const depth = this.phase === "expanded" ? this.depth : this.depth - 1;
    return this.stats.expanded === 0 || depth < 0 ? undefined : this.viewOfPath(depth);
  }

  /** The untried moves, deepest first. With a table, some will turn out to be duplicates or past the bound. */
  *frontier(): Iterable<SearchNode<State>> {
    if (this.phase !== "expanded") yield this.viewOfPath(this.depth);
    const { states } = this.path();
    for (const { move, depth, cost, isOnPath } of [...this.stack.moves()].reverse())
      if (!isOnPath) yield this.view(this.space.stepFrom(states[depth], depth, move).state, depth + 1, cost);
  }

  /**
   * The hot loop. Its variables are copied in and out, so that they can stay in registers. It is a closure because V8
   * then compiles it for this very search, with the settings and the problem as constants.
   */
  private readonly search = (budget: number): PassEvent => {
    const { space, stack, stats, visits, skipsInverse } = this;
    const { rules, cursor } = space;
    const incremental = this.foresight === "incremental";
    const byTrying = this.foresight === "by-trying";
    const hasCosts = rules.cost !== undefined;
    const bound = this.informed && visits === undefined ? this.bound : Infinity;
    let top = stack.top;
    let { depth, boundCut } = this;
    let cost = stack.entries[top + Entry.Cost];
    let estimate = stack.entries[top + Entry.Estimate];
    let arrivedBy = ~stack.entries[top];
    let isDue = this.phase === "due";
    let knownDepth = 0;
    let mostWaiting = 0;
    let generated = 0;
    let expanded = 0;
    let event: PassEvent = "paused";

    for (;;) {
      if (isDue) {
        if (budget === 0) break;
        const listed = rules.moves(cursor);
        const back = skipsInverse && depth > 0 ? (rules.inverse?.(arrivedBy) as number) : No.Move;
        const highest = top + Entry.Size * listed.length;
        if (highest >= stack.entries.length) stack.grow(highest + Entry.Size);
        let ruledOut = 0;
        // Last first, so that the first ends up on top.
        for (let i = listed.length - 1; i >= 0; i--) {
          const move = listed[i];
          if (move === back) continue;
          const g = hasCosts ? addCosts(cost, space.cost(move)) : cost + 1;
          if (hasCosts && g === Infinity) continue;
          const h = incremental ? space.estimateAfter(move, estimate) : byTrying ? this.tryMove(move, depth) : 0;
          if (byTrying && Number.isNaN(h)) continue;
          const f = h > 0 ? (hasCosts ? addCosts(g, h) : g + h) : g;
          if (f > bound) {
            if (f < boundCut) boundCut = f;
            ruledOut++;
            continue;
          }
          if ((g | 0) !== g || (h | 0) !== h) stack.allowFractions();
          top += Entry.Size;
          stack.entries[top + Entry.RuledOut] = ruledOut;
          stack.entries[top + Entry.Estimate] = h;
          stack.entries[top + Entry.Cost] = g;
          stack.entries[top] = move;
          ruledOut = 0;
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
        estimate = this.admit(move, depth, cost, estimate);
        if (estimate === Infinity) continue;
      }
      if (rules.isGoal(cursor)) {
        event = "goal";
        break;
      }
      if (depth > knownDepth) {
        if (!this.mayExpand(depth, cost, estimate)) continue;
        knownDepth = depth;
      }
      isDue = true;
    }

    stack.top = top;
    this.depth = depth;
    this.boundCut = Math.min(this.boundCut, boundCut);
    this.phase = event === "goal" ? "goal" : isDue ? "due" : "expanded";
    stats.generated += generated;
    stats.expanded += expanded;
    stats.stored = Math.max(stats.stored, depth + 1);
    stats.maxFrontier = Math.max(stats.maxFrontier, mostWaiting / Entry.Size);
    return event;
  };

  /** The estimate after a move, found by making it. NaN if the move only goes back to the parent. */
  private tryMove(move: number, depth: number): number {
    const { space } = this;
    if (this.comparesParent) space.notePath(depth);
    space.rules.apply(space.cursor, move);
    const goesBack = this.comparesParent && depth > 0 && space.isOnPathAt(depth - 1);
    const estimate = goesBack ? Number.NaN : this.informed ? space.estimate(move) : 0;
    space.rules.undo(space.cursor, move);
    return estimate;
  }

  /** Judges the state that the cursor has just come to. Returns its estimate, or Infinity if it is to be passed over. */
  private admit(move: number, depth: number, cost: number, foreseen: number): number {
    const distance = this.informed ? cost : this.settings.measure === "depth" ? depth : 0;
    if (this.visits !== undefined && !this.visits.enter(depth, distance)) return Infinity;
    if (!this.informed) return 0;
    const estimate = this.foresight === "incremental" && depth > 0 ? foreseen : this.space.estimate(move);
    const total = addCosts(cost, Math.max(estimate, 0));
    if (total <= this.bound) return estimate;
    if (total < this.boundCut) this.boundCut = total;
    return Infinity;
  }

  private mayExpand(depth: number, cost: number, estimate: number): boolean {
    if (depth >= this.stats.stored) this.stats.stored = depth + 1;
    if (depth + 1 <= this.depthLimit) return true;
    this.depthCut = Math.min(this.depthCut, addCosts(cost, Math.max(estimate, 0)));
    return false;
  }

  private viewOfPath(depth: number): SearchNode<State> {
    const cost = [...this.stack.moves()].find((entry) => entry.isOnPath && entry.depth === depth - 1)?.cost ?? 0;
    return this.view(this.path().states[depth], depth, cost);
  }

  private view(state: State, depth: number, g: number): SearchNode<State> {
    const h = this.informed ? this.space.estimateOf(state) : 0;
    return { state, g, h, f: this.informed ? g + Math.max(h, 0) : depth };
  }
}
