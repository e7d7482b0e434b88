import type { Puzzle } from "@statespace/puzzle-kit";
import { paramsToJson } from "@statespace/puzzle-runner/params";
import { type AlgorithmId, algorithms } from "@statespace/search";
import type { Case, Contender } from "./row.ts";

export const defaultAlgorithms: readonly AlgorithmId[] = ["bfs", "iddfs", "astar"];

/** Each algorithm with each heuristic, except that one which uses no heuristic appears once. */
export function contenders(ids: readonly AlgorithmId[], heuristics: readonly string[] = []): Contender[] {
  return [...new Set(ids)].flatMap((algorithm) =>
    algorithms[algorithm].usesHeuristic && heuristics.length > 0
      ? [...new Set(heuristics)].map((heuristic) => ({ algorithm, heuristic }))
      : [{ algorithm }],
  );
}

export function contenderName({ algorithm, heuristic }: Contender): string {
  const { name } = algorithms[algorithm];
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
