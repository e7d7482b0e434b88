import { exhausted, type SearchOutcome, type Stepper, StepwiseTask, type TaskContext } from "../driver/task.ts";
import { BestFirstKernel, type Ordering } from "../kernels/best-first.ts";
import type { Limits } from "../options.ts";
import type { Problem } from "../problem.ts";
import type { Guarantee, SearchNode } from "../result.ts";
import { No } from "../storage/state-table.ts";

export const DEFAULT_WEIGHT = 2;

/**
 * Dijkstra, greedy search, A* and weighted A*, which differ only in their ordering. A goal counts when it is next to
 * be expanded, not when it is generated: until then a cheaper one may turn up.
 */
export class BestFirst<State, Action>
  extends StepwiseTask<SearchOutcome<State, Action>>
  implements Stepper<State, Action>
{
  protected readonly kernel: BestFirstKernel<State, Action>;
  protected due: number = No.State;

  constructor(
    problem: Problem<State, Action>,
    limits: Limits,
    context: TaskContext,
    protected readonly ordering: Ordering,
  ) {
    super();
    this.kernel = new BestFirstKernel(problem, context, ordering, limits.maxDepth);
    this.kernel.start(problem.initial);
  }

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

  protected prepare(): SearchOutcome<State, Action> | undefined {
    const { kernel } = this;
    do {
      this.due = kernel.next();
      if (this.due === No.State) return exhausted(kernel.depthCut < Infinity ? "depth" : undefined);
      if (kernel.space.rules.isGoal(kernel.space.cursor)) return this.solved(this.due);
    } while (kernel.discardIfTooDeep(this.due));
    return undefined;
  }

  protected expand(): undefined {
    this.kernel.expand(this.due);
  }

  private solved(goal: number): SearchOutcome<State, Action> {
    const { costWeight, estimateWeight } = this.ordering;
    const path = this.kernel.table.pathTo(goal);
    const promised: Guarantee = costWeight === 0 ? "none" : estimateWeight > 1 ? "within-weight" : "cheapest";
    const guarantee = this.kernel.guaranteeFor(path.cost, promised);
    return { status: "solved", ...path, guarantee, ...(guarantee === "within-weight" && { bound: estimateWeight }) };
  }
}
