import { grouped } from "@statespace/puzzle-kit/words";
import { countCheapest, type Tally } from "@statespace/puzzle-runner/cheapest-solutions";
import { proviso } from "@statespace/puzzle-runner/claims";
import { type Instance, isFilledIn } from "@statespace/puzzle-runner/instance";
import type { Invocation } from "../command.ts";
import type { ExitCode } from "../exit.ts";
import { limitFlags, limitsFrom } from "../flags.ts";
import { runQuestion } from "../question-command.ts";
import { costText, statsText } from "../terminal/figures.ts";
import { colors, print, tell } from "../terminal/output.ts";
import { withProgress } from "../terminal/search-progress.ts";
import { doubtsAboutAll, noSolutionText, promiseText, tellStop } from "../terminal/verdict.ts";

export function run(invocation: Invocation): Promise<ExitCode> {
  return runQuestion(invocation, {
    flags: limitFlags,
    examples: ["--format json"],
    ask(instance, { flags, format }) {
      const tally = countCheapest(instance, limitsFrom(flags), withProgress);
      const { count, cost, stats, verdict } = tally;
      const { status, reason } = verdict;
      const found = status === "stopped" ? { status, reason } : { status: "counted", count, cost };
      return {
        json: { ...found, ...doubtsAboutAll(verdict), stats },
        ending: verdict,
        show() {
          if (status === "stopped") return;
          if (format === "plain") print(String(count));
          else print(colors.bold(countText(instance, tally)), colors.dim(statsText(stats)));
        },
        remark() {
          if (status === "stopped") tellStop(verdict, "The count is not known.", stats);
          else if (status === "unsolvable") tell(noSolutionText(verdict));
        },
      };
    },
  });
}

function countText(instance: Instance, { count, cost, verdict }: Tally): string {
  if (cost === undefined) return "0 solutions";
  const solutions = count === 1n ? "solution" : "solutions";
  if (isFilledIn(instance, cost)) return `${grouped(count)} ${solutions}${proviso(verdict)}`;
  const price = `${count === 1n ? "which costs" : "each costing"} ${costText(cost)}`;
  return verdict.isBest
    ? `${grouped(count)} cheapest ${solutions}, ${price}${proviso(verdict)}`
    : `${grouped(count)} ${solutions}, ${price}, ${promiseText(verdict)}`;
}
