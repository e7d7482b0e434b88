import { cheaper, withRounding } from "../costs.ts";
import type { TaskContext } from "../driver/task.ts";
import { CONVENTIONS, type SearchOptions } from "../options.ts";
import type { Problem } from "../problem.ts";
import type { Guarantee } from "../result.ts";
import type { Descriptor } from "./descriptor.ts";
import { Passes } from "./passes.ts";

/** Depth-first search. Under a `maxDepth` it searches a state again if it meets it higher up, so it misses nothing. */
class DepthFirst<State, Action> extends Passes<State, Action> {
  constructor(problem: Problem<State, Action>, options: SearchOptions<State, Action>, context: TaskContext) {
    super(problem, options, context, {
      measure: (options.maxDepth ?? Infinity) < Infinity ? "depth" : "nothing",
      // With no bound to end a cycle, a problem's lighter default is safe only if it is a tree.
      duplicates: options.duplicates ?? (problem.duplicates === "none" ? "none" : "table"),
      tableBytes: Infinity,
    });
    this.pass.begin(Infinity, this.maxDepth);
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
    this.pass.begin(Infinity, 0);
  }

  protected deepen(): boolean {
    if (this.pass.depthCut === Infinity || this.bound + 1 > this.maxDepth) return false;
    this.pass.begin(Infinity, ++this.bound);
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
    this.bound = this.pass.firstBound();
    this.beginPass();
  }

  protected deepen(): boolean {
    this.depthCut = Math.min(this.depthCut, this.pass.depthCut);
    if (this.pass.boundCut === Infinity) return false;
    this.bound = this.pass.boundCut;
    this.beginPass();
    return true;
  }

  protected guaranteeFor(cost: number): Guarantee {
    // A goal that counts when it is generated may lie past the bound.
    return this.testsEarly || cheaper(this.depthCut, cost) ? "none" : "cheapest";
  }

  /** Each sum that is a rounding error above a fractional bound would otherwise take a pass of its own. */
  private beginPass(): void {
    this.pass.begin(Number.isInteger(this.bound) ? this.bound : withRounding(this.bound), this.maxDepth);
  }
}

export const depthFirst: Descriptor = {
  name: "DFS",
  summary: "follows one path as far as it goes",
  guarantee: "none",
  usesHeuristic: false,
  options: ["duplicates", ...CONVENTIONS],
  start: (problem, options, context) => new DepthFirst(problem, options, context),
};

export const iterativeDeepening: Descriptor = {
  name: "IDDFS",
  summary: "depth-first, ever deeper",
  guarantee: "fewest-moves",
  usesHeuristic: false,
  options: ["duplicates", ...CONVENTIONS],
  start: (problem, options, context) => new IterativeDeepening(problem, options, context),
};

export const idaStar: Descriptor = {
  name: "IDA*",
  summary: "depth-first, within a rising cost",
  guarantee: "cheapest",
  usesHeuristic: true,
  options: ["duplicates", ...CONVENTIONS],
  start: (problem, options, context) => new IdaStar(problem, options, context),
};
