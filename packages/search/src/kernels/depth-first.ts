import type { TaskContext } from "../driver/task.ts";
import type { Duplicates, Problem } from "../problem.ts";
import type { SearchNode, Solution, Stats } from "../result.ts";
import { openSpace } from "../space/open-space.ts";
import type { Space } from "../space/space.ts";
import { NONE } from "../storage/state-table.ts";
import { PathStack } from "./path-stack.ts";
import { Visits } from "./visits.ts";

export interface DepthFirstSettings {
  /** What makes one route to a state better than another. `cost` also brings in the heuristic. */
  measure: "cost" | "depth" | "nothing";
  duplicates: Duplicates;
  /** The memory for remembered states, with `duplicates: "table"`. */
  tableBytes: number;
}

/** Where the cursor is: on a state that is yet to be judged, on one that is due to be expanded, or on one that was. */
type Phase = "unstarted" | "due" | "expanded" | "on-goal";

export type PassEvent = "paused" | "goal" | "finished";

/** One depth-first pass from the initial state, within a bound on `g + h` and a limit on depth. */
export class DepthFirstKernel<State, Action> {
  readonly space: Space<State, Action>;
  /** The lowest `g + h` that passed the bound in this pass. */
  boundCut = Infinity;
  /** The lowest `g + h` among the states that the depth limit kept from being expanded in this pass. */
  depthCut = Infinity;
  private bound = Infinity;
  private depthLimit = Infinity;
  private phase: Phase = "unstarted";
  private depth = 0;
  /** Moves on the stack that are yet to be tried. */
  private waiting = 0;
  private readonly stack = new PathStack();
  private readonly stats: Stats;
  private readonly visits: Visits | undefined;
  private readonly informed: boolean;
  private readonly incremental: boolean;
  private readonly skipsInverse: boolean;
  private readonly comparesParent: boolean;

  constructor(
    private readonly problem: Problem<State, Action>,
    context: TaskContext,
    private readonly settings: DepthFirstSettings,
  ) {
    const { duplicates, measure, tableBytes } = settings;
    const space = openSpace(problem, context.checkLimits);
    const capacity = duplicates === "table" ? tableBytes / space.bytesPerState : 0;
    const remembers = duplicates === "table" || duplicates === "path";
    this.space = space;
    this.stats = context.stats;
    this.visits = remembers ? new Visits(space.createTable(), capacity, context.stats) : undefined;
    this.informed = measure === "cost";
    this.incremental = this.informed && space.rules.heuristicAfter !== undefined;
    this.skipsInverse = duplicates === "parent" && space.rules.inverse !== undefined;
    this.comparesParent = duplicates === "parent" && !this.skipsInverse;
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
    if (this.phase === "unstarted") {
      const event = this.enterRoot();
      if (event) return event;
    } else if (this.phase === "on-goal") {
      if (this.depth === 0) return this.finishPass();
      this.retreat();
      this.phase = "expanded";
    }
    return this.search(budget);
  }

  /** The path to the cursor's state. */
  path(): Solution<State, Action> {
    const path: Solution<State, Action> = { actions: [], states: [this.problem.initial], cost: 0 };
    for (let depth = 0; depth < this.depth; depth++) {
      const step = this.space.stepFrom(path.states[depth], depth, this.stack.moveTakenAt(depth));
      path.actions.push(step.action);
      path.states.push(step.state);
      path.cost += step.cost;
    }
    return path;
  }

  current(): SearchNode<State> | undefined {
    if (this.stats.expanded === 0) return undefined;
    const depth = this.phase === "expanded" ? this.depth : this.depth - 1;
    return depth < 0 ? undefined : this.view(this.path().states[depth], depth, this.stack.costs[depth]);
  }

  /** The untried moves, deepest first. Some will turn out to be duplicates, or past the bound. */
  *frontier(): Iterable<SearchNode<State>> {
    const { stack } = this;
    const { states } = this.path();
    if (this.phase !== "expanded") yield this.view(states[this.depth], this.depth, stack.costs[this.depth]);
    for (let depth = this.phase === "expanded" ? this.depth : this.depth - 1; depth >= 0; depth--)
      for (let at = stack.next[depth]; at < stack.end[depth]; at++) {
        const { state, cost } = this.space.stepFrom(states[depth], depth, stack.moves[at]);
        if (cost < Infinity) yield this.view(state, depth + 1, stack.costs[depth] + cost);
      }
  }

