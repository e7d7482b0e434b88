// The verbs that put a question to an instance: to one, or with --batch to each line of a file.

import { InputError, type Puzzle } from "@statespace/puzzle-kit";
import { countOf, sentences } from "@statespace/puzzle-kit/words";
import { fromBatchLine } from "@statespace/puzzle-runner/input";
import { createInstance, type Instance, timeAfterLoading } from "@statespace/puzzle-runner/instance";
import type { Verdict } from "@statespace/puzzle-runner/verdict";
import type { Flags, FlagValues, Invocation } from "./command.ts";
import { diagnose, Exit, type ExitCode, exitFor } from "./exit.ts";
import { FORMATS, formatFlag, limitsFrom, textFlag, usualFormat } from "./flags.ts";
import { type BatchEntry, readBatch } from "./input/batch.ts";
import { loadInstance, tableCacheFor } from "./input/load-instance.ts";
import { fromStdin } from "./input/stdin.ts";
import { Interrupted, interruptibly } from "./interrupt.ts";
import { type InstanceRequest, instanceFlags, runPuzzleVerb } from "./puzzle-command.ts";
import { JsonResult } from "./terminal/json.ts";
import { printNote, tell, warn } from "./terminal/output.ts";
import { startProgress } from "./terminal/progress.ts";

export type Format = (typeof FORMATS)[number] | "dot";

export interface Answer {
  /** What `--format json` prints. */
  json: object;
  /** A verdict, or how a question that makes no claim ended. With no warnings, the instance's own is given. */
  ending: { status: string; reason?: string } & Partial<Pick<Verdict, "warnings">>;
  /** Prints it in any other format. */
  show(): void;
  /** Says on standard error what needs saying in every format. A batch has only the JSON. */
  remark(): void;
}

export interface Asking<Declared extends Flags> {
  flags: FlagValues<Declared>;
  format: Format;
  isBatch: boolean;
  /** For the JSON format: where to put a list that is too long to hold until the end. */
  output: JsonResult;
}

export interface Question<Declared extends Flags> {
  flags: Declared;
  formats?: readonly Format[];
  /** Whether this puzzle's answer is drawn even by a domain command, which otherwise prints it bare. */
  needsPicture?(puzzle: Puzzle): boolean;
  examples: string[];
  /** Refuses, or warns of, flags that don't go together. */
  check?(flags: FlagValues<Declared>, puzzle: Puzzle): void;
  ask(instance: Instance, asking: Asking<Declared>): Answer;
}

export function runQuestion<Declared extends Flags>(
  invocation: Invocation,
  question: Question<Declared>,
): Promise<ExitCode> {
  const common = {
    format: formatFlag<Format>(question.formats ?? FORMATS),
    batch: textFlag("<file>", "read JSON Lines of parameters, and print a line of JSON for each"),
    ...instanceFlags,
  };
  return runPuzzleVerb(invocation, {
    flags: { ...common, ...question.flags },
    examples: question.examples,
    async run(request) {
      const { puzzle, params } = request;
      const { batch, format: chosen, heuristic, preset } = request.flags as FlagValues<typeof common>;
      const flags = request.flags as FlagValues<Declared>;
      question.check?.(flags, puzzle);
      if (batch !== undefined) {
        if (chosen !== undefined && chosen !== "json")
          throw new InputError(`--batch prints JSON Lines, so it can't go with --format ${chosen}.`);
        return askEach(request, readBatch(batch), heuristic, (instance, output) =>
          answer(question, instance, { flags, format: "json", isBatch: true, output }),
        );
      }
      const piped = preset === undefined ? await fromStdin(puzzle, params) : {};
      const instance = await loadInstance(
        { ...request, params: { ...piped, ...params } },
        heuristic,
        limitsFrom(flags),
      );
      const format = chosen ?? (question.needsPicture?.(puzzle) ? "pretty" : usualFormat(invocation));
      const output = new JsonResult({ id: preset, puzzle: puzzle.id });
      try {
        const exit = interruptibly(() => answer(question, instance, { flags, format, isBatch: false, output }));
        if (exit === Exit.failed && request.file !== undefined)
          tell(`If you expected a solution, look for a mistake in the puzzle with: ${request.commandFor("doctor")}`);
        return exit;
      } catch (error) {
        if (output.hasBegun) output.end(failure(diagnose(error, request.file).message));
        throw error;
      }
    },
  });
}

/** Prints the answer, with the warnings and the note that every question passes on. */
function answer<Declared extends Flags>(
  question: Question<Declared>,
  instance: Instance,
  asking: Asking<Declared>,
): ExitCode {
  const { format, output, isBatch } = asking;
  const flags = { ...asking.flags, timeout: timeAfterLoading(instance, limitsFrom(asking.flags).timeoutMs) };
  const { json, ending, show, remark } = question.ask(instance, { ...asking, flags });
  const warning = ending.warnings ? sentences(...ending.warnings) : instance.warning;
  if (format === "json") output.end({ ...json, warning, note: instance.note });
  else show();
  if (!isBatch) {
    remark();
    if (format === "pretty") printNote(instance.note);
    if (warning) warn(warning);
  }
  return exitFor(ending);
}

function failure(message: string): { status: "error"; message: string } {
  return { status: "error", message };
}

async function askEach(
  { puzzle, file, params }: InstanceRequest,
  entries: BatchEntry[],
  heuristic: string | undefined,
  ask: (instance: Instance, output: JsonResult) => ExitCode,
): Promise<ExitCode> {
  const options = { heuristic, cache: await tableCacheFor(puzzle) };
  const progress = startProgress();
  let exit: ExitCode = Exit.done;
  let errors = 0;
  interruptibly(() => {
    for (const [index, entry] of entries.entries()) {
      const output = new JsonResult({ id: "object" in entry ? entry.object.id : undefined, puzzle: puzzle.id });
      progress.update(`${index} of ${entries.length} done`, index / entries.length);
      try {
        if ("error" in entry) throw entry.error;
        const instance = createInstance(puzzle, { ...params, ...fromBatchLine(puzzle, entry.object) }, options);
        if (ask(instance, output) === Exit.interrupted) throw new Interrupted();
      } catch (error) {
        if (error instanceof Interrupted) throw error;
        const found = diagnose(error, file);
        output.end(failure(`${entry.place}: ${found.message}`));
        if (exit !== Exit.fault) exit = found.exit;
        errors++;
      }
    }
  });
  if (entries.length === 0) tell("The batch is empty.");
  if (errors > 0) tell(`${errors} of ${countOf(entries.length, "line")} gave an error.`);
  return exit;
}
