// Every cheapest solution, counted or listed, or the best few.
import {
  allSolutions,
  countSolutions,
  type Limits,
  type Solved,
  type Stats,
  solutionsByCost,
} from "@statespace/search";
import { emptyStats } from "@statespace/search/internal";
import { type Instance, withoutMisleadingHeuristic } from "./instance.ts";
import { type Result, remainingLimits, type Supervisor, searchInstance, unsupervised } from "./search.ts";
import { judge, type Verdict, verdictOnAll } from "./verdict.ts";

export interface Tally {
  /** If the verdict is `stopped`, only those that were listed by then. */
  count: bigint;
  /** What the cheapest of them costs. It is absent when there are none. */
  cost?: number;
  stats: Stats;
  verdict: Verdict;
}

/** For where no search says whether its heuristic ruled anything out, as an empty list doesn't. */
const NO_SOLUTION: Result = { status: "unsolvable", restsOnHeuristic: true, stats: /* @__PURE__ */ emptyStats() };

export function countCheapest(given: Instance, limits: Limits, supervise: Supervisor = unsupervised): Tally {
  const instance = withoutMisleadingHeuristic(given);
  if (instance.impossible !== undefined) return noneFound(instance, NO_SOLUTION, limits);
  const result = supervise(limits, (supervised) => countSolutions(instance.problem, supervised));
  if (result.status === "stopped") return noneFound(instance, result, limits);
  const { count, cost, stats, restsOnHeuristic } = result;
  if (cost === undefined) return noneFound(instance, { status: "unsolvable", restsOnHeuristic, stats }, limits);
  // Of the two searches that counting is built on, this is the one that it used.
  const algorithm = instance.problem.duplicates === "none" ? "idastar" : "astar";
  const rest = remainingLimits(limits, stats);
  const findOne = (): Result => supervise(rest, (supervised) => searchInstance(instance, { ...supervised, algorithm }));
  return { count, cost, stats, verdict: verdictOnAll(instance, cost, findOne, rest) };
}

/**
 * Hands over each solution as it is found, with its place from 1, as the list may have no end. With `best` it is that
 * many in order of cost, or all that there are.
 */
export function listCheapest(
  given: Instance,
  { best, ...limits }: Limits & { best?: number },
  onSolution: (solution: Solved<unknown, unknown>, place: number) => void,
  supervise: Supervisor = unsupervised,
): Tally {
  const instance = withoutMisleadingHeuristic(given);
  let count = 0;
  let first: Solved<unknown, unknown> | undefined;
  let latest = emptyStats();
  const list = best === undefined ? allSolutions : solutionsByCost;
  const stopped = supervise(limits, (supervised) => {
    for (const result of instance.impossible === undefined ? list(instance.problem, supervised) : []) {
      if (result.status === "stopped") return result;
      onSolution(result, count + 1);
      first ??= result;
      latest = result.stats;
      if (++count === best) break;
    }
    return undefined;
  });
  const one = first;
  if (!one) return noneFound(instance, stopped ?? NO_SOLUTION, limits);
  const verdict = verdictOnAll(instance, one.cost, () => one, limits);
  return {
    count: BigInt(count),
    cost: one.cost,
    stats: stopped?.stats ?? latest,
    verdict: stopped ? { ...verdict, status: "stopped", reason: stopped.reason } : verdict,
  };
}

function noneFound(instance: Instance, result: Result, limits: Limits): Tally {
  const { verdict } = judge(instance, result, { ...limits, algorithm: "astar" });
  return { count: 0n, stats: result.stats, verdict };
}
