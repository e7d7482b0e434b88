// What may be claimed of a result. Front ends put a verdict into words, and add no claim of their own.
import type { Review } from "@statespace/puzzle-kit";
import { figure } from "@statespace/puzzle-kit/words";
import type { Guarantee, Limits, Solved, Unsolvable } from "@statespace/search";
import {
  type AnySearchOptions,
  cheaper,
  descriptorOf,
  idOf,
  merged,
  type Standing,
  standingOf,
} from "@statespace/search/internal";
import { doubtfulGoalTest } from "./common-mistakes.ts";
import type { Instance } from "./instance.ts";
import { type Result, remainingLimits, withAlgorithm } from "./search.ts";

/** Plain data, so it can be sent from a worker or stored. */
export interface Verdict {
  /** The result's, unless that is known to be false or to say too little. */
  status: Result["status"];
  /** The limit that stopped the search, or a sentence on why there is no solution. */
  reason?: string;
  /** As much of the algorithm's promise as still holds. */
  guarantee?: Guarantee;
  /** With `within-weight`: the cost is at most this many times the cheapest. */
  bound?: number;
  /** No solution is cheaper: by the guarantee, by a second search, or because this one costs nothing. */
  isBest?: boolean;
  /** The guarantee, or the "no solution", is only as good as a heuristic that nothing has checked. */
  restsOnHeuristic?: true;
  /** The heuristic hid a cheaper solution, or it is known to overestimate and ruled out every way to a goal. */
  wasMisled?: true;
  /** The guarantee, or the "no solution", is only the word of an algorithm of the user's own. */
  restsOnAlgorithm?: true;
  /** An algorithm of the user's own ended with no solution, and that is no proof that there is none. */
  foundNothing?: true;
  /** The instance's own comes first. */
  warnings: string[];
}

/** A result, with what may be claimed of it. */
export interface Judged {
  result: Result;
  verdict: Verdict;
  /** What the puzzle's review adds to a report. */
  details?: Record<string, unknown>;
}

type Claim = Omit<Verdict, "warnings">;

/** `options` are those that the search had. */
export function judge(instance: Instance, result: Result, options: AnySearchOptions): Judged {
  const { problem, impossible } = instance;
  if (impossible !== undefined && result.status !== "solved")
    return { result, verdict: { status: "unsolvable", reason: impossible, warnings: present(instance.warning) } };
  const review = reviewOf(instance, result, options);
  const { algorithm } = withAlgorithm(instance, options);
  const standing = descriptorOf(algorithm).usesHeuristic ? standingOf(problem.heuristic) : "admissible";
  const promised = claimFor(result, review, standing);
  const claim = typeof algorithm === "string" ? promised : onOwnWord(promised, result, review, standing);
  const broken = promised.wasMisled && !claim.wasMisled ? brokenPromise(idOf(algorithm), review, standing) : undefined;
  const doubt = doubtfulGoalTest(problem, result);
  const warnings = present(instance.warning, doubt, review.warning, hiddenRoute(claim, review), broken);
  return { result, verdict: merged(claim, { warnings }), details: review.details };
}

/** For when the review was broken into. It might have withdrawn the promise, so the promise is not passed on. */
export function judgeUnreviewed(instance: Instance, result: Result, options: AnySearchOptions): Judged {
  const review = (): Review => ({ guarantee: "none" });
  return judge({ ...instance, puzzle: { ...instance.puzzle, review } }, result, options);
}

/**
 * The verdict on all the cheapest solutions, which cost `cost`. The puzzle reviews one of them, from `findOne`, if
 * there is a promise that it could withdraw. Whatever else it says is about that one alone.
 */
export function verdictOnAll(instance: Instance, cost: number, findOne: () => Result, limits: Limits): Verdict {
  const one = instance.puzzle.review && cost > 0 ? findOne() : undefined;
  const review: Review = one?.status === "stopped" ? { guarantee: "none" } : one ? reviewOf(instance, one, limits) : {};
  const standing = standingOf(instance.problem.heuristic);
  const claim = claimOfCost({ cost, guarantee: "cheapest" }, review, standing);
  const isBest = claim.guarantee === "cheapest";
  return {
    status: "solved",
    ...claim,
    isBest,
    // Even where the cost is right, an estimate that is too high hides other solutions of that cost.
    restsOnHeuristic: (isBest && standing !== "admissible") || undefined,
    warnings: present(instance.warning, isBest ? undefined : review.warning, hiddenRoute(claim, review)),
  };
}

