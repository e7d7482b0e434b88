import { addCosts } from "../costs.ts";
import type { TaskContext } from "../driver/task.ts";
import { CONVENTIONS, type SearchOptions } from "../options.ts";
import type { Problem } from "../problem.ts";
import type { SearchNode } from "../result.ts";
import { shortLived } from "../short-lived.ts";
import { No } from "../storage/state-table.ts";
import { BreadthFirst } from "./breadth-first.ts";
import type { Descriptor } from "./descriptor.ts";

export const DEFAULT_BEAM_WIDTH = 100;

/**
 * Breadth-first search that keeps only the states with the lowest `g + h` at each depth. Once it has dropped one, an
 * empty frontier proves nothing.
 */
class Beam<State, Action> extends BreadthFirst<State, Action> {
  private readonly width: number;
  /** The estimates of the states at the next depth, in the order of their ids. */
  private estimates: number[];

  constructor(problem: Problem<State, Action>, options: SearchOptions<State, Action>, context: TaskContext) {
    super(problem, options, context);
    this.guarantee = "none";
    this.width = Math.floor(options.beamWidth ?? DEFAULT_BEAM_WIDTH);
    const { kernel } = this;
    const testForGoal = kernel.onNewState;
    this.estimates = Array.from({ length: kernel.table.size }, (_, start) => {
      kernel.table.load(start);
      return kernel.space.estimate(No.Move);
    });
    kernel.onNewState = shortLived((id, move) => {
      this.estimates.push(kernel.space.estimate(move));
      testForGoal?.(id, move);
    });
    kernel.onNewDepth = shortLived((first) => this.narrow(first));
  }

  override *frontier(): Iterable<SearchNode<State>> {
    for (const node of super.frontier()) yield this.withEstimate(node);
  }

  override current(): SearchNode<State> | undefined {
    const node = super.current();
    return node && this.withEstimate(node);
  }

  private narrow(first: number): void {
    const { kernel } = this;
    const ranked = this.estimates
      .map((estimate, index) => ({ id: first + index, total: addCosts(kernel.table.cost(first + index), estimate) }))
      .sort((a, b) => a.total - b.total || a.id - b.id);
    this.estimates = [];
    for (const [rank, { id, total }] of ranked.entries()) {
      if (total === Infinity || rank >= this.width) kernel.drop(id);
      if (total < Infinity && rank >= this.width) this.leftOut = "pruned";
    }
  }

  private withEstimate({ state, g }: SearchNode<State>): SearchNode<State> {
    const h = this.kernel.space.estimateOf(state);
    return { state, g, h, f: g + h };
  }
}

export const beam: Descriptor = {
  name: "Beam",
  summary: "keeps the best few at each depth",
  guarantee: "none",
  usesHeuristic: true,
  options: ["beamWidth", ...CONVENTIONS],
  start: (problem, options, context) => new Beam(problem, options, context),
};
