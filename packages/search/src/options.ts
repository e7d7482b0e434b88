import type { Duplicates } from "./problem.ts";
import type { Solved, Stats } from "./result.ts";

export type AlgorithmId =
  | "bfs"
  | "dfs"
  | "iddfs"
  | "dijkstra"
  | "greedy"
  | "astar"
  | "weighted-astar"
  | "idastar"
  | "bidirectional"
  | "beam"
  | "anytime-astar";

export interface Limits {
  maxExpanded?: number;
  /** The most moves on any path. */
  maxDepth?: number;
  timeoutMs?: number;
  /** With or without it, a search stops before the process runs out of memory. */
  maxMemoryMb?: number;
  signal?: AbortSignal;
  /** Called about ten times a second. */
  onProgress?(stats: Stats): void;
}

export interface SearchOptions<State = unknown, Action = unknown> extends Limits {
  /** The default is `astar`. */
  algorithm?: AlgorithmId;
  /** For `weighted-astar` and `anytime-astar`: how much the heuristic counts. At least 1; the default is 2. */
  weight?: number;
  /** For `beam`: the states kept at each depth. The default is 100. */
  beamWidth?: number;
  /** For `dfs`, `iddfs` and `idastar`. The default is the problem's own, or else `table`. */
  duplicates?: Duplicates;
  /** For `anytime-astar`: called with each solution that is cheaper than the last. */
  onSolution?(solution: Solved<State, Action>): void;
}

/** The options that only some algorithms take. */
export type Tuning = Exclude<keyof SearchOptions, keyof Limits | "algorithm">;

export const duplicatesChoices: readonly Duplicates[] = ["table", "path", "parent", "none"];
