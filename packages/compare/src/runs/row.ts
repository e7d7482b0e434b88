import type { Report } from "@statespace/puzzle-runner";
import type { SearchOptions, Stats } from "@statespace/search";

/** One instance of one puzzle. */
export interface Case {
  puzzle: string;
  /** The file that defines the puzzle, unless it is built in. */
  file?: string;
  /** A preset's name, a suite's id, or the values that a sweep and a seed gave it. */
  id: string | number;
  params: Record<string, unknown>;
  /** The values of the swept parameters. */
  sweep?: Record<string, number>;
  /** The seed that generated it. */
  seed?: number;
  /** The lowest cost known: a preset's stated one, or that of any solution in the comparison. */
  bestCost?: number;
  /** The cheapest cost as a suite states it, or `null` for no solution. A run that contradicts it is a disagreement. */
  knownCost?: number | null;
}

/** An algorithm, with its heuristic if it uses one that has a name. */
export interface Contender {
  algorithm: string;
  /** The file that defines the algorithm, unless it is built in. */
  algorithmFile?: string;
  heuristic?: string;
}

export interface Run extends Case, Contender {}

/** The limits and settings that apply to each run. */
export interface RunOptions
  extends Pick<
    SearchOptions,
    | "timeoutMs"
    | "maxExpanded"
    | "maxDepth"
    | "maxMemoryMb"
    | "weight"
    | "beamWidth"
    | "duplicates"
    | "ties"
    | "goalTest"
    | "tree"
  > {
  /** Search once, with no warm-up or repeats. The counts are the same, but short times mean little. */
  once?: boolean;
}

export interface Timing {
  medianMs: number;
  /** The median distance of a timing from `medianMs`. */
  spreadMs: number;
  /** How many searches were timed. */
  repeats: number;
}

/** How a run went: what `solve` reports, or an error with a `message`. */
export interface Row extends Run, Omit<Report<string>, "status" | "stats" | "restsOnHeuristic" | "restsOnAlgorithm"> {
  status: Report["status"] | "error";
  message?: string;
  /** The limits that it ran under, and the settings that its algorithm takes. */
  options?: RunOptions;
  /** Absent from an error. Where a run had to be ended from outside, the last that it reported. */
  stats?: Stats;
  timing?: Timing;
  /** `cost` over `bestCost`: 1 for the best known. Absent where only the best is 0. */
  costRatio?: number;
  /** The branching factor of the uniform tree, as deep as the solution, that holds the states generated. */
  branchingFactor?: number;
  machine?: string;
}

export function errorRow(run: Run, message: string): Row {
  return { ...run, status: "error", message };
}

/** The rows of one instance have the same key, and no others do. */
export function caseKey({ puzzle, file, id, params }: Case): string {
  return JSON.stringify([puzzle, file, id, params]);
}

/** The rows of one algorithm have the same key. Two files may give their algorithms the same id. */
export function algorithmKey({ algorithm, algorithmFile }: Contender): string {
  return JSON.stringify([algorithm, algorithmFile]);
}

/** Two files may give their puzzles the same id, so a file goes by its path. */
export function puzzleName({ puzzle, file }: Pick<Case, "puzzle" | "file">): string {
  return file ?? puzzle;
}

export function caseName(instance: Pick<Case, "puzzle" | "file" | "id">): string {
  return `${puzzleName(instance)}: ${instance.id}`;
}
