import type { Stepper, TaskContext } from "../driver/task.ts";
import { UsageError } from "../errors.ts";
import type { AlgorithmId, SearchOptions } from "../options.ts";
import type { Problem } from "../problem.ts";
import type { Guarantee } from "../result.ts";
import { AnytimeAStar } from "./anytime.ts";
import { Beam } from "./beam.ts";
import { BestFirst, DEFAULT_WEIGHT } from "./best-first.ts";
import { Bidirectional } from "./bidirectional.ts";
import { BreadthFirst } from "./breadth-first.ts";
import { DepthFirst, IdaStar, IterativeDeepening } from "./depth-first.ts";

export interface AlgorithmInfo {
  /** As a textbook writes it. */
  name: string;
  /** What it promises when it runs to its end. */
  guarantee: Guarantee;
  usesHeuristic: boolean;
  summary: string;
}

export const algorithms: Readonly<Record<AlgorithmId, AlgorithmInfo>> = {
  bfs: { name: "BFS", guarantee: "fewest-moves", usesHeuristic: false, summary: "nearest states first" },
  dfs: { name: "DFS", guarantee: "none", usesHeuristic: false, summary: "follows one path as far as it goes" },
  iddfs: { name: "IDDFS", guarantee: "fewest-moves", usesHeuristic: false, summary: "depth-first, ever deeper" },
  dijkstra: { name: "Dijkstra", guarantee: "cheapest", usesHeuristic: false, summary: "cheapest so far first" },
  greedy: { name: "Greedy", guarantee: "none", usesHeuristic: true, summary: "lowest estimate first" },
  astar: { name: "A*", guarantee: "cheapest", usesHeuristic: true, summary: "lowest cost plus estimate first" },
  "weighted-astar": {
    name: "Weighted A*",
    guarantee: "within-weight",
    usesHeuristic: true,
    summary: "A* that trusts the estimate more",
  },
  idastar: { name: "IDA*", guarantee: "cheapest", usesHeuristic: true, summary: "depth-first, within a rising cost" },
  bidirectional: { name: "Bidirectional", guarantee: "cheapest", usesHeuristic: false, summary: "from both ends" },
  beam: { name: "Beam", guarantee: "none", usesHeuristic: true, summary: "keeps the best few at each depth" },
  "anytime-astar": {
    name: "Anytime A*",
    guarantee: "cheapest",
    usesHeuristic: true,
    summary: "a quick answer, then better ones",
  },
};

export function createStepper<State, Action>(
  problem: Problem<State, Action>,
  options: SearchOptions<State, Action>,
  context: TaskContext,
): Stepper<State, Action> {
  const bestFirst = (costWeight: 0 | 1, estimateWeight: number): Stepper<State, Action> =>
    new BestFirst(problem, options, context, { costWeight, estimateWeight });
  const algorithm = options.algorithm ?? "astar";
  switch (algorithm) {
    case "bfs":
      return new BreadthFirst(problem, options, context);
    case "dfs":
      return new DepthFirst(problem, options, context);
    case "iddfs":
      return new IterativeDeepening(problem, options, context);
    case "dijkstra":
      return bestFirst(1, 0);
    case "greedy":
      return bestFirst(0, 1);
    case "astar":
      return bestFirst(1, 1);
    case "weighted-astar":
      return bestFirst(1, options.weight ?? DEFAULT_WEIGHT);
    case "idastar":
      return new IdaStar(problem, options, context);
    case "bidirectional":
      return new Bidirectional(problem, options, context);
    case "beam":
      return new Beam(problem, options, context);
    case "anytime-astar":
      return new AnytimeAStar(problem, options, context);
    default:
      throw new UsageError(
        `There is no algorithm "${algorithm satisfies never}". Choose from ${Object.keys(algorithms).join(", ")}.`,
      );
  }
}
