import { printable } from "@statespace/puzzle-kit/reading";
import { grouped } from "@statespace/puzzle-kit/words";
import { listCheapest, type Tally } from "@statespace/puzzle-runner/cheapest-solutions";
import { type Instance, isFilledIn } from "@statespace/puzzle-runner/instance";
import { solutionTexts } from "@statespace/puzzle-runner/report";
import type { Solved } from "@statespace/search";
import { drawSolution } from "../../draw/solution.ts";
import { type limitFlags, limitsFrom } from "../../flags.ts";
import type { Answer, Asking } from "../../question-command.ts";
import { costText } from "../../terminal/figures.ts";
import { indent, oneLine } from "../../terminal/layout.ts";
import { colors, print, tell } from "../../terminal/output.ts";
import { withProgress } from "../../terminal/search-progress.ts";
import { doubtsAboutAll, noSolutionText, promiseText, tellStop } from "../../terminal/verdict.ts";

/** Prints each cheapest solution as it is found, so that a reader may stop whenever it has enough. */
export function listSolutions(instance: Instance, asking: Asking<typeof limitFlags>): Answer {
  const tally = listCheapest(
    instance,
    limitsFrom(asking.flags),
    (solution, place) => printSolution(instance, solution, place, asking),
    withProgress,
  );
  const { count, cost, stats, verdict } = tally;
  const { status, reason } = verdict;
  const ending = { status, reason, ...(status === "stopped" && { stats }) };
  return {
    json: { ...ending, count, cost, ...doubtsAboutAll(verdict), ...(count === 0n && { solutions: [] }) },
    ending: verdict,
    show() {
      if (asking.format === "pretty" && status === "solved") print("", colors.green(totalText(instance, tally)));
    },
    remark() {
      if (status === "stopped") tellStop(verdict, `There may be more than the ${count} listed.`, stats);
      else if (status === "unsolvable") tell(noSolutionText(verdict));
    },
  };
}

function totalText(instance: Instance, { count, cost = 0, verdict }: Tally): string {
  const isOne = count === 1n;
  const price = isFilledIn(instance, cost) ? "" : `, ${isOne ? "which costs" : "each costing"} ${costText(cost)}`;
  // That they are the cheapest goes without saying, unless it is in doubt.
  const doubt = verdict.isBest && !verdict.restsOnHeuristic ? "" : `, ${promiseText(verdict)}`;
  return `${grouped(count)} ${isOne ? "solution" : "solutions"}${price}${doubt}.`;
}

function printSolution(
  instance: Instance,
  solution: Solved<unknown, unknown>,
  place: number,
  { format, output }: Asking<typeof limitFlags>,
): void {
  const { moves, answer } = solutionTexts(instance, solution);
  const isTall = !instance.puzzle.answer || answer.includes("\n");
  const spacing = place > 1 && isTall ? [""] : [];
  if (format === "json") output.append("solutions", { moves, answer });
  else if (format === "plain") print(...spacing, printable(answer));
  else if (isFilledIn(instance, solution.cost))
    print(...spacing, colors.dim(`${place}.`), ...indent(drawSolution(instance, solution, false)));
  else if (instance.puzzle.answer && isTall) print(...spacing, colors.dim(`${place}.`), printable(answer));
  else print(`${colors.dim(`${place}.`.padStart(4))} ${oneLine(isTall ? moves.join(", ") : answer)}`);
}
