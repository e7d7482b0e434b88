// The verbs that put a question to an instance: to one, or with --batch to each line of a file.

import { InputError, type Puzzle } from "@statespace/puzzle-kit";
import { sentences } from "@statespace/puzzle-kit/words";
import { COMPACT_ADVICE, mayGainFromCompact } from "@statespace/puzzle-runner/compact-advice";
import { type Instance, timeAfterLoading } from "@statespace/puzzle-runner/instance";
import type { Verdict } from "@statespace/puzzle-runner/verdict";
import { merged } from "@statespace/search/internal";
import { answerInTurn, type Batch, type WorkerInvocation } from "./batch/batch.ts";
import type { Flags, FlagValues, Invocation } from "./command.ts";
import { diagnose, Exit, type ExitCode, exitFor } from "./exit.ts";
import { FORMATS, formatFlag, limitsFrom, textFlag, usualFormat, wholeFlag } from "./flags.ts";
import { openBatch } from "./input/batch.ts";
import { loadInstance } from "./input/load-instance.ts";
import { fromStdin } from "./input/stdin.ts";
import { interruptibly } from "./interrupt.ts";
import { instanceFlags, runPuzzleVerb } from "./puzzle-command.ts";
import { failure, JsonResult } from "./terminal/json.ts";
import { printNote, tell, warn } from "./terminal/output.ts";

const MOST_JOBS = 256;

export type Format = (typeof FORMATS)[number] | "markdown" | "dot" | "svg";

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
  check?(flags: FlagValues<Declared>, puzzle: Puzzle, format: Format | undefined): void;
  /** Loads what only this format needs. */
  prepare?(format: Format): Promise<void>;
  ask(instance: Instance, asking: Asking<Declared>): Answer;
}

export function runQuestion<Declared extends Flags>(
  invocation: Invocation,
  question: Question<Declared>,
): Promise<ExitCode> {
  const common = {
    format: formatFlag<Format>(question.formats ?? FORMATS),
    batch: textFlag("<file>", "read JSON Lines of parameters, and print a line of JSON for each"),
    jobs: wholeFlag("how many of a batch's lines are worked on at once (default: 1)", 1, MOST_JOBS),
    ...instanceFlags,
  };
  return runPuzzleVerb(invocation, {
    flags: { ...common, ...question.flags },
    examples: question.examples,
    async run(request) {
      const { puzzle, params } = request;
      const { batch, jobs, format: chosen, heuristic, preset } = request.flags as FlagValues<typeof common>;
      const flags = request.flags as FlagValues<Declared>;
      question.check?.(flags, puzzle, chosen);
      if (batch !== undefined) {
        if (chosen !== undefined && chosen !== "json")
          throw new InputError(`--batch prints JSON Lines, so it can't go with --format ${chosen}.`);
        const ask: Batch["ask"] = (instance, output) =>
          answer(question, instance, { flags, format: "json", isBatch: true, output });
        return runBatch(
          { ...request, lines: openBatch(batch), heuristic, limits: limitsFrom(flags), ask },
          invocation,
          jobs,
        );
      }
      if (jobs !== undefined && jobs > 1) warn("--jobs has no effect without --batch: one search runs on one core.");
      const piped = preset === undefined ? await fromStdin(puzzle, params) : {};
      const instance = await loadInstance(
        { ...request, params: { ...piped, ...params } },
        heuristic,
        limitsFrom(flags),
      );
      const format = chosen ?? (question.needsPicture?.(puzzle) ? "pretty" : usualFormat(invocation));
      await question.prepare?.(format);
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

async function runBatch(batch: Batch, invocation: Invocation, jobs = 1): Promise<ExitCode> {
  if ("asWorker" in invocation) return (invocation as WorkerInvocation).asWorker(batch);
  if (jobs === 1 || batch.lines.size === 0) return answerInTurn(batch);
  return (await import("./batch/pool.ts")).answerInParallel(batch, invocation, Math.min(jobs, batch.lines.size));
}

/** Prints the answer, with the warnings and the note that every question passes on. */
function answer<Declared extends Flags>(
  question: Question<Declared>,
  instance: Instance,
  asking: Asking<Declared>,
): ExitCode {
  const { format, output, isBatch } = asking;
  const flags = merged(asking.flags, { timeout: timeAfterLoading(instance, limitsFrom(asking.flags).timeoutMs) });
  const { json, ending, show, remark } = question.ask(instance, { ...asking, flags });
  const warning = ending.warnings ? sentences(...ending.warnings) : instance.warning;
  if (format === "json") output.end(merged(json, { warning, note: instance.note }));
  else show();
  if (!isBatch) {
    remark();
    if (format === "pretty") printNote(instance.note);
    if (warning) warn(warning);
    if (ending.reason === "memory" && mayGainFromCompact(instance.problem)) tell(COMPACT_ADVICE);
  }
  return exitFor(ending);
}