/** The verdict on a whole table of distances. No heuristic had a part in it, so its costs are exact. */
export function verdictOnTable({ warning }: Instance): Verdict {
  return { status: "solved", guarantee: "cheapest", isBest: true, warnings: present(warning) };
}

function reviewOf({ puzzle, params, played }: Instance, result: Result, limits: Limits): Review {
  const review = (whole: Result): Review => puzzle.review?.(whole, params, remainingLimits(limits, result.stats)) ?? {};
  if (!played) return review(result);
  // A review speaks of the instance from its start. A dead end that a player walked into says nothing about that,
  // and the player's moves with the rest of the way are a solution that comes with no promise.
  if (result.status !== "solved") return {};
  const { guarantee, warning } = review({
    status: "solved",
    actions: [...played.actions, ...result.actions],
    states: [...played.states, ...result.states.slice(1)],
    cost: played.cost + result.cost,
    guarantee: "none",
    stats: result.stats,
  });
  return { guarantee, warning };
}

function claimFor(result: Result, review: Review, standing: Standing): Claim {
  if (result.status === "stopped") return { status: "stopped", reason: result.reason };
  if (result.status === "unsolvable") return claimOfNoSolution(result, review, standing);
  const claim = claimOfCost(result, review, standing);
  const isBest = claim.guarantee === "cheapest" || result.cost === 0;
  return { status: "solved", reason: result.stoppedBy, isBest, ...claim };
}

function claimOfNoSolution(result: Unsolvable, { cheapestCost, reason }: Review, standing: Standing): Claim {
  const isInDoubt = result.restsOnHeuristic && standing !== "admissible" && cheapestCost !== Infinity;
  if ((cheapestCost ?? Infinity) < Infinity || (isInDoubt && standing === "overestimates"))
    return { status: "stopped", reason: "pruned", wasMisled: true };
  return {
    status: "unsolvable",
    reason: reason ?? "No sequence of moves leads from the start to a goal.",
    restsOnHeuristic: isInDoubt || undefined,
  };
}

function claimOfCost(
  { cost, guarantee, bound }: Pick<Solved<unknown, unknown>, "cost" | "guarantee" | "bound">,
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

/** Only the solution of an own algorithm is checked. The rest is its word, unless the review bears it out or not. */
function onOwnWord(claim: Claim, result: Result, { cheapestCost }: Review, standing: Standing): Claim {
  const { status, reason, guarantee } = claim;
  const wasMisled = claim.wasMisled && standing === "overestimates" ? true : undefined;
  if (status === "stopped")
    return { ...claim, wasMisled, foundNothing: (reason === "pruned" && !wasMisled) || undefined };
  const isBorneOut = cheapestCost !== undefined && guarantee !== "fewest-moves";
  const needsNoProof =
    result.status === "solved" && (guarantee === "fewest-moves" ? result.actions.length : result.cost) === 0;
  return { ...claim, wasMisled, restsOnAlgorithm: !(guarantee === "none" || isBorneOut || needsNoProof) || undefined };
}

function brokenPromise(id: string, { cheapestCost = Infinity }: Review, standing: Standing): string {
  const cause = standing === "admissible" ? "broke its promise" : "broke its promise, or the heuristic overestimates";
  return `${id} ${cause}: it missed a route that costs ${figure(cheapestCost)}.`;
}

function hiddenRoute({ wasMisled }: Pick<Claim, "wasMisled">, { cheapestCost }: Review): string | undefined {
  if (!wasMisled || cheapestCost === undefined) return undefined;
  return `The estimates hid a route that costs ${figure(cheapestCost)}.`;
}

function present(...texts: (string | undefined)[]): string[] {
  return texts.filter((text): text is string => Boolean(text));
}
