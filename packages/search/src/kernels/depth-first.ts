import { addCosts } from "../costs.ts";
import type { Duplicates } from "../problem.ts";
import type { SearchNode, Solution, Stats } from "../result.ts";
import type { Space } from "../space/space.ts";
import { No } from "../storage/state-table.ts";
import { type LoopParts, type PassEvent, Walk } from "./depth-first-loop.ts";
import { DepthFirstRunner } from "./depth-first-runner.ts";
import { PathStack } from "./path-stack.ts";
import { Visits } from "./visits.ts";

export interface DepthFirstSettings {
  /** What makes one route to a state better than another. `cost` also brings in the heuristic. */
  measure: "cost" | "depth" | "nothing";
  duplicates: Duplicates;
  /** The memory for remembered states, with `duplicates: "table"`. */
  tableBytes: number;
}

/**
 * One depth-first pass from the initial state, within a bound on `g + h` and a limit on depth.
 *
 * Without a table, a move is judged against the bound when it is listed, so one that fails is never stacked, and with
 * `heuristicAfter` is never even made. With a table it is judged when its turn comes, so that a duplicate can't set
 * the next bound.
 */
export class DepthFirstKernel<State, Action> {
  /** The lowest `g + h` among the states that the depth limit kept from being expanded in this pass. */
  depthCut = Infinity;
  private depthLimit = Infinity;
  private readonly walk = new Walk();
  private readonly stack = new PathStack();
  private readonly visits: Visits | undefined;
  private readonly informed: boolean;
  private readonly comparesParent: boolean;
  private readonly parts: LoopParts;
  private readonly runner: DepthFirstRunner;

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
    const skipsInverse = duplicates === "parent" && space.rules.inverse !== undefined;
    this.comparesParent = duplicates === "parent" && !skipsInverse;
    const estimates = this.informed && space.hasHeuristic;
    const isIncremental = estimates && space.isIncremental && !this.comparesParent;
    const mustTry = this.comparesParent || (estimates && !remembers);
    this.parts = {
      space,
      stats,
      walk: this.walk,
      stack: this.stack,
      visits: this.visits,
      skipsInverse,
      prunesEarly: this.informed && !remembers,
      foresight: isIncremental ? "incremental" : mustTry ? "by-trying" : "none",
      tryMove: this.tryMove.bind(this),
      admit: this.admit.bind(this),
      mayExpand: this.mayExpand.bind(this),
      addCosts,
    };
    this.runner = new DepthFirstRunner(this.parts);
    this.stats.generated = this.stats.stored = this.stats.maxFrontier = 1;
  }

  /** The lowest `g + h` that passed the bound in this pass. */
  get boundCut(): number {
    return this.walk.boundCut;
  }

  get bytes(): number {
    return this.stack.bytes + (this.visits?.table.bytes ?? 0);
  }

  /** The cursor must be on the initial state, as it is when a pass has finished. */
  beginPass(bound: number, depthLimit: number): void {
    this.walk.bound = bound;
    this.depthLimit = depthLimit;
    this.walk.boundCut = this.depthCut = Infinity;
    this.walk.phase = "unstarted";
  }

  /** Makes up to `budget` expansions. After a goal it goes on to the next. */
  advance(budget: number): PassEvent {
    const { space } = this;
    if (this.walk.phase === "unstarted") {
      const estimate = this.admit(No.Move, 0, 0, 0);
      if (estimate < Infinity) this.stack.setRootEstimate(estimate);
      const isGoal = estimate < Infinity && space.rules.isGoal(space.cursor);
      this.walk.phase = isGoal ? "goal" : estimate < Infinity && this.mayExpand(0, 0, estimate) ? "due" : "expanded";
      if (isGoal) return "goal";
    }
    const event = this.runner.advance(budget);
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
    const depth = this.walk.phase === "expanded" ? this.walk.depth : this.walk.depth - 1;
    return this.stats.expanded === 0 || depth < 0 ? undefined : this.viewOfPath(depth);
  }

  /** The untried moves, deepest first. With a table, some will turn out to be duplicates or past the bound. */
  *frontier(): Iterable<SearchNode<State>> {
    if (this.walk.phase !== "expanded") yield this.viewOfPath(this.walk.depth);
    const { states } = this.path();
    for (const { move, depth, cost, isOnPath } of [...this.stack.moves()].reverse())
      if (!isOnPath) yield this.view(this.space.stepFrom(states[depth], depth, move).state, depth + 1, cost);
  }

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
    const estimate = this.parts.foresight === "incremental" && depth > 0 ? foreseen : this.space.estimate(move);
    const total = addCosts(cost, Math.max(estimate, 0));
    if (total <= this.walk.bound) return estimate;
    if (total < this.walk.boundCut) this.walk.boundCut = total;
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
