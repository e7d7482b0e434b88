import { printable } from "@statespace/puzzle-kit/reading";
import { countOf } from "@statespace/puzzle-kit/words";
import type { Instance } from "@statespace/puzzle-runner/instance";
import { solutionTexts } from "@statespace/puzzle-runner/report";
import { allSolutions, type Solved } from "@statespace/search";
import { drawSolution, isFilledIn } from "../../draw/solution.ts";
import { exitFor } from "../../exit.ts";
import { type limitFlags, limitsFrom } from "../../flags.ts";
import type { Answer, Asking } from "../../question.ts";
import { tellStop, watch, whyUnsolvable } from "../../searching.ts";
import { costText } from "../../terminal/figures.ts";
import { indent, oneLine } from "../../terminal/layout.ts";
import { colors, print, tell } from "../../terminal/output.ts";

/** Prints each cheapest solution as it is found, so that a reader may stop whenever it has enough. */
export function listSolutions(instance: Instance, asking: Asking<typeof limitFlags>): Answer {
  let count = 0;
  let cost: number | undefined;
  const limits = limitsFrom(asking.flags);
  const stopped = watch(limits, (watched) => {
    for (const result of instance.impossible ? [] : allSolutions(instance.problem, watched)) {
      if (result.status === "stopped") return result;
      printSolution(instance, result, count + 1, asking);
      count++;
      cost = result.cost;
    }
    return undefined;
  });
  const ending =
    stopped ?? (count > 0 ? { status: "solved" } : { status: "unsolvable", reason: whyUnsolvable(instance, limits) });
  return {
    json: { ...ending, count: String(count), cost, ...(count === 0 && { solutions: [] }) },
    exit: exitFor(ending),
    show() {
      if (asking.format !== "pretty" || cost === undefined || stopped) return;
      const price = isFilledIn(instance, cost)
        ? ""
        : `, ${count === 1 ? "which costs" : "each costing"} ${costText(cost)}`;
      print("", colors.green(`${countOf(count, "solution")}${price}.`));
    },
    remark() {
      if (stopped) tellStop(stopped.reason, `There may be more than the ${count} listed.`, stopped.stats);
      else if (count === 0) tell(`No solution. ${ending.reason}`);
    },
  };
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
