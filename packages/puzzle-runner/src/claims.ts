// A verdict in words, where every front end says the same. A page loads this, so it imports none of the engine's loops.
import { cheaper } from "@statespace/search/internal";
import type { Verdict } from "./verdict.ts";

type Conditions = Pick<Verdict, "restsOnHeuristic" | "restsOnAlgorithm">;

function conditions(opening: string, clauses: (string | undefined)[]): string {
  const joined = clauses.filter(Boolean).join(" and ");
  return joined && opening + joined;
}

/** What must follow any words for a verdict's guarantee, before the full stop. It may be empty. */
export function proviso({ restsOnHeuristic, restsOnAlgorithm }: Conditions): string {
  return conditions(", if ", [
    restsOnAlgorithm && "the algorithm keeps its promise",
    restsOnHeuristic && "the heuristic never overestimates",
  ]);
}

/** What must follow any sentence that says that there is no solution. It may be empty. */
export function caveat({ restsOnHeuristic, restsOnAlgorithm }: Conditions): string {
  const clause = conditions(" That holds if ", [
    restsOnAlgorithm && "the algorithm is as complete as it says",
    restsOnHeuristic && "the heuristic gives Infinity only at dead ends",
  ]);
  return clause && `${clause}.`;
}

/**
 * A finished game beside the search from its start.
 * - `matched` and `dearer`: the search's solution is a best one.
 * - `unproved`: the search made no such claim.
 * - `disproved`: the player did what the search had called impossible.
 */
type Score = "matched" | "dearer" | "unproved" | "disproved";

export const DISPROVED = "That beats the search, so its heuristic must overestimate. Ask the doctor.";

export function scoreOf(playersCost: number, { status, isBest }: Verdict, searchsCost: number): Score {
  if (status === "unsolvable") return "disproved";
  if (!isBest) return "unproved";
  if (cheaper(playersCost, searchsCost)) return "disproved";
  return cheaper(searchsCost, playersCost) ? "dearer" : "matched";
}
