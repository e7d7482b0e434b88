import { AStar, type AStarSettings } from "../algorithms/a-star.ts";
import { cheaper } from "../costs.ts";
import { type GaveUp, StepwiseTask, type TaskContext } from "../driver/task.ts";
import type { Problem } from "../problem.ts";
import { No } from "../storage/state-table.ts";

export type Swept = { status: "swept" } | GaveUp;

interface SweepSettings<State> extends Pick<AStarSettings<State>, "maxDepth" | "starts" | "onMove"> {
  /** States that cost more are left on the frontier. */
  maxCost?: number;
  /** Told of each state just before it is expanded, with the cursor on it. */
  onState?(id: number): void;
}

/** Dijkstra's search with no goal. It meets each state once, at its true distance, the nearest first. */
export class Sweep<State, Action> extends StepwiseTask<Swept> {
  readonly search: AStar<State, Action>;
  private readonly maxCost: number;
  private readonly onState: SweepSettings<State>["onState"];
  private due: number = No.State;

  constructor(problem: Problem<State, Action>, context: TaskContext, settings: SweepSettings<State>) {
    super();
    this.search = new AStar(problem, context, { ...settings, estimateWeight: 0 });
    this.maxCost = settings.maxCost ?? Infinity;
    this.onState = settings.onState;
  }

  get bytes(): number {
    return this.search.bytes;
  }

  protected prepare(): Swept | undefined {
    const { open, depthLimit } = this.search;
    this.due = open.first();
    if (this.due === No.State || cheaper(this.maxCost, open.firstPriority)) return { status: "swept" };
    return depthLimit.allowsExpanding(this.due) ? undefined : { status: "stopped", reason: "depth" };
  }

  protected expand(): undefined {
    this.onState?.(this.due);
    this.search.expand(this.due);
  }
}
