import { catalog } from "@statespace/catalog";
import { createInstance } from "@statespace/puzzle-runner/instance";
import { type AlgorithmId, type Problem, solve } from "@statespace/search";
import { plainProblem, type Tiles } from "./callbacks.ts";

export interface ScalingRequest {
  form: "plain" | "in-place";
  algorithm: AlgorithmId;
  tiles: Tiles;
  expansions: number;
}

/** `bytes` is how far the search raised the process's peak memory. */
export async function searchUntil(
  request: ScalingRequest,
): Promise<{ seconds: number; bytes: number; stored: number; expanded: number }> {
  const { form, algorithm, tiles, expansions } = request;
  const problem: Problem<unknown, unknown> =
    form === "plain"
      ? plainProblem(tiles)
      : createInstance(await catalog["sliding-tiles"](), { tiles: tiles.join(" ") }).problem;
  const before = process.memoryUsage.rss();
  const { elapsedMs, stored, expanded } = solve(problem, { algorithm, maxExpanded: expansions }).stats;
  return { seconds: elapsedMs / 1000, bytes: 1024 * process.resourceUsage().maxRSS - before, stored, expanded };
}
