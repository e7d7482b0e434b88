import type { OwnAlgorithm } from "./own/definition.ts";
import type { Duplicates } from "./problem.ts";
import type { Solved, Stats } from "./result.ts";
import type { TableCache } from "./table-cache.ts";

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

/** A built-in algorithm's id, or an algorithm of the user's own. */
export type AlgorithmChoice<State = unknown, Action = unknown> = AlgorithmId | OwnAlgorithm<State, Action>;

/** Which of equally good states comes first. */
export type Ties = "alphabetical" | "oldest" | "newest";

/** When a goal counts: as soon as it is generated, or when it is next to be expanded. */
export type GoalTest = "generate" | "expand";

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
  /** Where a derived heuristic keeps its tables. The default is in memory. It saves time, and changes no result. */
  cache?: TableCache;
}

export interface SearchOptions<State = unknown, Action = unknown, Choice = AlgorithmId> extends Limits {
  /** An id, or what `defineAlgorithm` returns. The default is `astar`. */
  algorithm?: Choice;
  /** For `weighted-astar` and `anytime-astar`: how much the heuristic counts. At least 1; the default is 2. */
  weight?: number;
  /** For `beam`: the states kept at each depth. The default is 100. */
  beamWidth?: number;
  /** For `dfs`, `iddfs` and `idastar`. The default is the problem's own, or else `table`. */
  duplicates?: Duplicates;
  /**
   * In a best-first search, the order among states of equal priority: by default the highest cost so far, then the
   * newest. Elsewhere, the order of a state's successors: by default as they are listed, which is `oldest`.
   */
  ties?: Ties;
  /** The text that `alphabetical` ties go by. The default is the engine's description of the state. */
  stateText?(state: State): string;
  /** The default is `generate` for `bfs` and `beam`, and otherwise `expand`. The result's guarantee follows. */
  goalTest?: GoalTest;
  /** Makes no check for repeated states, so a cycle may keep the search from ending. It can't go with `duplicates`. */
  tree?: boolean;
  /** For `anytime-astar`: called with each solution that is cheaper than the last. */
  onSolution?(solution: Solved<State, Action>): void;
}

/** Options whose algorithm may be one of the user's own. */
export type AnySearchOptions<State = unknown, Action = unknown> = SearchOptions<
  State,
  Action,
  AlgorithmChoice<State, Action>
>;

/** The options that only some algorithms take. */
export type Tuning = Exclude<keyof SearchOptions, keyof Limits | "algorithm" | "stateText">;

/** The options by which a search follows a course's conventions. */
export const CONVENTIONS: readonly Tuning[] = ["ties", "goalTest", "tree"];

export const duplicatesChoices: readonly Duplicates[] = ["table", "path", "parent", "none"];
export const tiesChoices: readonly Ties[] = ["alphabetical", "oldest", "newest"];
export const goalTestChoices: readonly GoalTest[] = ["generate", "expand"];
