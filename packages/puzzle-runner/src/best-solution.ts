// The searches behind a hint, a plan and a game's "best possible", where the user asks for an answer, not an algorithm.

import { type AlgorithmId, algorithms, type Limits } from "@statespace/search";
import { type AnySearchOptions, cheaper, isInPlace } from "@statespace/search/internal";
import { defaultAlgorithm, type Instance, withoutMisleadingHeuristic } from "./instance.ts";
import { remainingLimits, type Supervisor, searchInstance, unsupervised } from "./search.ts";
import { type Judged, judge } from "./verdict.ts";

/** Trusts the heuristic enough to solve a random 24-puzzle. */
const HASTY_WEIGHT = 5;
/** Free moves can make the check of a shortest solution endless, where the search that found it was not. */
const CHECK_EFFORT = { times: 10, atLeast: 100_000 };

function aimsAtBest(algorithm: AlgorithmId): boolean {
  const { guarantee } = algorithms[algorithm];
  return guarantee === "cheapest" || guarantee === "fewest-moves";
}

export function searchAndJudge(instance: Instance, options: AnySearchOptions, supervise = unsupervised): Judged {
  const result = supervise(options, (supervised) => searchInstance(instance, supervised));
  return judge(instance, result, options);
}

/** A best solution, unless a limit or an algorithm that the options insist on prevents it. */
export function searchForBest(
  given: Instance,
  options: AnySearchOptions,
  supervise: Supervisor = unsupervised,
): Judged {
  const isChosen = options.algorithm !== undefined;
  const instance = isChosen ? given : withoutMisleadingHeuristic(given);
  const usual = defaultAlgorithm(instance.puzzle);
  const algorithm = options.algorithm ?? (aimsAtBest(usual) ? usual : "astar");
  const first = searchAndJudge(instance, { ...options, algorithm }, supervise);
  const { result, verdict } = first;
  if (result.status !== "solved" || verdict.isBest || verdict.guarantee !== "fewest-moves") return first;

  // The fewest moves are the best only if no longer way is cheaper.
  const confirmed = { ...first, verdict: { ...verdict, isBest: true } };
  if (isInPlace(instance.problem) && !instance.problem.cost) return confirmed;
  const effort = Math.max(CHECK_EFFORT.atLeast, CHECK_EFFORT.times * result.stats.generated);
  const limits = { ...remainingLimits(options, result.stats), maxDepth: options.maxDepth };
  limits.maxExpanded = Math.min(limits.maxExpanded ?? Infinity, effort);
  const check = searchAndJudge(instance, { ...limits, algorithm: "dijkstra" }, supervise);
  if (check.result.status !== "solved" || !check.verdict.isBest) return first;
  if (!cheaper(check.result.cost, result.cost)) return confirmed;
  return isChosen ? first : check;
}

/** A best solution or, if that is out of reach, any. The puzzle's own algorithm gets the first try. */
export function searchForBestOrAny(instance: Instance, limits: Limits): Judged {
  const usual = defaultAlgorithm(instance.puzzle);
  const first = aimsAtBest(usual) ? searchForBest(instance, limits) : searchAndJudge(instance, limits);
  if (first.verdict.isBest || first.verdict.status === "unsolvable") return first;
  const best =
    usual === "astar" ? first : searchAndJudge(withoutMisleadingHeuristic(instance), { ...limits, algorithm: "astar" });
  if (best.verdict.status !== "stopped") return best;
  if (first.verdict.status === "solved") return first;
  const hasty: AnySearchOptions = instance.problem.heuristic
    ? { algorithm: "weighted-astar", weight: HASTY_WEIGHT }
    : { algorithm: "dfs" };
  return searchAndJudge(instance, { ...limits, ...hasty });
}
