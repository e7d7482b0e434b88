import type { Puzzle } from "@statespace/puzzle-kit";
import { paramsToJson } from "@statespace/puzzle-runner/params";
import { type AlgorithmId, algorithms } from "@statespace/search";
import { type AlgorithmChoice, descriptorOf, idOf, type Tuning } from "@statespace/search/internal";
import type { Case, Contender } from "./row.ts";

export const defaultAlgorithms: readonly AlgorithmId[] = ["bfs", "iddfs", "astar"];

/** What planning needs to know of an algorithm. It is plain data, so it can come from the thread that loaded it. */
export interface Entrant extends Omit<Contender, "heuristic"> {
  usesHeuristic: boolean;
  /** The options that have an effect on it, besides the limits. */
  tunings: readonly Tuning[];
}

/** `algorithmFile` is where an own algorithm came from, which tells it from others with the same id. */
export function entrantOf(choice: AlgorithmChoice, algorithmFile?: string): Entrant {
  const { usesHeuristic, options } = descriptorOf(choice);
  return { algorithm: idOf(choice), ...(algorithmFile && { algorithmFile }), usesHeuristic, tunings: options };
}

export function isBuiltIn(algorithm: string): algorithm is AlgorithmId {
  return Object.hasOwn(algorithms, algorithm);
}

/** Each algorithm with each heuristic, except that one which uses no heuristic appears once. */
export function contenders(
  chosen: readonly AlgorithmId[],
  heuristics?: readonly string[],
): (Contender & { algorithm: AlgorithmId })[];
export function contenders(chosen: readonly (AlgorithmId | Entrant)[], heuristics?: readonly string[]): Contender[];
export function contenders(
  chosen: readonly (AlgorithmId | Entrant)[],
  heuristics: readonly string[] = [],
): Contender[] {
  return [...new Set(chosen)].flatMap((entry) => {
    const { algorithm, algorithmFile, usesHeuristic } = typeof entry === "string" ? entrantOf(entry) : entry;
    const contender = { algorithm, ...(algorithmFile && { algorithmFile }) };
    return usesHeuristic && heuristics.length > 0
      ? [...new Set(heuristics)].map((heuristic) => ({ ...contender, heuristic }))
      : [contender];
  });
}

/** An own algorithm goes by its file, if that is given, and otherwise by its id. */
export function contenderName({ algorithm, algorithmFile, heuristic }: Contender): string {
  const name = isBuiltIn(algorithm) ? algorithms[algorithm].name : (algorithmFile ?? algorithm);
  return heuristic === undefined ? name : `${name} ${heuristic}`;
}

/** A puzzle's presets, or else its default instance. */
export function presetCases(puzzle: Puzzle): Case[] {
  const presets = Object.entries(puzzle.presets ?? {});
  if (presets.length === 0) return [{ puzzle: puzzle.id, id: "default", params: {} }];
  return presets.map(([id, { params, cost }]) => ({
    puzzle: puzzle.id,
    id,
    params: paramsToJson(params),
    bestCost: cost ?? undefined,
  }));
}
