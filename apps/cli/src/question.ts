// The verbs that put a question to an instance: to one, or with --batch to each line of a file.
import { InputError, type Puzzle } from "@statespace/puzzle-kit";
import { countOf } from "@statespace/puzzle-kit/words";
import { createInstance, type Instance } from "@statespace/puzzle-runner/instance";
import { fieldsOf, type Params, paramsFromJson } from "@statespace/puzzle-runner/params";
import type { Flags, FlagValues, Invocation } from "./command.ts";
import { diagnose, Exit, type ExitCode } from "./exit.ts";
import { FORMATS, formatFlag, textFlag, usualFormat } from "./flags.ts";
import { type BatchEntry, readBatch } from "./input/batch.ts";
import { fromStdin } from "./input/instance.ts";
import { Interrupted, interruptibly } from "./interrupt.ts";
import { openInstance, tableCacheFor } from "./opening.ts";
import { type InstanceRequest, instanceFlags, runPuzzleVerb } from "./puzzle-command.ts";
import { JsonResult } from "./terminal/json.ts";
import { tell, warn } from "./terminal/output.ts";
import { startProgress } from "./terminal/progress.ts";

export type Format = (typeof FORMATS)[number] | "dot";

export interface Answer {
  /** What `--format json` prints. */
  json: object;
  exit: ExitCode;
  /** Where there is more to warn of than the instance's own warning, which this then includes. */
  warning?: string;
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
          answerTo(question, instance, { flags, format: "json", isBatch: true, output }),
        );
      }
      const piped = preset === undefined ? await fromStdin(puzzle, params) : {};
      const instance = await openInstance({ ...request, params: { ...piped, ...params } }, heuristic);
      const format = chosen ?? (question.needsPicture?.(puzzle) ? "pretty" : usualFormat(invocation));
      const output = new JsonResult({ id: preset, puzzle: puzzle.id });
      try {
        const exit = interruptibly(() =>
          give(answerTo(question, instance, { flags, format, isBatch: false, output }), format, output),
        );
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

/** Every question passes on the instance's warning. */
function answerTo<Declared extends Flags>(
  question: Question<Declared>,
  instance: Instance,
  asking: Asking<Declared>,
): Answer {
  const answer = question.ask(instance, asking);
  const warning = answer.warning ?? instance.warning;
  return { ...answer, warning, json: { ...answer.json, warning } };
}

function give(answer: Answer, format: Format, output: JsonResult): ExitCode {
  if (format === "json") output.end(answer.json);
  else answer.show();
  answer.remark();
  if (answer.warning) warn(answer.warning);
  return answer.exit;
}

function failure(message: string): { status: "error"; message: string } {
  return { status: "error", message };
}

async function askEach(
  { puzzle, file, params }: InstanceRequest,
  entries: BatchEntry[],
  heuristic: string | undefined,
  ask: (instance: Instance, output: JsonResult) => Answer,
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
        const answer = ask(createInstance(puzzle, { ...params, ...paramsOf(puzzle, entry.object) }, options), output);
        output.end(answer.json);
        if (answer.exit === Exit.interrupted) throw new Interrupted();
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

/** A line may also have an `id`, and may name its puzzle as a line of a suite does. */
function paramsOf(puzzle: Puzzle, line: Params): Params {
  const fields = fieldsOf(puzzle.params);
  const isLabel = (key: string): boolean =>
    !fields.some(({ name }) => name === key) && (key === "id" || (key === "puzzle" && line.puzzle === puzzle.id));
  return paramsFromJson(fields, Object.fromEntries(Object.entries(line).filter(([key]) => !isLabel(key))));
}
