// The verbs that put a question to an instance: to one, or with --batch to each line of a file.
import { InputError } from "@statespace/puzzle-kit";
import { countOf, createInstance, fieldsOf, type Instance, type Params } from "@statespace/puzzle-kit/host";
import type { Flags, FlagValues, Invocation } from "./command.ts";
import { diagnose, Exit, type ExitCode } from "./exit.ts";
import { FORMATS, formatFlag, textFlag } from "./flags.ts";
import { paramsFromJson, readBatch } from "./input/batch.ts";
import { fromStdin, isMissing } from "./input/instance.ts";
import { Interrupted, interruptibly } from "./interrupt.ts";
import { instanceFlags, type Request, runPuzzleVerb } from "./puzzle-command.ts";
import { openInstance, tableCacheFor } from "./searching.ts";
import { printJson, tell } from "./terminal/output.ts";
import { startProgress } from "./terminal/progress.ts";

export type Format = (typeof FORMATS)[number] | "dot";

export interface Answer {
  /** What `--format json` prints. */
  json: object;
  exit: ExitCode;
  /** Prints it in any other format. */
  show(): void;
  /** Says on standard error what needs saying in every format. A batch has only the JSON. */
  remark?(): void;
}

export interface Asking<Declared extends Flags> {
  flags: FlagValues<Declared>;
  format: Format;
}

export interface Question<Declared extends Flags> {
  flags: Declared;
  formats?: readonly Format[];
  examples: string[];
  ask(instance: Instance, asking: Asking<Declared>): Answer;
}

export function runQuestion<Declared extends Flags>(
  invocation: Invocation,
  question: Question<Declared>,
): Promise<ExitCode> {
  const usualFormat = invocation.puzzleId === undefined ? "pretty" : "plain";
  const common = {
    format: formatFlag<Format>(question.formats ?? FORMATS, usualFormat),
    batch: textFlag("<file>", "read JSON Lines of parameters, and print a line of JSON for each"),
    ...instanceFlags,
  };
  return runPuzzleVerb(invocation, {
    flags: { ...common, ...question.flags },
    examples: question.examples,
    async run(request) {
      const { batch, format, heuristic, preset } = request.flags as FlagValues<typeof common>;
      const flags = request.flags as FlagValues<Declared>;
      if (batch !== undefined) {
        if (format !== undefined && format !== "json")
          throw new InputError(`--batch prints JSON Lines, so it can't go with --format ${format}.`);
        return askEach(request, batch, heuristic, (instance) => question.ask(instance, { flags, format: "json" }));
      }
      const piped = preset === undefined ? await fromStdin(request.puzzle, request.params) : {};
      const instance = await requestedInstance({ ...request, params: { ...piped, ...request.params } }, heuristic);
      return interruptibly(() => {
        const answer = question.ask(instance, { flags, format: format ?? usualFormat });
        if (format === "json") printJson({ id: preset, ...answer.json });
        else answer.show();
        answer.remark?.();
        return answer.exit;
      });
    },
  });
}

type InstanceRequest = Omit<Request<Flags>, "flags">;

/** The instance that was asked for. If something is missing, the error says where to look next. */
export async function requestedInstance(request: InstanceRequest, heuristic: string | undefined): Promise<Instance> {
  const { puzzle, params, commandFor } = request;
  try {
    return await openInstance(puzzle, params, heuristic);
  } catch (error) {
    if (!isMissing(error) || Object.keys(params).length > 0) throw error;
    const [preset] = Object.keys(puzzle.presets ?? {});
    const ways = `${preset ? `Try "${commandFor()} --preset ${preset}", or add` : "Add"} --help for examples.`;
    throw new InputError(`${error.message}\nNo instance was given, or it was empty. ${ways}`);
  }
}

async function askEach(
  { puzzle, file, params }: InstanceRequest,
  path: string,
  heuristic: string | undefined,
  ask: (instance: Instance) => Answer,
): Promise<ExitCode> {
  const fields = fieldsOf(puzzle.params);
  const entries = readBatch(path);
  const cache = await tableCacheFor(puzzle);
  const progress = startProgress();
  const instanceFor = (object: Params): Instance => {
    const own = Object.entries(object).filter(
      ([key, value]) =>
        fields.some(({ name }) => name === key) || !(key === "id" || (key === "puzzle" && value === puzzle.id)),
    );
    return createInstance(
      puzzle,
      { ...params, ...paramsFromJson(fields, Object.fromEntries(own)) },
      { heuristic, cache },
    );
  };
  let exit: ExitCode = Exit.done;
  let errors = 0;
  interruptibly(() => {
    for (const [index, entry] of entries.entries()) {
      const id = "object" in entry ? entry.object.id : undefined;
      progress.update(`${index} of ${entries.length} done`, index / entries.length);
      try {
        if ("error" in entry) throw entry.error;
        const answer = ask(instanceFor(entry.object));
        printJson({ id, ...answer.json });
        if (answer.exit === Exit.interrupted) throw new Interrupted();
      } catch (error) {
        if (error instanceof Interrupted) throw error;
        const found = diagnose(error, file);
        printJson({ id, puzzle: puzzle.id, status: "error", message: `${entry.place}: ${found.message}` });
        if (exit !== Exit.fault) exit = found.exit;
        errors++;
      }
    }
  });
  if (errors > 0) tell(`${errors} of ${countOf(entries.length, "line")} gave an error.`);
  return exit;
}
