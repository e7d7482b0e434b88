// The command line of compare: any number of puzzles, whose schemas and generators add flags of their own.

import { existsSync } from "node:fs";
import { catalog } from "@statespace/catalog";
import { namesPuzzle } from "@statespace/catalog/node";
import type { Selection } from "@statespace/compare";
import type { Source } from "@statespace/compare/plan";
import type { Puzzle } from "@statespace/puzzle-kit";
import { suggest } from "@statespace/puzzle-kit/reading";
import { fromOperands } from "@statespace/puzzle-runner/input";
import { type Field, fieldsOf, type Params } from "@statespace/puzzle-runner/params";
import { ProblemError } from "@statespace/search";
import {
  addFlags,
  createCommand,
  type Flags,
  type FlagValues,
  helpSection,
  type Invocation,
  unjudged,
} from "../command.ts";
import { files, isReadable } from "../input/files.ts";
import { addParameters } from "../puzzle-command.ts";
import { isFolder, readFolder } from "./folder.ts";
import { parseRange } from "./range.ts";

export type Opener = (name: string) => Promise<Source>;

/** A puzzle that was named, and what was typed for it. */
export interface Named {
  source: Source;
  selection: Selection;
}

export async function parseRequest<Declared extends Flags>(
  invocation: Invocation,
  declared: Declared,
  examples: readonly string[],
  open: Opener,
): Promise<{ flags: FlagValues<Declared>; named: Named[]; algorithmFiles: string[] }> {
  const opened: Source[] = [];
  for (const name of puzzleArguments(invocation, declared)) opened.push(await open(name));
  // A shell leaves all but the first file of `--algorithms homework/*.ts` among the operands.
  const algorithmFiles = opened.filter(({ isAlgorithm }) => isAlgorithm).map(({ name }) => name);
  const sources = opened.filter(({ isAlgorithm }) => !isAlgorithm);
  // With nothing that loads there is nothing to compare, and the flags meant for it would be called unknown.
  if (sources.length > 0 && sources.every(({ puzzle }) => !puzzle)) throw new ProblemError(sources[0].fault);

  const command = createCommand(invocation).usage("[puzzles...] [options]").allowExcessArguments();
  const fields = new Map(sources.flatMap(({ puzzle }) => fieldsFor(puzzle)).map((field) => [field.flag, field]));
  command.optionsGroup("Parameters (a number may be a range, such as 1..5, 10..100:10 or 2,4,8):");
  const readFlagged = addParameters(command, [...fields.values()]);
  const readFlags = addFlags(command.optionsGroup("Options:"), declared);
  command.addHelpText("after", helpSection("Examples:", examples)).parse(invocation.args, { from: "user" });

  const flagged = readFlagged();
  const named: Named[] = [];
  for (const [name, ...operands] of splitAtPuzzles(command.args.filter((name) => !algorithmFiles.includes(name)))) {
    const source = await open(name);
    for (const { id, params } of instancesNamed(source.puzzle, operands)) {
      const typed = splitOffRanges(fieldsFor(source.puzzle), { ...params, ...flagged });
      named.push({ source, selection: { puzzle: name, id, ...typed } });
    }
  }
  return { flags: readFlags(), named, algorithmFiles };
}

/** An instance in files is known by the name of the last, not by their contents. */
function instancesNamed(puzzle: Puzzle | undefined, operands: readonly string[]): { id?: string; params: Params }[] {
  if (puzzle?.instancesIn && operands.length === 1 && isFolder(operands[0])) return readFolder(puzzle, operands[0]);
  const id = operands.every(isReadable) ? operands.at(-1) : undefined;
  return [{ id, params: puzzle ? fromOperands(puzzle, operands, files) : {} }];
}

/** The puzzles must be known before their flags are, so they are picked out with the verb's flags alone. */
function puzzleArguments(invocation: Invocation, declared: Flags): string[] {
  const command = createCommand(invocation);
  // A parameter may have the name of one of these flags, so their values can't be judged yet.
  addFlags(command, unjudged(declared));
  const { operands, unknown } = command.parseOptions(invocation.args);
  const later = unknown.filter((argument) => !argument.startsWith("-") && namesPuzzle(argument));
  return [...splitAtPuzzles(operands).map(([name]) => name), ...later];
}

/** Each puzzle, with the values that follow it. A mistyped id counts as a puzzle, and so gets the better message. */
function splitAtPuzzles(operands: readonly string[]): string[][] {
  const groups: string[][] = [];
  for (const operand of operands) {
    const isMistyped =
      operand.length > 4 && !existsSync(operand) && suggest(operand, Object.keys(catalog)) !== undefined;
    if (groups.length === 0 || namesPuzzle(operand) || isMistyped) groups.push([operand]);
    else groups.at(-1)?.push(operand);
  }
  return groups;
}

/** None is required here, since presets or the generator may stand in for it. */
function fieldsFor(puzzle: Puzzle | undefined): Field[] {
  return [...fieldsOf(puzzle?.params), ...fieldsOf(puzzle?.generator?.params)].map((field) => ({
    ...field,
    required: false,
  }));
}

/** Those of the values that this puzzle has a parameter for. */
function splitOffRanges(fields: readonly Field[], typed: Params): Pick<Selection, "params" | "sweep"> {
  const params: Params = {};
  const sweep: Record<string, number[]> = {};
  for (const [name, value] of Object.entries(typed)) {
    const field = fields.find((own) => own.name === name);
    const takesRange = (field?.kind === "integer" || field?.kind === "number") && typeof value === "string";
    const range = takesRange ? parseRange(value, name) : undefined;
    if (range) sweep[name] = range;
    else if (field) params[name] = value;
  }
  return { params: Object.keys(params).length > 0 ? params : undefined, sweep };
}
