import { cheaper } from "../costs.ts";
import { exhausted, type SearchOutcome, type TaskContext } from "../driver/task.ts";
import type { SearchOptions } from "../options.ts";
import type { Problem } from "../problem.ts";
import type { Solution, Solved, Stats, StopReason } from "../result.ts";
import { No } from "../storage/state-table.ts";
import { BestFirst, DEFAULT_WEIGHT } from "./best-first.ts";

/**
 * Anytime weighted A* (Hansen and Zhou, 2007): weighted A* that goes on after each solution, and drops every state that
 * can't beat it. When the frontier is empty the last solution is a cheapest one.
 */
export class AnytimeAStar<State, Action> extends BestFirst<State, Action> {
  private best: Solution<State, Action> | undefined;
  private readonly stats: Stats;

  constructor(
    problem: Problem<State, Action>,
    private readonly options: SearchOptions<State, Action>,
    context: TaskContext,
  ) {
    super(problem, options, context, { costWeight: 1, estimateWeight: options.weight ?? DEFAULT_WEIGHT });
    this.stats = context.stats;
  }

  salvage(reason: StopReason): SearchOutcome<State, Action> | undefined {
    if (this.best === undefined) return undefined;
    const solved = this.withBound(this.best);
    return solved.guarantee === "cheapest" ? solved : { ...solved, stoppedBy: reason };
  }

  protected override prepare(): SearchOutcome<State, Action> | undefined {
    const { kernel } = this;
    for (this.due = kernel.next(); this.due !== No.State; this.due = kernel.next()) {
      if (this.best && !cheaper(kernel.lowestCostThrough(this.due), this.best.cost)) kernel.discard(this.due);
      else if (kernel.space.rules.isGoal(kernel.space.cursor)) this.improve(this.due);
      else if (!kernel.discardIfTooDeep(this.due)) return undefined;
    }
    return this.salvage("depth") ?? exhausted(kernel.depthCut < Infinity ? "depth" : undefined);
  }

  private improve(goal: number): void {
    this.best = this.kernel.table.pathTo(goal);
    this.kernel.discard(goal);
    this.options.onSolution?.({ ...this.withBound(this.best), stats: { ...this.stats } });
  }

  /** Any cheaper solution passes through an open state, so the lowest `g + h` among them bounds the cheapest. */
  private withBound(best: Solution<State, Action>): Omit<Solved<State, Action>, "stats"> {
    const { kernel } = this;
    const weight = this.ordering.estimateWeight;
    const lowest = Math.min(kernel.depthCut, kernel.lowestOpenCost());
    if (!cheaper(lowest, best.cost)) return { status: "solved", ...best, guarantee: "cheapest" };
    // The weight is a bound too, unless the depth limit hid some states.
    const bound = Math.min(best.cost / lowest, kernel.depthCut < Infinity ? Infinity : weight);
    return {
      status: "solved",
      ...best,
      ...(bound < Infinity ? { guarantee: "within-weight", bound } : { guarantee: "none" }),
    };
  }
}
