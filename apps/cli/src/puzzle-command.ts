// The command line of a verb that works on one puzzle, whose schema adds flags of its own.

import { catalog } from "@statespace/catalog";
import { type LoadedPuzzle, loadPuzzle, namesPuzzle } from "@statespace/catalog/node";
import { InputError, type Puzzle } from "@statespace/puzzle-kit";
import { printable } from "@statespace/puzzle-kit/reading";
import { fromArgument, fromOperands } from "@statespace/puzzle-runner/input";
import { type Field, fieldsOf, type Params, presetParams, takesNull } from "@statespace/puzzle-runner/params";
import { type Command, Option } from "commander";
import {
  addFlags,
  createCommand,
  type Flags,
  type FlagValues,
  HelpShown,
  type Invocation,
  loadFlags,
} from "./command.ts";
import { type ExitCode, reportError } from "./exit.ts";
import { textFlag } from "./flags.ts";
import { files } from "./input/files.ts";
import { describeField, explainPuzzle } from "./puzzle-help.ts";
import { sendConsoleToStderr } from "./terminal/output.ts";

export const instanceFlags = {
  preset: textFlag("<name>", "start from one of the puzzle's named instances"),
  heuristic: textFlag("<name>", "one of the puzzle's heuristics, or none"),
};

export interface PuzzleVerb<Declared extends Flags> {
  flags: Declared;
  /** The parameters that become flags, if not the instance's. The verb then takes no instance. */
  fields?(puzzle: Puzzle): Field[];
  /** Flags that show the verb off, each added to an example in its help. */
  examples: string[];
  /** Ends the help that is given when no puzzle is named. */
  moreHelp?: string;
  run(request: Request<Declared>): Promise<ExitCode> | ExitCode;
}

export interface InstanceRequest extends LoadedPuzzle {
  /** The preset's parameters, overlaid with those that were typed. */
  params: Params;
  /** What to type to run this verb, or another, on the same puzzle. */
  commandFor(verb?: string): string;
}

interface Request<Declared extends Flags> extends InstanceRequest {
  flags: FlagValues<Declared>;
}

/** `opened` is the puzzle, if the verb has had to load it already. */
export async function runPuzzleVerb<Declared extends Flags>(
  invocation: Invocation,
  verb: PuzzleVerb<Declared>,
  opened?: LoadedPuzzle,
): Promise<ExitCode> {
  const name = invocation.puzzleId ?? puzzleArgument(invocation, verb);
  if (!Object.hasOwn(catalog, name)) sendConsoleToStderr();
  const loaded = opened ?? (await loadPuzzle(name));
  let { file } = loaded;
  try {
    const request = parseRequest(invocation, verb, name, loaded);
    const flags = await loadFlags(verb.flags, request.flags).catch((error) => {
      // The message has its own place, which is not the puzzle's file.
      file = undefined;
      throw error;
    });
    return await verb.run({ ...request, flags });
  } catch (error) {
    if (error instanceof HelpShown) throw error;
    return reportError(error, file);
  }
}

/** The puzzle must be known before its flags are, so it is picked out with the verb's flags alone. */
function puzzleArgument(invocation: Invocation, { flags, moreHelp = "" }: { flags: Flags; moreHelp?: string }): string {
  const [first] = invocation.args;
  if (first !== undefined && !first.startsWith("-")) return first;
  const command = createCommand(invocation).usage("<puzzle> [instance] [options]");
  addFlags(command, flags);
  const { operands, unknown } = command.parseOptions(invocation.args);
  const name = operands[0] ?? unknown.find(namesPuzzle);
  if (name !== undefined) return name;
  const { program, verb } = invocation;
  if (unknown.includes("--help") || unknown.includes("-h"))
    command
      .addHelpText("after", `\nFor a puzzle's own flags and examples: ${program} ${verb} <puzzle> --help${moreHelp}`)
      .help();
  throw new InputError(`Say which puzzle: ${program} ${verb} <puzzle>. To see them all: ${program} list`, {
    code: "missing",
  });
}

function parseRequest<Declared extends Flags>(
  invocation: Invocation,
  verb: PuzzleVerb<Declared>,
  name: string,
  loaded: LoadedPuzzle,
): Request<Declared> {
  const { puzzle } = loaded;
  const { program, puzzleId } = invocation;
  const commandFor = (other = invocation.verb): string =>
    puzzleId ? `${program}${other === "solve" ? "" : ` ${other}`}` : `${program} ${other} ${name}`;
  const command = createCommand(invocation).name(printable(commandFor())).allowExcessArguments();
  const readFlagged = addParameters(
    command.optionsGroup("Parameters:"),
    verb.fields?.(puzzle) ?? fieldsOf(puzzle.params),
  );
  const readFlags = addFlags(command.optionsGroup("Options:"), verb.flags);
  explainPuzzle(command, { invocation, puzzle, commandFor, takesInstance: !verb.fields, examples: verb.examples });
  command.parse(invocation.args, { from: "user" });

  const operands = command.args.slice(puzzleId ? 0 : 1);
  if (verb.fields && operands.length > 0)
    throw new InputError(`${invocation.verb} takes only flags, not "${operands[0]}". Add --help to see them.`);
  const flags = readFlags();
  const preset = typeof flags.preset === "string" ? presetParams(puzzle, flags.preset) : {};
  const [positional, flagged] = [fromOperands(puzzle, operands, files), readFlagged()];
  const twice = Object.keys(flagged).find((key) => key in positional);
  if (twice && Object.keys(positional).length <= operands.length)
    throw new InputError(`${twice} is given twice: by its flag, and by its place.`, { parameter: twice });
  return { ...loaded, flags, params: { ...preset, ...positional, ...flagged }, commandFor };
}

/** Adds a flag for each parameter, and returns what reads the values of those that were given. */
export function addParameters(command: Command, fields: Field[]): () => Params {
  const typed = new Map<Field, string>();
  const add = (field: Field, option: Option, text?: string): void => {
    // A parameter may itself be called noRepeats, so commander's own reading of --no- is turned off.
    option.negate = false;
    command.addOption(option).on(`option:${option.name()}`, (value: string) => typed.set(field, text ?? value));
  };
  const flagged = fields.filter(({ flag }) => flag !== "help");
  for (const field of flagged) {
    const { placeholder, description } = describeField(field);
    if (field.kind !== "boolean") add(field, new Option(`--${field.flag} ${placeholder}`, description));
    else add(field, new Option(`--${field.flag}`, description), "true");
  }
  for (const field of flagged.filter(({ kind }) => kind === "boolean"))
    if (!fields.some(({ flag }) => flag === `no-${field.flag}`))
      add(field, new Option(`--no-${field.flag}`, "turn that off").hideHelp(field.default !== true), "false");
  for (const field of flagged.filter((field) => field.kind === "boolean" && takesNull(field)))
    add(field, new Option(`--${field.flag}=null`, "make that null"), "null");
  return () => Object.fromEntries(Array.from(typed, ([field, text]) => [field.name, fromArgument(field, text, files)]));
}
