// A verdict in a terminal's words.
import { caveat, proviso } from "@statespace/puzzle-runner/claims";
import type { Verdict } from "@statespace/puzzle-runner/verdict";
import type { Stats, StopReason } from "@statespace/search";
import { statsText } from "./figures.ts";
import { tell } from "./output.ts";

/** What is known of a solution, to follow a comma. */
export function promiseText(verdict: Verdict): string {
  const { guarantee = "none", bound = 1 } = verdict;
  const promise = {
    cheapest: "the best possible",
    "fewest-moves": "the fewest moves possible",
    "within-weight": `at most ${Math.ceil(bound * 100 - 1e-9) / 100} times the best`,
    none: "though there may be a better way",
  }[guarantee];
  return promise + proviso(verdict);
}

export function noSolutionText(verdict: Verdict): string {
  return `No solution. ${verdict.reason}${caveat(verdict)}`;
}

const STOPS: Record<StopReason, string> = {
  expanded: "Stopped at the limit on expanded states (--max-expanded)",
  depth: "Stopped at the limit on depth (--max-depth)",
  time: "Stopped at the time limit (--timeout)",
  memory: "Stopped at the limit on memory",
  aborted: "Interrupted",
  pruned: "Stopped after the beam had dropped states (--beam-width)",
};

/** Says why a search gave up, what that leaves open, and how far it had got. */
export function tellStop(
  { status, reason, wasMisled, foundNothing }: Pick<Verdict, "status" | "reason" | "wasMisled" | "foundNothing">,
  consequence: string,
  stats: Stats,
): void {
  const isRuledOut = wasMisled && status === "stopped";
  const cause = isRuledOut ? "Stopped, as the heuristic ruled out every way to a goal" : STOPS[reason as StopReason];
  tell(`${foundNothing ? "The algorithm ended with no solution, which proves nothing" : cause}. ${consequence}`);
  tell(`So far: ${statsText(stats)}`);
}

/** For the JSON of a count or a list, which is of the cheapest solutions unless it says otherwise. */
export function doubtsAboutAll({ guarantee, restsOnHeuristic }: Verdict): Partial<Verdict> {
  return { guarantee: guarantee === "none" ? guarantee : undefined, restsOnHeuristic };
}
