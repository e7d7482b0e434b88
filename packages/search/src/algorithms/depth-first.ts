import { cheaper } from "../costs.ts";
import { exhausted, type SearchOutcome, type Stepper, type TaskContext } from "../driver/task.ts";
import { DepthFirstKernel, type DepthFirstSettings } from "../kernels/depth-first.ts";
import type { SearchOptions } from "../options.ts";
import type { Problem } from "../problem.ts";
import type { Guarantee, SearchNode, Stats } from "../result.ts";
import { No } from "../storage/state-table.ts";

const DEFAULT_TABLE_MB = 512;

/** A search made of depth-first passes. Each subclass says how far a pass goes, and whether another follows. */
abstract class Passes<State, Action> implements Stepper<State, Action> {
  protected readonly kernel: DepthFirstKernel<State, Action>;
  protected readonly maxDepth: number;
  private readonly stats: Stats;

  constructor(
    problem: Problem<State, Action>,
    options: SearchOptions<State, Action>,
    context: TaskContext,
    settings: Pick<DepthFirstSettings, "measure"> & Partial<DepthFirstSettings>,
  ) {
    this.maxDepth = options.maxDepth ?? Infinity;
    this.stats = context.stats;
    this.kernel = new DepthFirstKernel(problem, context, {
      duplicates: options.duplicates ?? problem.duplicates ?? "table",
      tableBytes: 2 ** 20 * (options.maxMemoryMb === undefined ? DEFAULT_TABLE_MB : options.maxMemoryMb / 3),
      ...settings,
    });
  }

  /** Begins the next pass, or says that there is none. */
  protected abstract deepen(): boolean;
  protected abstract guaranteeFor(cost: number): Guarantee;

  get bytes(): number {
    return this.kernel.bytes;
  }

  get heapBytesPerState(): number {
    return this.kernel.space.heapBytesPerState;
  }

  frontier(): Iterable<SearchNode<State>> {
    return this.kernel.frontier();
  }

  current(): SearchNode<State> | undefined {
    return this.kernel.current();
  }

  advance(budget: number): SearchOutcome<State, Action> | undefined {
    const { kernel, stats } = this;
    const pauseAt = stats.expanded + budget;
    for (;;) {
      const event = kernel.advance(pauseAt - stats.expanded);
      if (event === "paused") return undefined;
      if (event === "goal") {
        const path = kernel.path();
        return { status: "solved", ...path, guarantee: this.guaranteeFor(path.cost) };
      }
      if (!this.deepen()) return exhausted(kernel.depthCut < Infinity ? "depth" : undefined);
      stats.iterations++;
    }
  }
}

/** Depth-first search. Under a `maxDepth` it searches a state again if it meets it higher up, so it misses nothing. */
export class DepthFirst<State, Action> extends Passes<State, Action> {
  constructor(problem: Problem<State, Action>, options: SearchOptions<State, Action>, context: TaskContext) {
    super(problem, options, context, {
      measure: (options.maxDepth ?? Infinity) < Infinity ? "depth" : "nothing",
      // With no bound to end a cycle, a problem's lighter default is safe only if it is a tree.
      duplicates: options.duplicates ?? (problem.duplicates === "none" ? "none" : "table"),
      tableBytes: Infinity,
    });
    this.kernel.beginPass(Infinity, this.maxDepth);
  }

  protected deepen(): boolean {
    return false;
  }

  protected guaranteeFor(): Guarantee {
    return "none";
  }
}

/** Iterative deepening. A pass that the depth limit never touched has seen everything. */
export class IterativeDeepening<State, Action> extends Passes<State, Action> {
  bound = 0;

  constructor(problem: Problem<State, Action>, options: SearchOptions<State, Action>, context: TaskContext) {
    super(problem, options, context, { measure: "depth" });
    this.kernel.beginPass(Infinity, 0);
  }

  protected deepen(): boolean {
    if (this.kernel.depthCut === Infinity || this.bound + 1 > this.maxDepth) return false;
    this.kernel.beginPass(Infinity, ++this.bound);
    return true;
  }

  protected guaranteeFor(): Guarantee {
    return "fewest-moves";
  }
}

/** IDA* (Korf, 1985). Each pass's bound is the lowest `g + h` that the one before it cut off. */
export class IdaStar<State, Action> extends Passes<State, Action> {
  bound: number;
  private depthCut = Infinity;

  constructor(problem: Problem<State, Action>, options: SearchOptions<State, Action>, context: TaskContext) {
    super(problem, options, context, { measure: "cost" });
    this.bound = Math.max(0, this.kernel.space.estimate(No.Move));
    this.kernel.beginPass(this.bound, this.maxDepth);
  }

  protected deepen(): boolean {
    this.depthCut = Math.min(this.depthCut, this.kernel.depthCut);
    if (this.kernel.boundCut === Infinity) return false;
    this.bound = this.kernel.boundCut;
    this.kernel.beginPass(this.bound, this.maxDepth);
    return true;
  }

  protected guaranteeFor(cost: number): Guarantee {
    return cheaper(this.depthCut, cost) ? "none" : "cheapest";
  }
}
