import { withRounding } from "../costs.ts";
import { Run } from "../driver/run.ts";
import type { GaveUp, Task, TaskContext } from "../driver/task.ts";
import { DepthFirstKernel } from "../kernels/depth-first.ts";
import type { Limits } from "../options.ts";
import type { Problem } from "../problem.ts";
import type { Solution, Solved, Stats, Stopped } from "../result.ts";
import { No } from "../storage/state-table.ts";
import { CheapestRoutes, type RouteMap, type RouteMove } from "./cheapest-routes.ts";
import { countRoutes, listRoutes } from "./route-walks.ts";

export interface Counted {
  status: "counted";
  count: bigint;
  /** What each of them costs. It is absent when there are none. */
  cost?: number;
  stats: Stats;
}

type Mode = "count" | "list";

/** A listing gives each solution in turn, and then ends as a count does. */
type Finding<State, Action> = Omit<Counted, "stats"> | Omit<Solved<State, Action>, "stats"> | GaveUp;

function counted(count: bigint, cost: number): Omit<Counted, "stats"> {
  return { status: "counted", count, ...(count > 0n && { cost }) };
}

/** In a tree no two solutions share an ending, so IDA*'s last pass meets them all, in next to no memory. */
class TreeSolutions<State, Action> implements Task<Finding<State, Action>> {
  private readonly kernel: DepthFirstKernel<State, Action>;
  private readonly stats: Stats;
  private bound: number;
  private found = 0;

  constructor(
    problem: Problem<State, Action>,
    private readonly mode: Mode,
    private readonly maxDepth: number,
    context: TaskContext,
  ) {
    this.stats = context.stats;
    this.kernel = new DepthFirstKernel(problem, context, { measure: "cost", duplicates: "none", tableBytes: 0 });
    this.bound = Math.max(0, this.kernel.space.estimate(No.Move));
    this.beginPass();
  }

  get bytes(): number {
    return this.kernel.bytes;
  }

  get heapBytesPerState(): number {
    return this.kernel.space.heapBytesPerState;
  }

  advance(budget: number): Finding<State, Action> | undefined {
    const { kernel, stats } = this;
    const pauseAt = stats.expanded + budget;
    for (;;) {
      const event = kernel.advance(pauseAt - stats.expanded);
      if (kernel.depthCut < Infinity) return { status: "stopped", reason: "depth" };
      if (event === "paused") return undefined;
      if (event === "goal") {
        this.found++;
        if (this.mode === "list") return { status: "solved", ...kernel.path(), guarantee: "cheapest" };
      } else if (this.found > 0 || kernel.boundCut === Infinity) return counted(BigInt(this.found), this.bound);
      else {
        this.bound = kernel.boundCut;
        stats.iterations++;
        this.beginPass();
      }
    }
  }

  private beginPass(): void {
    this.kernel.beginPass(withRounding(this.bound), this.maxDepth);
  }
}

/** Maps the cheapest routes, then walks the map. */
class GraphSolutions<State, Action> implements Task<Finding<State, Action>> {
  private readonly routes: CheapestRoutes<State, Action>;
  private walk: Generator<Finding<State, Action> | undefined, Finding<State, Action>> | undefined;

  constructor(
    private readonly problem: Problem<State, Action>,
    private readonly mode: Mode,
    maxDepth: number,
    context: TaskContext,
  ) {
    this.routes = new CheapestRoutes(problem, maxDepth, context);
  }

  get bytes(): number {
    return this.routes.bytes;
  }

  get heapBytesPerState(): number {
    return this.routes.heapBytesPerState;
  }

  get isPastExpanding(): boolean {
    return this.walk !== undefined;
  }

  advance(budget: number): Finding<State, Action> | undefined {
    if (this.walk === undefined) {
      const map = this.routes.advance(budget);
      if (map === "too-deep") return { status: "stopped", reason: "depth" };
      if (map !== undefined) this.walk = this.walkOver(map);
      return undefined;
    }
    for (let done = 0; done < budget; done++) {
      const { value } = this.walk.next();
      if (value !== undefined) return value;
    }
    return undefined;
  }

  private *walkOver(map: RouteMap): Generator<Finding<State, Action> | undefined, Finding<State, Action>> {
    if (this.mode === "count") return counted(yield* countRoutes(map.movesFrom), map.cost);
    let found = 0n;
    for (const route of listRoutes(map.movesFrom)) {
      if (route) found++;
      yield route && { status: "solved", ...this.solutionOf(route), guarantee: "cheapest" };
    }
    return counted(found, map.cost);
  }

  private solutionOf(route: RouteMove[]): Solution<State, Action> {
    const steps = route.map(({ move }, index) => this.routes.step(index === 0 ? 0 : route[index - 1].to, move));
    return {
      actions: steps.map((step) => step.action),
      states: [this.problem.initial, ...steps.map((step) => step.state)],
      cost: steps.reduce((sum, step) => sum + step.cost, 0),
    };
  }
}

function start<State, Action>(
  problem: Problem<State, Action>,
  mode: Mode,
  limits: Limits,
): Run<Finding<State, Action>> {
  const kind = problem.duplicates === "none" ? TreeSolutions : GraphSolutions;
  return new Run(limits, (context) => new kind(problem, mode, limits.maxDepth ?? Infinity, context));
}

/**
 * The exact number of cheapest solutions, without listing them. A solution repeats no state and ends at the first goal
 * that it meets. Costs that are equal up to rounding count as equal.
 */
export function countSolutions<State>(problem: Problem<State, unknown>, limits: Limits = {}): Counted | Stopped {
  return start(problem, "count", limits).finish() as Counted | Stopped;
}

/** Those same solutions, lazily. If a limit cuts the list short, its last item is the `stopped` result. */
export function* allSolutions<State, Action = number>(
  problem: Problem<State, Action>,
  limits: Limits = {},
): Generator<Solved<State, Action> | Stopped, void> {
  for (const run = start(problem, "list", limits); ; run.resume()) {
    const result = run.finish();
    if (result.status !== "counted") yield result;
    if (result.status !== "solved") return;
  }
}
