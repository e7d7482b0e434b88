import { printable } from "@statespace/puzzle-kit/reading";
import { generatePuzzle } from "@statespace/puzzle-runner";
import { toInstanceText } from "@statespace/puzzle-runner/input";
import { fieldsOf } from "@statespace/puzzle-runner/params";
import type { Invocation } from "../command.ts";
import { Exit, type ExitCode } from "../exit.ts";
import { FORMATS, formatFlag, wholeFlag } from "../flags.ts";
import { interruptibly } from "../interrupt.ts";
import { runPuzzleVerb } from "../puzzle-command.ts";
import { printJson } from "../terminal/json.ts";
import { print, showStatus, tell } from "../terminal/output.ts";

/** Short enough to type again. */
const RANDOM_SEEDS = 1_000_000;

export function run(invocation: Invocation): Promise<ExitCode> {
  return runPuzzleVerb(invocation, {
    flags: {
      seed: wholeFlag("the same seed gives the same instance (default: a random one)"),
      format: formatFlag(FORMATS),
    },
    fields: (puzzle) => fieldsOf(puzzle.generator?.params),
    examples: ["", "--seed 7 > instance.txt"],
    run({ puzzle, params: options, flags }) {
      const seed = flags.seed ?? Math.floor(Math.random() * RANDOM_SEEDS);
      showStatus("Generating…");
      const params = interruptibly(() => generatePuzzle(puzzle, options, seed));
      if (flags.format === "json") printJson({ puzzle: puzzle.id, seed, params });
      else print(printable(toInstanceText(puzzle, params)).replace(/\n$/, ""));
      if (flags.seed === undefined) tell(`To make this one again, add --seed ${seed}`);
      return Exit.done;
    },
  });
}
