import { cheaper } from "../costs.ts";
import { exhausted, type SearchOutcome, type Stepper, StepwiseTask, solved, type TaskContext } from "../driver/task.ts";
import type { SearchOptions } from "../options.ts";
import type { Problem } from "../problem.ts";
import type { SearchNode, Solution, Solved, Stats, StopReason } from "../result.ts";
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

  constructor(
    problem: Problem<State, Action>,
    private readonly options: SearchOptions<State, Action>,
    context: TaskContext,
  ) {
    super();
    this.weight = options.weight ?? DEFAULT_WEIGHT;
    this.search = new AStar(problem, context, { estimateWeight: this.weight, maxDepth: options.maxDepth });
    this.stats = context.stats;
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
      this.improve(this.due);
    }
    return this.salvage("depth") ?? exhausted(space, search.depthLimit.hasCut ? "depth" : undefined);
  }

  protected expand(): undefined {
    this.search.expand(this.due);
  }

  private improve(goal: number): void {
    this.best = this.search.table.pathTo(goal);
    this.search.open.closeFirst(goal);
    this.options.onSolution?.({ ...this.withBound(this.best), stats: { ...this.stats } });
  }

  /** Any cheaper solution passes through an open state, so the lowest `g + h` among them bounds the cheapest. */
  private withBound(best: Solution<State, Action>): Omit<Solved<State, Action>, "stats"> {
    const { open, depthLimit } = this.search;
    const lowestOpen = open.lowest(({ priority, cost }) => cost + (priority - cost) / this.weight);
    const lowest = Math.min(depthLimit.lowestCut, lowestOpen);
    if (!cheaper(lowest, best.cost)) return solved(best, "cheapest");
    // The weight is a bound too, unless the depth limit hid some states.
    const bound = Math.min(best.cost / lowest, depthLimit.hasCut ? Infinity : this.weight);
    return bound < Infinity ? solved(best, "within-weight", bound) : solved(best, "none");
  }
}

export const anytimeAStar: Descriptor = {
  name: "Anytime A*",
  summary: "a quick answer, then better ones",
  guarantee: "cheapest",
  usesHeuristic: true,
  options: ["weight", "onSolution"],
  start: (problem, options, context) => new AnytimeAStar(problem, options, context),
};
