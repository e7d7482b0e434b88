import {
  exhausted,
  type Lineage,
  type SearchOutcome,
  type Stepper,
  StepwiseTask,
  solved,
  type TaskContext,
} from "../driver/task.ts";
import { QueueKernel } from "../kernels/queue.ts";
import { CONVENTIONS, type SearchOptions } from "../options.ts";
import type { Problem } from "../problem.ts";
import type { Guarantee, SearchNode, Solution, StopReason } from "../result.ts";
import { shortLived } from "../short-lived.ts";
import { No } from "../storage/state-table.ts";
import { inTieOrder } from "../ties.ts";
import type { Descriptor } from "./descriptor.ts";

/**
 * Breadth-first search finds a solution of the fewest moves, whatever they cost. By default it tests for a goal as each
 * state is generated, which saves expanding a whole depth.
 */
export class BreadthFirst<State, Action>
  extends StepwiseTask<SearchOutcome<State, Action>>
  implements Stepper<State, Action>
{
  protected readonly kernel: QueueKernel<State, Action>;
  protected guarantee: Guarantee = "fewest-moves";
  protected leftOut: StopReason | undefined;
  private readonly maxDepth: number;
  private readonly testsLate: boolean;
  private goal: number = No.State;

  constructor(problem: Problem<State, Action>, options: SearchOptions<State, Action>, context: TaskContext) {
    super();
    this.maxDepth = options.maxDepth ?? Infinity;
    this.testsLate = options.goalTest === "expand";
    this.kernel = new QueueKernel(context.open(inTieOrder(problem, options)), context.stats, options.tree);
    const { rules, cursor } = this.kernel.space;
    if (!this.testsLate)
      this.kernel.onNewState = shortLived((id) => {
        if (this.goal === No.State && rules.isGoal(cursor)) this.goal = id;
      });
    this.kernel.start();
  }

  get bytes(): number {
    return this.kernel.table.bytes;
  }

  frontier(): Iterable<SearchNode<State>> {
    return this.kernel.frontier();
  }

  current(): SearchNode<State> | undefined {
    return this.kernel.current();
  }

  lineage(): Lineage {
    return this.kernel.reached.lineage();
  }

  closest(): Solution<State, Action> {
    return this.kernel.reached.closest();
  }

  protected prepare(): SearchOutcome<State, Action> | undefined {
    const { kernel } = this;
    if (this.goal !== No.State) return solved(kernel.table.pathTo(this.goal), this.guarantee);
    const { space } = kernel;
    for (let id = kernel.next(); id !== No.State; id = kernel.next()) {
      if (this.testsLate && space.rules.isGoal(space.cursor)) return solved(kernel.table.pathTo(id), this.guarantee);
      if (kernel.depth + 1 <= this.maxDepth) return undefined;
      this.leftOut = "depth";
      if (!this.testsLate) break;
      // Another state at the last depth may still be a goal.
      kernel.drop(id);
    }
    return exhausted(space, this.leftOut);
  }

  protected expand(): undefined {
    this.kernel.expand();
  }
}

export const breadthFirst: Descriptor = {
  name: "BFS",
  summary: "nearest states first",
  guarantee: "fewest-moves",
  usesHeuristic: false,
  options: CONVENTIONS,
  start: (problem, options, context) => new BreadthFirst(problem, options, context),
};
