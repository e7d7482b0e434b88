import { overflowError, withRounding } from "../costs.ts";
import { Run } from "../driver/run.ts";
import { solved, type Task, type TaskContext } from "../driver/task.ts";
import { DepthFirstPass } from "../kernels/depth-first-pass.ts";
import type { Limits } from "../options.ts";
import type { Problem } from "../problem.ts";
import type { Solution, Solved, Stats, Stopped } from "../result.ts";
import type { Space, Step } from "../space/space.ts";
import { CheapestRoutes, type RouteMap } from "./cheapest-routes.ts";
import { type Ranked, RankedSolutions } from "./ranked-solutions.ts";
import { countRoutes, listRoutes } from "./route-walks.ts";

export interface Counted {
  status: "counted";
  count: bigint;
  /** What each of them costs. It is absent when there are none. */
  cost?: number;
  /** Set if there are none, but only provided that the heuristic was right about its dead ends. */
  restsOnHeuristic?: true;
  stats: Stats;
}

type Mode = "count" | "list" | "rank";

/** A listing gives each solution in turn, and then ends as a count does. */
type Finding<State, Action> = Omit<Counted, "stats"> | Ranked<State, Action>;

function counted<State>(space: Space<State, unknown>, count: bigint, cost: number): Omit<Counted, "stats"> {
  if (count === 0n) return { status: "counted", count, ...(space.hasRuledOut && { restsOnHeuristic: true }) };
  if (cost === Number.MAX_VALUE) throw overflowError();
  return { status: "counted", count, cost };
}

/**
 * In a tree no two solutions share an ending, so the first of IDA*'s passes to meet one meets all the cheapest, in next
 * to no memory. Each later pass adds those that cost just its bound.
 */
class TreeSolutions<State, Action> implements Task<Finding<State, Action>> {
  private readonly pass: DepthFirstPass<State, Action>;
  private readonly stats: Stats;
  private bound: number;
  private found = 0;
  /** The passes so far have listed every solution that costs no more than this. */
  private listedUpTo = -Infinity;

  constructor(
    problem: Problem<State, Action>,
    private readonly mode: Mode,
    private readonly maxDepth: number,
    context: TaskContext,
  ) {
    this.stats = context.stats;
    const settings = { measure: "cost", duplicates: "none", tableBytes: 0 } as const;
    this.pass = new DepthFirstPass(context.open(problem), context.stats, settings);
    this.bound = this.pass.firstBound();
    this.beginPass();
  }

  get bytes(): number {
    return this.pass.bytes;
  }

  advance(budget: number): Finding<State, Action> | undefined {
    const { pass, stats } = this;
    const pauseAt = stats.expanded + budget;
    for (;;) {
      const event = pass.advance(pauseAt - stats.expanded);
      if (pass.depthCut < Infinity) return { status: "stopped", reason: "depth" };
      if (event === "paused") return undefined;
      if (event === "goal") {
        this.found++;
        const path = this.mode === "count" ? undefined : pass.path();
        if (path && path.cost > this.listedUpTo) return solved(path, this.listedUpTo < 0 ? "cheapest" : "none");
      } else if ((this.found > 0 && this.mode !== "rank") || pass.boundCut === Infinity)
        return counted(pass.space, BigInt(this.found), this.bound);
      else {
        if (this.found > 0) this.listedUpTo = withRounding(this.bound);
        this.bound = pass.boundCut;
        stats.iterations++;
        this.beginPass();
      }
    }
  }

  private beginPass(): void {
    this.pass.begin(withRounding(this.bound), this.maxDepth);
  }
}

/** Maps the cheapest routes, then walks the map. */
class GraphSolutions<State, Action> implements Task<Finding<State, Action>> {
  private readonly routes: CheapestRoutes<State, Action>;
  private walk: Generator<Finding<State, Action> | undefined, Finding<State, Action>> | undefined;

  constructor(
    problem: Problem<State, Action>,
    private readonly mode: Mode,
    private readonly maxDepth: number,
    context: TaskContext,
  ) {
    this.routes = new CheapestRoutes(problem, maxDepth, context);
  }

  get bytes(): number {
    return this.routes.bytes;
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
    const { routes } = this;
    const { space } = routes;
    if (this.mode === "count" || map.movesFrom.size === 0)
      return counted(space, yield* countRoutes(map.movesFrom), map.cost);
    let found = 0n;
    let hasLeftOut = false;
    for (const route of listRoutes<Step<State, Action> & { to: number }>((last) =>
      last === undefined ? routes.firstSteps(map) : routes.stepsFrom(map, last.to, last.state),
    )) {
      // The search saw only one of the routes that tie at a state, and another may have more moves.
      const isListed = route !== undefined && route.length - 1 <= this.maxDepth;
      if (isListed) found++;
      else if (route !== undefined) hasLeftOut = true;
      yield isListed ? solved(solutionOf(route), "cheapest") : undefined;
    }
    return hasLeftOut ? { status: "stopped", reason: "depth" } : counted(space, found, map.cost);
  }
}

function solutionOf<State, Action>([start, ...steps]: Step<State, Action>[]): Solution<State, Action> {
  return {
    actions: steps.map((step) => step.action),
    states: [start.state, ...steps.map((step) => step.state)],
    cost: steps.reduce((sum, step) => sum + step.cost, 0),
  };
}

function start<State, Action>(
  problem: Problem<State, Action>,
  mode: Mode,
  limits: Limits,
): Run<Finding<State, Action>> {
  const maxDepth = limits.maxDepth ?? Infinity;
  return new Run(limits, (context): Task<Finding<State, Action>> => {
    if (problem.duplicates === "none") return new TreeSolutions(problem, mode, maxDepth, context);
    if (mode === "rank") return new RankedSolutions(problem, maxDepth, context);
    return new GraphSolutions(problem, mode, maxDepth, context);
  });
}

function* listing<State, Action>(
  problem: Problem<State, Action>,
  mode: Mode,
  limits: Limits,
): Generator<Solved<State, Action> | Stopped, void> {
  for (const run = start(problem, mode, limits); ; run.resume()) {
    const result = run.finish();
    if (result.status === "solved" || result.status === "stopped") yield result;
    if (result.status !== "solved") return;
  }
}

/**
 * The exact number of cheapest solutions, without listing them. A solution repeats no state and ends at the first goal
 * that it meets. Costs that are equal up to rounding count as equal.
 */
export function countSolutions<State>(problem: Problem<State, unknown>, limits: Limits = {}): Counted | Stopped {
  return start(problem, "count", limits).finish() as Counted | Stopped;
}

/** Those same solutions, lazily. If a limit cuts the list short, its last item is the `stopped` result. */
export function allSolutions<State, Action = number>(
  problem: Problem<State, Action>,
  limits: Limits = {},
): Generator<Solved<State, Action> | Stopped, void> {
  return listing(problem, "list", limits);
}

/** As `allSolutions`, but it goes on to the dearer ones, cheapest first. Their `guarantee` is `none`. */
export function solutionsByCost<State, Action = number>(
  problem: Problem<State, Action>,
  limits: Limits = {},
): Generator<Solved<State, Action> | Stopped, void> {
  return listing(problem, "rank", limits);
}
