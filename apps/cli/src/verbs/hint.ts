import { type HintStep, InputError } from "@statespace/puzzle-kit";
import { printable } from "@statespace/puzzle-kit/reading";
import { findHints, nudgeOf } from "@statespace/puzzle-runner/hints";
import type { Instance } from "@statespace/puzzle-runner/instance";
import type { Invocation } from "../command.ts";
import { drawHint, remarkOnHints } from "../draw/hint.ts";
import type { ExitCode } from "../exit.ts";
import { searchFlags, searchOptionsFrom, switchFlag } from "../flags.ts";
import { type Format, runQuestion } from "../question-command.ts";
import { print } from "../terminal/output.ts";
import { withProgress } from "../terminal/search-progress.ts";

export function run(invocation: Invocation): Promise<ExitCode> {
  return runQuestion(invocation, {
    flags: {
      nudge: switchFlag("say only where to look"),
      all: switchFlag("explain every step to the solution"),
      ...searchFlags,
    },
    // A puzzle's own explanations speak of the cells that its picture marks.
    needsPicture: (puzzle) => puzzle.hints !== undefined,
    examples: ["--nudge", "--all"],
    check({ nudge, all }) {
      if (nudge && all) throw new InputError("Give --nudge or --all, not both.");
    },
    ask(instance, { flags, format }) {
      const hints = findHints(instance, { ...searchOptionsFrom(flags), all: flags.all }, withProgress);
      const { verdict, stats } = hints;
      const { status, reason, restsOnHeuristic, restsOnAlgorithm } = verdict;
      const steps = flags.nudge ? hints.steps.map(nudgeOf) : hints.steps;
      return {
        json: {
          status,
          reason,
          restsOnHeuristic,
          restsOnAlgorithm,
          steps: steps.map(({ scene, nudgeScene, ...words }) => words),
          stats,
        },
        ending: verdict,
        show: () => show(instance, steps, format),
        remark: () => remarkOnHints(hints),
      };
    },
  });
}

function show(instance: Instance, steps: HintStep[], format: Format): void {
  for (const [index, step] of steps.entries()) {
    if (format === "plain")
      print(printable(instance.puzzle.hints ? step.explanation : (step.move ?? step.explanation)));
    else print(...(index > 0 ? [""] : []), ...drawHint(step, steps.length > 1 ? `${index + 1}. ` : ""));
  }
}
