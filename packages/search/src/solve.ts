import { createStepper } from "./algorithms/index.ts";
import { Run } from "./driver/run.ts";
import type { Lineage, SearchOutcome, Stepper } from "./driver/task.ts";
import { UsageError } from "./errors.ts";
import type { AlgorithmId, AnySearchOptions } from "./options.ts";
import type { Problem } from "./problem.ts";
import type { SearchNode, SearchResult, Solution, Stats } from "./result.ts";

/** A search that runs only when told to. However it is sliced, its path and counts are the same. */
export interface Search<State, Action> {
  /** Expands up to `count` states (the default is 1), and returns the result if the search has ended. */
  step(count?: number): SearchResult<State, Action> | undefined;
  /** As `step`, for about this many milliseconds. It always does some work, so a loop of calls gets on. */
  stepFor(ms: number): SearchResult<State, Action> | undefined;
  /**
   * The route to the reached state of lowest estimate, or the solution once there is one. With no heuristic every state
   * is as close as the start.
   */
  closest(): Solution<State, Action>;
  /** The first `limit` waiting states (the default is all), the next to be tried first. */
  frontier(limit?: number): SearchNode<State>[];
  /** The state that the last step expanded. */
  readonly current: SearchNode<State> | undefined;
  /** The depth that bounds this pass of `iddfs`, or the cost that bounds this pass of `idastar`. */
  readonly bound: number | undefined;
  readonly stats: Stats;
  readonly result: SearchResult<State, Action> | undefined;
}

type Options<State, Action> = AnySearchOptions<NoInfer<State>, NoInfer<Action>>;

function start<State, Action>(
  problem: Problem<State, Action>,
  options: Options<State, Action>,
): Run<SearchOutcome<State, Action>, Stepper<State, Action>> {
  return new Run(options, (context) => createStepper(problem, options, context));
}

/** Searches to the end, or to a limit. */
export function solve<State, Action = number>(
  problem: Problem<State, Action>,
  options: Options<State, Action> = {},
): SearchResult<State, Action> {
  return start(problem, options).finish();
}

/** As `solve`, but in slices, so that timers, input and `signal` get their turn. */
export async function solveAsync<State, Action = number>(
  problem: Problem<State, Action>,
  options: Options<State, Action> = {},
): Promise<SearchResult<State, Action>> {
  return start(problem, options).finishAsync();
}

export function createSearch<State, Action = number>(
  problem: Problem<State, Action>,
  options: Options<State, Action> = {},
): Search<State, Action> {
  return createTracedSearch(problem, options);
}

/** A search that also tells where each expansion hangs in the search tree. */
export interface TracedSearch<State, Action> extends Search<State, Action> {
  lineage(): Lineage;
}

export function createTracedSearch<State, Action>(
  problem: Problem<State, Action>,
  options: Options<State, Action>,
): TracedSearch<State, Action> {
  const run = start(problem, options);
  return {
    step(count = 1) {
      if (!(count >= 0)) throw new UsageError(`step takes a number, 0 or more, not ${count}.`, { parameter: "count" });
      return run.step(Math.floor(count));
    },
    stepFor(ms) {
      if (!(ms >= 0)) throw new UsageError(`stepFor takes a number, 0 or more, not ${ms}.`, { parameter: "ms" });
      const until = performance.now() + ms;
      return run.step(run.isBuilding ? 0 : 1) ?? run.step(Infinity, until - performance.now());
    },
    closest() {
      const { result, task } = run;
      if (result?.status === "solved") return { actions: result.actions, states: result.states, cost: result.cost };
      return task.closest();
    },
    lineage: () => run.task.lineage(),
    frontier(limit = Infinity) {
      const nodes: SearchNode<State>[] = [];
      for (const node of run.task.frontier()) {
        if (nodes.length >= limit) break;
        nodes.push(node);
      }
      return nodes;
    },
    get current() {
      return run.task.current();
    },
    get bound() {
      return run.task.bound;
    },
    get stats() {
      return run.stats;
    },
    get result() {
      return run.result;
    },
  };
}

/** `solve`, with the algorithm chosen. */
export type Algorithm = <State, Action = number>(
  problem: Problem<State, Action>,
  options?: Omit<Options<State, Action>, "algorithm">,
) => SearchResult<State, Action>;

function using(algorithm: AlgorithmId): Algorithm {
  return (problem, options) => solve(problem, { ...options, algorithm });
}

/** Breadth-first search: the fewest moves. It stores every state that it reaches. */
export const bfs: Algorithm = /* @__PURE__ */ using("bfs");
/** Depth-first search: some solution, often a long one. */
export const dfs: Algorithm = /* @__PURE__ */ using("dfs");
/** Iterative deepening: the fewest moves, in bounded memory. */
export const iddfs: Algorithm = /* @__PURE__ */ using("iddfs");
/** Uniform-cost search: the cheapest solution, with no heuristic. */
export const dijkstra: Algorithm = /* @__PURE__ */ using("dijkstra");
/** Greedy best-first search: some solution, quickly if the heuristic is good. */
export const greedy: Algorithm = /* @__PURE__ */ using("greedy");
/** A*: the cheapest solution, if the heuristic never overestimates. It need not be consistent. */
export const astar: Algorithm = /* @__PURE__ */ using("astar");
/** Weighted A*: at most `weight` times the cheapest cost, if the heuristic never overestimates. */
export const weightedAstar: Algorithm = /* @__PURE__ */ using("weighted-astar");
/** IDA*: as A*, in bounded memory. It is slow where paths have many different costs. */
export const idastar: Algorithm = /* @__PURE__ */ using("idastar");
/** Uniform-cost search from both ends: the cheapest solution. It needs `goals`, and a way to move backwards. */
export const bidirectional: Algorithm = /* @__PURE__ */ using("bidirectional");
/** Beam search: keeps `beamWidth` states at each depth, so it may miss every solution. */
export const beam: Algorithm = /* @__PURE__ */ using("beam");
/** Anytime A*: reports each better solution to `onSolution`, and at a limit gives its best with a `bound`. */
export const anytimeAstar: Algorithm = /* @__PURE__ */ using("anytime-astar");
