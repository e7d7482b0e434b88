import { exhausted, type SearchOutcome, type Stepper, StepwiseTask, solved, type TaskContext } from "../driver/task.ts";
import { QueueKernel } from "../kernels/queue.ts";
import type { Limits } from "../options.ts";
import type { Problem } from "../problem.ts";
import type { Guarantee, SearchNode, StopReason } from "../result.ts";
import { No } from "../storage/state-table.ts";
import type { Descriptor } from "./descriptor.ts";

/**
 * Breadth-first search finds a solution of the fewest moves, whatever they cost. It tests for a goal as each state is
 * generated, which saves expanding a whole depth.
 */
export class BreadthFirst<State, Action>
  extends StepwiseTask<SearchOutcome<State, Action>>
  implements Stepper<State, Action>
{
  protected readonly kernel: QueueKernel<State, Action>;
  protected guarantee: Guarantee = "fewest-moves";
  protected leftOut: StopReason | undefined;
  private readonly maxDepth: number;
  private goal: number = No.State;

  constructor(problem: Problem<State, Action>, limits: Limits, context: TaskContext) {
    super();
    this.maxDepth = limits.maxDepth ?? Infinity;
    this.kernel = new QueueKernel(context.open(problem), context.stats);
    const { rules, cursor } = this.kernel.space;
    this.kernel.onNewState = (id) => {
      if (this.goal === No.State && rules.isGoal(cursor)) this.goal = id;
    };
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

  protected prepare(): SearchOutcome<State, Action> | undefined {
    const { kernel } = this;
    if (this.goal !== No.State) return solved(kernel.table.pathTo(this.goal), this.guarantee);
    if (kernel.next() === No.State) return exhausted(kernel.space, this.leftOut);
    return kernel.depth + 1 > this.maxDepth ? exhausted(kernel.space, "depth") : undefined;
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
  options: [],
  start: (problem, options, context) => new BreadthFirst(problem, options, context),
};
