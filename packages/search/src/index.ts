export type { AlgorithmInfo } from "./algorithms/descriptor.ts";
export { algorithms, defineAlgorithm } from "./algorithms/index.ts";
export { AlgorithmError, ProblemError, UsageError } from "./errors.ts";
export type { AlgorithmId, GoalTest, Limits, SearchOptions, Ties } from "./options.ts";
export type { OwnAlgorithm, SearchSpace, TreeNode } from "./own/definition.ts";
export {
  type Abstraction,
  maxOf,
  type NumberedAbstraction,
  patternDatabase,
  patternTable,
  sumOf,
} from "./pattern-database.ts";
export type { Duplicates, Heuristic, InPlaceProblem, PlainProblem, Problem, StateSpace, Successor } from "./problem.ts";
export { type Distances, distancesFrom, distancesToGoal } from "./questions/distances.ts";
export { type Exploration, explore } from "./questions/explore.ts";
export { allSolutions, type Counted, countSolutions, solutionsByCost } from "./questions/solutions.ts";
export type {
  Guarantee,
  SearchNode,
  SearchResult,
  Solution,
  Solved,
  Stats,
  Stopped,
  StopReason,
  Tables,
  Unsolvable,
} from "./result.ts";
export {
  anytimeAstar,
  astar,
  beam,
  bfs,
  bidirectional,
  createSearch,
  dfs,
  dijkstra,
  greedy,
  idastar,
  iddfs,
  type Search,
  solve,
  solveAsync,
  weightedAstar,
} from "./solve.ts";
export type { TableCache } from "./table-cache.ts";