  private search(budget: number): PassEvent {
    const { space, stack, stats } = this;
    const { rules, cursor } = space;
    let remaining = budget;
    for (;;) {
      if (this.phase === "due") {
        if (remaining === 0) return "paused";
        this.expand();
        if (--remaining === 0) return "paused";
      }
      const { depth } = this;
      const at = stack.next[depth];
      if (at === stack.end[depth]) {
        if (depth === 0) return this.finishPass();
        this.retreat();
        continue;
      }
      stack.next[depth] = at + 1;
      this.waiting--;
      const move = stack.moves[at];
      const cost = stack.costs[depth] + space.cost(move);
      if (cost === Infinity) continue;
      const foreseen = this.incremental ? space.estimateAfter(move, stack.estimates[depth]) : 0;
      rules.apply(cursor, move);
      if (this.comparesParent && space.returnsToParent(depth + 1)) {
        rules.undo(cursor, move);
        continue;
      }
      stats.generated++;
      if (!this.isFresh(depth + 1, cost)) {
        rules.undo(cursor, move);
        continue;
      }
      this.depth = depth + 1;
      const event = this.judge(cost, this.informed && !this.incremental ? space.estimate(move) : foreseen);
      if (event === "goal") return event;
      if (event === "cut") this.retreat();
    }
  }

  private enterRoot(): PassEvent | undefined {
    if (this.comparesParent) this.space.returnsToParent(0);
    this.isFresh(0, 0);
    const event = this.judge(0, this.informed ? this.space.estimate(NONE) : 0);
    return event === "cut" ? this.finishPass() : event;
  }

  private isFresh(depth: number, cost: number): boolean {
    if (this.visits === undefined) return true;
    return this.visits.enter(depth, this.informed ? cost : this.settings.measure === "depth" ? depth : 0);
  }

  /** Decides what to do with the state that the cursor has just come to. */
  private judge(cost: number, estimate: number): "goal" | "cut" | undefined {
    const total = estimate > 0 ? cost + estimate : cost;
    if (total > this.bound || total === Infinity) {
      if (total < this.boundCut) this.boundCut = total;
      return "cut";
    }
    const { depth, stack, space } = this;
    if (depth >= this.stats.stored) this.stats.stored = depth + 1;
    if (depth >= stack.next.length) stack.reserve(depth, 0);
    stack.costs[depth] = cost;
    stack.estimates[depth] = estimate;
    if (space.rules.isGoal(space.cursor)) {
      this.phase = "on-goal";
      return "goal";
    }
    if (depth + 1 > this.depthLimit) {
      if (total < this.depthCut) this.depthCut = total;
      return "cut";
    }
    this.phase = "due";
    return undefined;
  }

  private expand(): void {
    const { depth, stack, stats } = this;
    const { rules, cursor } = this.space;
    const listed = rules.moves(cursor);
    const start = depth === 0 ? 0 : stack.end[depth - 1];
    const back = this.skipsInverse && depth > 0 ? rules.inverse?.(stack.moveTakenAt(depth - 1)) : NONE;
    if (start + listed.length > stack.moves.length) stack.reserve(depth, start + listed.length);
    let end = start;
    for (let i = 0; i < listed.length; i++) if (listed[i] !== back) stack.moves[end++] = listed[i];
    stack.next[depth] = start;
    stack.end[depth] = end;
    this.waiting += end - start;
    if (this.waiting > stats.maxFrontier) stats.maxFrontier = this.waiting;
    stats.expanded++;
    this.phase = "expanded";
  }

  private retreat(): void {
    this.visits?.leave(this.depth);
    this.space.rules.undo(this.space.cursor, this.stack.moveTakenAt(--this.depth));
  }

  private finishPass(): PassEvent {
    this.visits?.leave(0);
    this.phase = "expanded";
    this.stack.next[0] = this.stack.end[0] = 0;
    return "finished";
  }

  private view(state: State, depth: number, g: number): SearchNode<State> {
    const h = this.informed ? (this.problem.heuristic?.(state) ?? 0) : 0;
    return { state, g, h, f: this.informed ? g + Math.max(h, 0) : depth };
  }
}
