import { grouped } from "@statespace/puzzle-kit/words";
import type { Instance } from "@statespace/puzzle-runner/instance";
import { type Counted, countSolutions } from "@statespace/search";
import { emptyStats } from "@statespace/search/internal";
import type { Invocation } from "../command.ts";
import { isFilledIn } from "../draw/solution.ts";
import { Exit, type ExitCode, exitFor } from "../exit.ts";
import { limitFlags, limitsFrom } from "../flags.ts";
import { runQuestion } from "../question.ts";
import { tellStop, watch, whyUnsolvable } from "../searching.ts";
import { costText, statsText } from "../terminal/figures.ts";
import { colors, print, tell } from "../terminal/output.ts";

export function run(invocation: Invocation): Promise<ExitCode> {
  return runQuestion(invocation, {
    flags: limitFlags,
    examples: ["--format json"],
    ask(instance, { flags, format }) {
      const result = instance.impossible
        ? { status: "counted" as const, count: 0n, stats: emptyStats() }
        : watch(limitsFrom(flags), (limits) => countSolutions(instance.problem, limits));
      const isNone = result.status === "counted" && result.count === 0n;
      return {
        json: result,
        exit: isNone ? Exit.failed : exitFor(result),
        show() {
          if (result.status === "stopped") return;
          if (format === "plain") print(String(result.count));
          else print(colors.bold(countText(instance, result)), colors.dim(statsText(result.stats)));
        },
        remark() {
          if (result.status === "stopped") tellStop(result.reason, "The count is not known.", result.stats);
          else if (isNone) tell(`No solution. ${whyUnsolvable(instance, limitsFrom(flags))}`);
        },
      };
    },
  });
}

function countText(instance: Instance, { count, cost }: Counted): string {
  const solutions = count === 1n ? "solution" : "solutions";
  if (isFilledIn(instance, cost) || cost === undefined) return `${grouped(count)} ${solutions}`;
  return `${grouped(count)} cheapest ${solutions}, ${count === 1n ? "which costs" : "each costing"} ${costText(cost)}`;
}
