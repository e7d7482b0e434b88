// What may be claimed of a result. Front ends put a verdict into words, and add no claim of their own.
import type { Review } from "@statespace/puzzle-kit";
import { figure } from "@statespace/puzzle-kit/words";
import { algorithms, type Guarantee, type SearchOptions, type Solved } from "@statespace/search";
import { cheaper, type Standing, standingOf } from "@statespace/search/internal";
import { doubtfulGoalTest } from "./common-mistakes.ts";
import type { Instance } from "./instance.ts";
import { type Result, remainingLimits, withAlgorithm } from "./search.ts";

export interface Verdict {
  /** The result's, except that a "no solution" which is known to be false becomes `stopped`. */
  status: Result["status"];
  /** The limit that stopped the search, or a sentence on why there is no solution. */
  reason?: string;
  /** As much of the algorithm's promise as still holds. */
  guarantee?: Guarantee;
  /** With `within-weight`: the cost is at most this many times the cheapest. */
  bound?: number;
  /** No solution is cheaper: by the guarantee, or because this one costs nothing. */
  isBest?: boolean;
  /** The guarantee, or the "no solution", is only as good as a heuristic that nothing has checked. */
  restsOnHeuristic?: true;
  /** The heuristic is known to have hidden a solution. */
  wasMisled?: true;
  details?: Record<string, unknown>;
  /** The instance's own comes first. */
  warnings: string[];
}

type Claim = Omit<Verdict, "details" | "warnings">;

/** `options` are those that the search had. */
export function verdictOn(instance: Instance, result: Result, options: SearchOptions): Verdict {
  const { problem, impossible, warning } = instance;
  if (impossible !== undefined && result.status !== "solved")
    return { status: "unsolvable", reason: impossible, warnings: warning ? [warning] : [] };
  const review = instance.puzzle.review?.(result, instance.params, remainingLimits(options, result.stats)) ?? {};
  const { usesHeuristic } = algorithms[withAlgorithm(instance, options).algorithm];
  const claim = claimFor(result, review, usesHeuristic ? standingOf(problem.heuristic) : "admissible");
  const hidden = claim.wasMisled && `The estimates hid a route that costs ${figure(review.cheapestCost ?? 0)}.`;
  const warnings = [warning, doubtfulGoalTest(problem, result), review.warning, hidden];
  return { ...claim, details: review.details, warnings: warnings.filter((text): text is string => Boolean(text)) };
}

function claimFor(result: Result, review: Review, standing: Standing): Claim {
  if (result.status === "stopped") return { status: "stopped", reason: result.reason };
  if (result.status === "unsolvable") return claimOfNoSolution(review, standing);
  const claim = claimOfCost(result, review, standing);
  const isBest = claim.guarantee === "cheapest" || result.cost === 0;
  return { status: "solved", reason: result.stoppedBy, isBest, ...claim };
}

function claimOfNoSolution({ cheapestCost, reason }: Review, standing: Standing): Claim {
  if (cheapestCost !== undefined && cheapestCost < Infinity)
    return { status: "stopped", reason: "pruned", wasMisled: true };
  return {
    status: "unsolvable",
    reason: reason ?? "No sequence of moves leads from the start to a goal.",
    // A search drops every state whose estimate is Infinity.
    restsOnHeuristic: (cheapestCost === undefined && standing !== "admissible") || undefined,
  };
}

function claimOfCost(
  { cost, guarantee, bound }: Solved<unknown, unknown>,
  review: Review,
  standing: Standing,
): Omit<Claim, "status"> {
  const [kept, withdrawn] = [{ guarantee, bound }, { guarantee: "none" as const }];
  if (review.guarantee === "none") return withdrawn;
  if (guarantee === "none" || guarantee === "fewest-moves" || cost === 0) return kept;
  if (review.cheapestCost !== undefined)
    return cheaper(review.cheapestCost * (bound ?? 1), cost) ? { ...withdrawn, wasMisled: true } : kept;
  if (standing === "overestimates") return withdrawn;
  return standing === "unchecked" ? { ...kept, restsOnHeuristic: true } : kept;
}
