import { UsageError } from "./errors.ts";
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

export const duplicatesChoices: readonly Duplicates[] = ["table", "path", "parent", "none"];

const minimums = { maxExpanded: 0, maxDepth: 0, timeoutMs: 0, maxMemoryMb: 0, weight: 1, beamWidth: 1 } as const;

export function checkOptions(options: SearchOptions<never, never>): void {
  for (const name of Object.keys(minimums) as (keyof typeof minimums)[]) {
    const value = options[name];
    if (value !== undefined && !(typeof value === "number" && value >= minimums[name]))
      throw new UsageError(`${name} must be a number, ${minimums[name]} or more, not ${String(value)}.`);
  }
  if (options.weight === Infinity)
    throw new UsageError("weight must be finite. Use greedy to follow the heuristic alone.");
  if (options.duplicates !== undefined && !duplicatesChoices.includes(options.duplicates))
    throw new UsageError(`duplicates must be one of ${duplicatesChoices.join(", ")}, not ${options.duplicates}.`);
}
