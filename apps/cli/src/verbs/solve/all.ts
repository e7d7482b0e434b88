import { printable } from "@statespace/puzzle-kit/reading";
import { countOf, grouped } from "@statespace/puzzle-kit/words";
import { listCheapest, type Tally } from "@statespace/puzzle-runner/cheapest-solutions";
import { proviso } from "@statespace/puzzle-runner/claims";
import { type Instance, isFilledIn } from "@statespace/puzzle-runner/instance";
import { solutionTexts } from "@statespace/puzzle-runner/report";
import type { Solved } from "@statespace/search";
import type { Flag } from "../../command.ts";
import { drawSolution } from "../../draw/solution.ts";
import { type limitFlags, limitsFrom } from "../../flags.ts";
import type { Answer, Asking } from "../../question-command.ts";
import { costText } from "../../terminal/figures.ts";
import { indent, oneLine } from "../../terminal/layout.ts";
import { colors, print, tell } from "../../terminal/output.ts";
import { withProgress } from "../../terminal/search-progress.ts";
import { doubtsAboutAll, noSolutionText, promiseText, tellStop } from "../../terminal/verdict.ts";

type Listing = Asking<typeof limitFlags & { best: Flag<number> }>;

/** Prints each cheapest solution, or the best few, as it is found, so that a reader may stop whenever it has enough. */
export function listSolutions(instance: Instance, asking: Listing): Answer {
  const { best } = asking.flags;
  const tally = listCheapest(
    instance,
    { ...limitsFrom(asking.flags), best },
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
      if (asking.format !== "pretty" || status !== "solved") return;
      print("", colors.green(best === undefined ? totalText(instance, tally) : rankingText(tally, best)));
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

function rankingText({ count, verdict }: Tally, wanted: number): string {
  const solutions = countOf(Number(count), "solution");
  if (!verdict.isBest) return `${solutions}, ${promiseText(verdict)}.`;
  if (count < wanted) return `There ${count === 1n ? "is" : "are"} only ${solutions}${proviso(verdict)}.`;
  return `The ${count === 1n ? "cheapest solution" : `${grouped(count)} cheapest solutions`}${proviso(verdict)}.`;
}

function printSolution(
  instance: Instance,
  solution: Solved<unknown, unknown>,
  place: number,
  { flags, format, output }: Listing,
): void {
  const texts = solutionTexts(instance, solution);
  const { answer } = texts;
  const { cost } = solution;
  const isRanked = flags.best !== undefined;
  const isTall = !instance.puzzle.answer || answer.includes("\n");
  const spacing = place > 1 && isTall ? [""] : [];
  const price = isRanked ? colors.dim(` (cost ${costText(cost)})`) : "";
  const number = colors.dim(`${place}.`);
  if (format === "json") output.append("solutions", isRanked ? { ...texts, cost } : texts);
  else if (format === "plain") print(...spacing, printable(answer));
  else if (isFilledIn(instance, cost))
    print(...spacing, cost > 0 ? number + price : number, ...indent(drawSolution(instance, solution, false)));
  else if (instance.puzzle.answer && isTall) print(...spacing, number + price, printable(answer));
  else {
    const from = texts.start === undefined ? "" : `from ${texts.start}: `;
    print(`${colors.dim(`${place}.`.padStart(4))} ${oneLine(isTall ? from + texts.moves.join(", ") : answer)}${price}`);
  }
}
