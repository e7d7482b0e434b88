import { cheaper, withRounding } from "../costs.ts";
import { exhausted, type SearchOutcome, type Stepper, solved, type TaskContext } from "../driver/task.ts";
import { DepthFirstKernel, type DepthFirstSettings } from "../kernels/depth-first.ts";
import type { SearchOptions } from "../options.ts";
import type { Problem } from "../problem.ts";
import type { Guarantee, SearchNode, Stats } from "../result.ts";
import { No } from "../storage/state-table.ts";
import type { Descriptor } from "./descriptor.ts";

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
    this.kernel = new DepthFirstKernel(context.open(problem), context.stats, {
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
        return solved(path, this.guaranteeFor(path.cost));
      }
      if (!this.deepen()) return exhausted(kernel.space, kernel.depthCut < Infinity ? "depth" : undefined);
      stats.iterations++;
    }
  }
}

/** Depth-first search. Under a `maxDepth` it searches a state again if it meets it higher up, so it misses nothing. */
class DepthFirst<State, Action> extends Passes<State, Action> {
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
class IterativeDeepening<State, Action> extends Passes<State, Action> {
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

/**
 * IDA* (Korf, 1985). Each pass's bound is the lowest `g + h` that the one before it cut off, so if the heuristic never
 * overestimates, the first goal within a bound is a cheapest one.
 */
class IdaStar<State, Action> extends Passes<State, Action> {
  bound: number;
  private depthCut = Infinity;

  constructor(problem: Problem<State, Action>, options: SearchOptions<State, Action>, context: TaskContext) {
    super(problem, options, context, { measure: "cost" });
    this.bound = Math.max(0, this.kernel.space.estimate(No.Move));
    this.beginPass();
  }

  protected deepen(): boolean {
    this.depthCut = Math.min(this.depthCut, this.kernel.depthCut);
    if (this.kernel.boundCut === Infinity) return false;
    this.bound = this.kernel.boundCut;
    this.beginPass();
    return true;
  }

  protected guaranteeFor(cost: number): Guarantee {
    return cheaper(this.depthCut, cost) ? "none" : "cheapest";
  }

  /** Each sum that is a rounding error above a fractional bound would otherwise take a pass of its own. */
  private beginPass(): void {
    this.kernel.beginPass(Number.isInteger(this.bound) ? this.bound : withRounding(this.bound), this.maxDepth);
  }
}

export const depthFirst: Descriptor = {
  name: "DFS",
  summary: "follows one path as far as it goes",
  guarantee: "none",
  usesHeuristic: false,
  options: ["duplicates"],
  start: (problem, options, context) => new DepthFirst(problem, options, context),
};

export const iterativeDeepening: Descriptor = {
  name: "IDDFS",
  summary: "depth-first, ever deeper",
  guarantee: "fewest-moves",
  usesHeuristic: false,
  options: ["duplicates"],
  start: (problem, options, context) => new IterativeDeepening(problem, options, context),
};

export const idaStar: Descriptor = {
  name: "IDA*",
  summary: "depth-first, within a rising cost",
  guarantee: "cheapest",
  usesHeuristic: true,
  options: ["duplicates"],
  start: (problem, options, context) => new IdaStar(problem, options, context),
};
