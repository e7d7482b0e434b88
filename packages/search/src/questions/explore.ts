import { Run } from "../driver/run.ts";
import { StepwiseTask, type TaskContext } from "../driver/task.ts";
import { QueueKernel } from "../kernels/queue.ts";
import type { Limits } from "../options.ts";
import type { Problem, StateSpace } from "../problem.ts";
import type { Stats, StopReason } from "../result.ts";
import { shortLived } from "../short-lived.ts";
import { No } from "../storage/state-table.ts";
import { wholeSpace } from "../transform.ts";

const MOST_FARTHEST = 10;

export interface SpaceSummary<State> {
  states: number;
  /** How many states are 0, 1, 2... moves from the nearest start. After a stop it holds only the depths that are complete. */
  perDepth: number[];
  goals: number;
  /** States with no move that aren't goals. */
  deadEnds: number;
  /** The mean number of moves from a state. */
  branching: number;
  /** Up to ten of the states at the last depth. */
  farthest: State[];
}

type Ending = { status: "explored" } | { status: "stopped"; reason: StopReason };

/** When stopped, the figures are for the part that was seen. */
export type Exploration<State> = SpaceSummary<State> & Ending & { stats: Stats };

class Explorer<State> extends StepwiseTask<SpaceSummary<State> & Ending> {
  private readonly kernel: QueueKernel<State, unknown>;
  private readonly perDepth: number[] = [];
  private readonly stats: Stats;
  private firstOfLastDepth = 0;
  private goals = 0;
  private deadEnds = 0;

  constructor(
    problem: Problem<State, unknown>,
    private readonly maxDepth: number,
    context: TaskContext,
  ) {
    super();
    this.stats = context.stats;
    this.kernel = new QueueKernel(context.open(problem), context.stats);
    const { rules, cursor } = this.kernel.space;
    this.kernel.onNewState = shortLived(() => {
      if (rules.isGoal(cursor)) this.goals++;
    });
    this.kernel.onNewDepth = shortLived((first, end) => {
      this.perDepth.push(end - first);
      this.firstOfLastDepth = first;
    });
    this.kernel.start();
  }

  get bytes(): number {
    return this.kernel.table.bytes;
  }

  salvage(reason: StopReason): SpaceSummary<State> & Ending {
    return { status: "stopped", reason, ...this.summary() };
  }

  protected prepare(): (SpaceSummary<State> & Ending) | undefined {
    if (this.kernel.next() === No.State) return { status: "explored", ...this.summary() };
    return this.kernel.depth + 1 > this.maxDepth ? this.salvage("depth") : undefined;
  }

  protected expand(): undefined {
    const { rules, cursor } = this.kernel.space;
    const { generated } = this.stats;
    this.kernel.expand();
    if (this.stats.generated === generated && !rules.isGoal(cursor)) this.deadEnds++;
  }

  private summary(): SpaceSummary<State> {
    const { perDepth, goals, deadEnds, stats } = this;
    const { table, space } = this.kernel;
    const length = Math.min(perDepth.at(-1) ?? 0, MOST_FARTHEST);
    const farthest = Array.from({ length }, (_, index) => table.state(this.firstOfLastDepth + index));
    const branching = stats.expanded === 0 ? 0 : (stats.generated - space.starts.length) / stats.expanded;
    return { states: table.size, perDepth, goals, deadEnds, branching, farthest };
  }
}

/** Visits every reachable state, past goals too. */
export function explore<State>(problem: StateSpace<State, unknown>, limits: Limits = {}): Exploration<State> {
  const run = new Run<SpaceSummary<State> & Ending>(
    limits,
    (context) => new Explorer(wholeSpace(problem), limits.maxDepth ?? Infinity, context),
  );
  // The explorer salvages every stop, so a result always has a summary.
  return run.finish() as Exploration<State>;
}
