import { cheaper } from "../costs.ts";
import {
  exhausted,
  type Lineage,
  type SearchOutcome,
  type Stepper,
  StepwiseTask,
  solved,
  type TaskContext,
} from "../driver/task.ts";
import { CONVENTIONS, type SearchOptions } from "../options.ts";
import type { Problem } from "../problem.ts";
import type { SearchNode, Solution, Solved, Stats, StopReason } from "../result.ts";
import { totalStats } from "../result.ts";
import { shortLived } from "../short-lived.ts";
import { No } from "../storage/state-table.ts";
import { AStar, DEFAULT_WEIGHT } from "./a-star.ts";
import type { Descriptor } from "./descriptor.ts";

/**
 * Anytime weighted A* (Hansen and Zhou, 2007): weighted A* that goes on after each solution, and drops every state that
 * can't beat it. When the frontier is empty the last solution is a cheapest one, if the heuristic never overestimates.
 */
class AnytimeAStar<State, Action> extends StepwiseTask<SearchOutcome<State, Action>> implements Stepper<State, Action> {
  private readonly search: AStar<State, Action>;
  private readonly weight: number;
  private readonly stats: Stats;
  private due: number = No.State;
  private best: Solution<State, Action> | undefined;
  private readonly earlier: TaskContext["earlier"];

  constructor(
    problem: Problem<State, Action>,
    private readonly options: SearchOptions<State, Action>,
    context: TaskContext,
  ) {
    super();
    this.weight = options.weight ?? DEFAULT_WEIGHT;
    const { maxDepth, ties, stateText, tree, goalTest } = options;
    const onMove = goalTest === "generate" ? this.testEarly : undefined;
    this.search = new AStar(problem, context, { estimateWeight: this.weight, maxDepth, ties, stateText, tree, onMove });
    this.stats = context.stats;
    this.earlier = context.earlier;
    const found = context.earlier?.salvaged as Solution<State, Action> | undefined;
    this.best = found && { actions: found.actions, states: found.states, cost: found.cost };
  }

  get bytes(): number {
    return this.search.bytes;
  }

  frontier(): Iterable<SearchNode<State>> {
    return this.search.frontier();
  }

  current(): SearchNode<State> | undefined {
    return this.search.current();
  }

  lineage(): Lineage {
    return this.search.lineage();
  }

  closest(): Solution<State, Action> {
    return this.search.closest();
  }

  salvage(reason: StopReason): SearchOutcome<State, Action> | undefined {
    if (this.best === undefined) return undefined;
    const outcome = this.withBound(this.best);
    return outcome.guarantee === "cheapest" ? outcome : { ...outcome, stoppedBy: reason };
  }

  protected prepare(): SearchOutcome<State, Action> | undefined {
    const { search } = this;
    const { open, space } = search;
    for (this.due = open.first(); this.due !== No.State; this.due = open.first()) {
      if (this.best && !cheaper(search.lowestCostThrough(this.due), this.best.cost)) {
        open.closeFirst(this.due);
        continue;
      }
      const isGoal = space.rules.isGoal(space.cursor);
      if (search.closeIfTooDeep(this.due, isGoal)) continue;
      if (!isGoal) return undefined;
      this.best = search.table.pathTo(this.due);
      open.closeFirst(this.due);
      this.announce(this.best);
    }
    return this.salvage("depth") ?? exhausted(space, search.depthLimit.hasCut ? "depth" : undefined);
  }

  protected expand(): undefined {
    const before = this.best;
    this.search.expand(this.due);
    if (this.best !== undefined && this.best !== before) this.announce(this.best);
  }

  private readonly testEarly = shortLived((_parent: number, child: number, move: number, cost: number): void => {
    const { search, best } = this;
    if (best !== undefined && !cheaper(cost, best.cost)) return;
    if (search.leadsToGoal(move) && search.depthLimit.allowsPathTo(child, search.table))
      this.best = search.table.pathTo(child);
  });

  private announce(best: Solution<State, Action>): void {
    this.options.onSolution?.({ ...this.withBound(best), stats: totalStats(this.earlier?.stats, this.stats) });
  }

  /** Any cheaper solution passes through an open state, so the lowest `g + h` among them bounds the cheapest. */
  private withBound(best: Solution<State, Action>): Omit<Solved<State, Action>, "stats"> {
    const { open, depthLimit } = this.search;
    const lowestOpen = open.lowest(({ priority, cost }) => cost + (priority - cost) / this.weight);
    const lowest = Math.min(depthLimit.lowestCut, lowestOpen);
    if (!cheaper(lowest, best.cost)) return solved(best, "cheapest");
    // The weight is a bound too, unless the depth limit hid some states, or the goal did not wait for its turn.
    const mayHaveCut = depthLimit.hasCut || (this.earlier !== undefined && depthLimit.maxDepth < Infinity);
    const isWithinWeight = !mayHaveCut && this.options.goalTest !== "generate";
    const bound = Math.min(best.cost / lowest, isWithinWeight ? this.weight : Infinity);
    return bound < Infinity ? solved(best, "within-weight", bound) : solved(best, "none");
  }
}

export const anytimeAStar: Descriptor = {
  name: "Anytime A*",
  summary: "a quick answer, then better ones",
  guarantee: "cheapest",
  usesHeuristic: true,
  options: ["weight", "onSolution", ...CONVENTIONS],
  start: (problem, options, context) => new AnytimeAStar(problem, options, context),
};
