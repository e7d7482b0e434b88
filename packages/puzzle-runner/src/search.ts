import { type Limits, type SearchResult, type Solution, type Stats, type Stopped, solve } from "@statespace/search";
import {
  type AlgorithmChoice,
  type AnySearchOptions,
  emptyStats,
  merged,
  standingOf,
  whyRefused,
} from "@statespace/search/internal";
import { defaultAlgorithm, type Instance } from "./instance.ts";

export type Result = SearchResult<unknown, unknown>;

/** How a front end runs each search: it may show the progress, or break in and give a `stopped` result. */
export type Supervisor = <Options extends Limits, Found>(
  options: Options,
  search: (options: Options) => Found,
) => Found | Stopped;

export const unsupervised: Supervisor = (options, search) => search(options);

/** The options, with the puzzle's own algorithm unless they name another, and its texts where ties go by them. */
export function withAlgorithm(
  instance: Instance,
  options: AnySearchOptions,
): AnySearchOptions & { algorithm: AlgorithmChoice } {
  const texts = options.ties === "alphabetical" && { stateText: options.stateText ?? instance.stateText };
  const algorithm = options.algorithm ?? defaultAlgorithm(instance.puzzle);
  // A rough estimate has wide plateaus, on which taking the deepest of equals wanders off for thousands of moves.
  const isRough = instance.heuristic !== undefined && standingOf(instance.problem.heuristic) === "overestimates";
  const ties = algorithm === "greedy" && isRough && { ties: options.ties ?? ("oldest" as const) };
  return merged(options, { algorithm, ...texts, ...ties });
}

/** The search alone, with none of the texts or further searches of a report: the part to time. */
export function searchInstance(instance: Instance, options: AnySearchOptions = {}): Result {
  if (instance.impossible !== undefined) return { status: "unsolvable", stats: { ...emptyStats(), iterations: 0 } };
  if (instance.stopped) return instance.stopped;
  const chosen = withAlgorithm(instance, options);
  const reduced = instance.played ? undefined : instance.reduced?.(instance.heuristic);
  if (!reduced || whyRefused(chosen.algorithm, reduced.problem)) return solve(instance.problem, chosen);
  const restored = <Found extends Solution<unknown, unknown>>(found: Found): Found => {
    const { actions, states } = reduced.restore(found);
    return { ...found, actions, states };
  };
  const result = solve(reduced.problem, { ...chosen, onSolution: (found) => chosen.onSolution?.(restored(found)) });
  return result.status === "solved" ? restored(result) : result;
}

/** The limits for work that follows a search. */
export function remainingLimits({ timeoutMs, maxExpanded, maxMemoryMb, signal }: Limits, spent: Stats): Limits {
  return {
    timeoutMs: timeoutMs && Math.max(0, timeoutMs - spent.elapsedMs),
    maxExpanded,
    maxMemoryMb,
    signal,
  };
}
