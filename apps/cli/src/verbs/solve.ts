import { printable, reportOn, searchInstance } from "@statespace/puzzle-kit/host";
import type { Invocation } from "../command.ts";
import { type ExitCode, exitFor } from "../exit.ts";
import { searchFlags, searchOptionsFrom } from "../flags.ts";
import { runQuestion } from "../question.ts";
import { tellStop, watch } from "../searching.ts";
import { print, tell, warn } from "../terminal/output.ts";

export function run(invocation: Invocation): Promise<ExitCode> {
  return runQuestion(invocation, {
    flags: searchFlags,
    examples: ["--algorithm bfs", "--format json"],
    ask(instance, { flags }) {
      const options = searchOptionsFrom(flags);
      const result = watch(options, (watched) => searchInstance(instance, watched));
      const report = reportOn(instance, result, options);
      return {
        json: report,
        exit: exitFor(report),
        show() {
          if (report.answer !== undefined) print(printable(report.answer));
        },
        remark() {
          if (report.status === "unsolvable") tell(`No solution. ${report.reason}`);
          if (report.status === "stopped") tellStop(report.reason, "A solution may still exist.", report.stats);
          if (report.warning) warn(report.warning);
        },
      };
    },
  });
}
