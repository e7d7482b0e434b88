// From parameters to an instance: its tables cached on disk, and advice if it is refused.

import { isBadInput } from "@statespace/catalog/node";
import { InputError } from "@statespace/puzzle-kit";
import { isMissing, strayWord } from "@statespace/puzzle-runner/input";
import { createInstance, type Instance } from "@statespace/puzzle-runner/instance";
import { fieldsOf } from "@statespace/puzzle-runner/params";
import type { Limits } from "@statespace/search";
import { interruptibly } from "../interrupt.ts";
import type { InstanceRequest } from "../puzzle-command.ts";
import { fileOf } from "./files.ts";
import { tableCache } from "./table-cache.ts";

export async function loadInstance(
  request: InstanceRequest,
  heuristic: string | undefined,
  limits?: Limits,
): Promise<Instance> {
  const cache = tableCache();
  try {
    return interruptibly(() => createInstance(request.puzzle, request.params, { heuristic, cache }, limits));
  } catch (error) {
    if (!isBadInput(error)) throw error;
    const { code, parameter } = error as InputError;
    throw new InputError(withFileName(error as InputError, request) + adviceOn(error, request), {
      code,
      parameter,
      cause: error,
    });
  }
}

/** A reader begins its message with the parameter's name. Among several files, the file's name is more use. */
function withFileName({ message, parameter = "" }: InputError, { params }: InstanceRequest): string {
  const file = fileOf(params[parameter]);
  const isOneOfSeveral = file !== undefined && Object.values(params).filter(fileOf).length > 1;
  const isNamed = [",", ":"].some((mark) => message.startsWith(parameter + mark));
  return isOneOfSeveral && isNamed ? file + message.slice(parameter.length) : message;
}

/** What a puzzle's own message can't say, as it knows nothing of flags and files. */
function adviceOn(error: Error, { puzzle, params, commandFor }: InstanceRequest): string {
  if (!isMissing(error)) {
    const word = strayWord(puzzle, params, (error as InputError).parameter);
    return word ? `\nThere is no file "${word}", so that was read as the text itself.` : "";
  }
  if (Object.keys(params).length > 0) {
    const absent = fieldsOf(puzzle.params).find(({ name, required }) => required && name === error.parameter);
    return absent ? ` Give it with --${absent.flag}.` : "";
  }
  const [preset] = Object.keys(puzzle.presets ?? {});
  const ways = preset ? `Try "${commandFor()} --preset ${preset}", or add` : "Add";
  return `\nNo instance was given, or it was empty. ${ways} --help for examples.`;
}
