import type { SearchNode, Solution, Stats } from "../result.ts";
import { distinctStarts } from "../space/distinct-starts.ts";
import type { Space } from "../space/space.ts";
import { No } from "../storage/state-table.ts";
import { DepthFirstKernel, type DepthFirstSettings } from "./depth-first.ts";
import type { PassEvent } from "./depth-first-loop.ts";

/** A depth-first pass over a whole problem: the kernel's pass from each start in turn, under one bound. */
export class DepthFirstPass<State, Action> {
  private readonly kernel: DepthFirstKernel<State, Action>;
  private readonly starts: readonly State[];
  private nextStart = 0;
  private bound = Infinity;
  private depthLimit = Infinity;
  /** What the kernel cut off under the earlier starts. */
  private earlier = { boundCut: Infinity, depthCut: Infinity };

  constructor(
    readonly space: Space<State, Action>,
    private readonly stats: Stats,
    private readonly settings: DepthFirstSettings,
  ) {
    this.starts = distinctStarts(space);
    this.kernel = new DepthFirstKernel(space, stats, settings);
    stats.generated = this.starts.length;
  }

  get bytes(): number {
    return this.kernel.bytes;
  }

  /** The lowest `g + h` that passed the bound. */
  get boundCut(): number {
    return Math.min(this.earlier.boundCut, this.kernel.boundCut);
  }

  /** The lowest `g + h` among the states that the depth limit kept from being expanded. */
  get depthCut(): number {
    return Math.min(this.earlier.depthCut, this.kernel.depthCut);
  }

  /** The least that a solution can cost, by the estimates of the starts. Only before a pass. */
  firstBound(): number {
    const lowest = this.starts.reduce((lowest: number, start) => {
      this.goTo(start);
      return Math.min(lowest, this.space.estimate(No.Move));
    }, Infinity);
    return Math.max(0, lowest);
  }

  begin(bound: number, depthLimit: number): void {
    this.bound = bound;
    this.depthLimit = depthLimit;
    this.earlier = { boundCut: Infinity, depthCut: Infinity };
    this.nextStart = 0;
    this.beginAtNextStart();
  }

  /** Makes up to `budget` expansions, and pauses with the cursor on the last. After a goal it goes on to the next. */
  advance(budget: number): PassEvent {
    const pauseAt = this.stats.expanded + budget;
    for (;;) {
      const event = this.kernel.advance(pauseAt - this.stats.expanded);
      if (event !== "finished" || this.nextStart === this.starts.length) return event;
      this.earlier = { boundCut: this.boundCut, depthCut: this.depthCut };
      this.beginAtNextStart();
    }
  }

  /** The path to the cursor's state. */
  path(): Solution<State, Action> {
    return this.kernel.path();
  }

  /** That path, and then a listed move. */
  pathThrough(move: number): Solution<State, Action> {
    const { actions, states, cost } = this.path();
    const step = this.space.stepFrom(states[actions.length], actions.length, move);
    return { actions: [...actions, step.action], states: [...states, step.state], cost: cost + step.cost };
  }

  /** Puts the cursor on each successor of its state in turn, and calls `visit` with the move. */
  forEachSuccessor(visit: (move: number) => void): void {
    const { space } = this;
    const { rules, cursor } = space;
    for (const move of Array.from(rules.moves(cursor))) {
      if (space.cost(move) === Infinity) continue;
      rules.apply(cursor, move);
      visit(move);
      rules.undo(cursor, move);
    }
  }

  current(): SearchNode<State> | undefined {
    return this.kernel.current();
  }

  *frontier(): Iterable<SearchNode<State>> {
    yield* this.kernel.frontier();
    for (const state of this.starts.slice(this.nextStart)) {
      const h = this.settings.measure === "cost" ? this.space.estimateOf(state) : 0;
      yield { state, g: 0, h, f: Math.max(h, 0) };
    }
  }

  private beginAtNextStart(): void {
    this.goTo(this.starts[this.nextStart++]);
    this.kernel.beginPass(this.bound, this.depthLimit);
  }

  /** With one start the cursor is there already, as a pass undoes all its moves. */
  private goTo(start: State): void {
    if (this.space.starts.length === 1) return;
    this.space.root = start;
    this.space.place(start);
  }
}
