import { type HintStep, InputError } from "@statespace/puzzle-kit";
import { printable } from "@statespace/puzzle-kit/reading";
import type { Instance } from "@statespace/puzzle-runner/instance";
import type { Invocation } from "../command.ts";
import { type ExitCode, exitFor } from "../exit.ts";
import { searchFlags, searchOptionsFrom, switchFlag } from "../flags.ts";
import { drawHint, hintsFor, nudgeOf, remarkOnHints } from "../hints.ts";
import { type Format, runQuestion } from "../question.ts";
import { print } from "../terminal/output.ts";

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
      const hints = hintsFor(instance, { ...searchOptionsFrom(flags), all: flags.all });
      const { status, reason, stats } = hints;
      const steps = flags.nudge ? hints.steps.map(nudgeOf) : hints.steps;
      return {
        json: { status, reason, steps: steps.map(({ scene, nudgeScene, ...words }) => words), stats },
        exit: exitFor(hints),
        warning: hints.warning,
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
