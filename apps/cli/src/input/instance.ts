// An instance from the command line: its operands, a file, or a pipe.
import { isBadInput } from "@statespace/catalog/node";
import { InputError, type Puzzle } from "@statespace/puzzle-kit";
import { parseJson, splitLines } from "@statespace/puzzle-kit/reading";
import { countOf } from "@statespace/puzzle-kit/words";
import {
  type Field,
  fieldsOf,
  fromText,
  type Params,
  paramsFromJson,
  parseParams,
  positionalFields,
  toText,
} from "@statespace/puzzle-runner/params";
import { tell } from "../terminal/output.ts";
import { isObject } from "./batch.ts";
import { isReadable, looksLikePath, readStdinWithin, readText, stdinKind, textOrFile } from "./read.ts";

/** How long a puzzle whose defaults would do waits for standard input to begin. */
const PATIENCE_MS = { pipe: 1000, socket: 50 };
const LONGEST_VALUES = 100_000;

const takesFile = (field: Field): boolean => field.kind === "text" && !field.literal;
const isNumeric = (field: Field | undefined): boolean => field?.kind === "integer" || field?.kind === "number";

/** The value of one parameter, from an argument. */
export function fromArgument(field: Field, argument: string): unknown {
  return fromText(field, takesFile(field) ? withoutLoneNewline(textOrFile(argument)) : argument);
}

/** A word from `echo` or a file is the same word as one typed in place. */
function withoutLoneNewline(text: string): string {
  return text.replace(/^([^\r\n]*)\r?\n$/, "$1");
}

export function fromOperands(puzzle: Puzzle, operands: readonly string[]): Params {
  if (operands.length === 0) return {};
  const fields = positionalFields(puzzle);
  const [first] = operands;
  if (operands.length === 1 && fields.length > 0) {
    if (takesFile(fields[0])) return fromInstanceText(puzzle, textOrFile(first));
    const isValue = fields[0].kind === "text" || fromText(fields[0], first) !== first;
    if (first === "-" || (!isValue && (isReadable(first) || looksLikePath(first))))
      return fromInstanceText(puzzle, readText(first));
  }
  // A board or a list may be typed without quotes.
  const isSpread = fields.length === 1 && ["text", "list"].includes(fields[0].kind);
  if (isSpread && !operands.some((operand) => looksLikePath(operand) || isReadable(operand)))
    return { [fields[0].name]: fromText(fields[0], operands.join(" ")) };
  const areNumbers = operands.every((operand, index) => /^[\d\s,;.+-]+$/.test(operand) && isNumeric(fields[index]));
  return assign(puzzle, areNumbers ? splitWords(operands.join(" ")) : operands, fromArgument);
}

/** A comma separates values, as in 2,3, except where it can only be grouping digits: 1,000 or 1,500 2,500. */
function splitWords(text: string): string[] {
  const words = text.split(/[\s;]+/).filter(Boolean);
  const isGrouped = (word: string): boolean =>
    /^\d{1,3}(,\d{3})+,?$/.test(word) && (words.length > 1 || /^\d+,0\d\d$/.test(word));
  return words.flatMap((word) => (isGrouped(word) ? word.replaceAll(",", "") : word.split(",").filter(Boolean)));
}

function assign(puzzle: Puzzle, words: readonly string[], read: (field: Field, word: string) => unknown): Params {
  const fields = positionalFields(puzzle);
  if (words.length > fields.length) {
    const names = fields.map((field) => field.name).join(", ");
    const takes = fields.length === 0 ? "no values" : `${countOf(fields.length, "value")} (${names})`;
    throw new InputError(
      `${puzzle.id} takes ${takes} without a flag, so "${words[fields.length].slice(0, 40)}" is one too many.`,
    );
  }
  return Object.fromEntries(words.map((word, index) => [fields[index].name, read(fields[index], word)]));
}

/** Reads an instance in any form that `toInstanceText` writes. */
function fromInstanceText(puzzle: Puzzle, text: string): Params {
  const fields = fieldsOf(puzzle.params);
  const positional = positionalFields(puzzle);
  const [first] = positional;
  const object = text.trimStart().startsWith("{") ? parseJson(text) : undefined;
  if (isObject(object)) {
    const params = paramsFromJson(fields, object);
    const mayBeOneValue = first?.kind === "text" || first?.kind === "json";
    if (!mayBeOneValue || Object.keys(params).every((key) => fields.some(({ name }) => name === key))) return params;
  }
  if (first && takesFile(first)) return { [first.name]: withoutLoneNewline(text) };
  if (first && (positional.length === 1 ? !isNumeric(first) : ["list", "json"].includes(first.kind)))
    return { [first.name]: fromText(first, text.trim()) };
  if (text.length > LONGEST_VALUES) throw new InputError(`The input is too large: ${puzzle.id} takes a few values.`);
  const lines = splitLines(text).filter((line) => !line.trim().startsWith("#"));
  return assign(puzzle, splitWords(lines.join(" ")), fromText);
}

/** An instance as a file or a pipe holds it: its text, its numbers, or else a JSON object of its parameters. */
export function toInstanceText(puzzle: Puzzle, params: Params): string {
  const positional = positionalFields(puzzle);
  const names = fieldsOf(puzzle.params)
    .filter((field) => params[field.name] !== undefined)
    .filter((field) => positional.some(({ name }) => name === field.name) || params[field.name] !== field.default)
    .map((field) => field.name);
  const leading = positional.slice(0, names.length);
  const isBare = names.length > 0 && names.every((name) => leading.some((field) => field.name === name));
  if (isBare && (leading.every(isNumeric) || (leading.length === 1 && takesFile(leading[0]))))
    return leading.map((field) => toText(params[field.name])).join(" ");
  return toText(params);
}

/** The instance on standard input, if there is one and the arguments leave room for it. */
export async function fromStdin(puzzle: Puzzle, given: Params): Promise<Params> {
  const [first] = positionalFields(puzzle);
  const kind = stdinKind();
  if (!first || first.name in given || kind === "none") return {};
  if (first.default === undefined && !first.required && !lacksSomething(puzzle, given)) return {};
  const text =
    first.default === undefined || kind === "file" ? readText("-") : await readStdinWithin(PATIENCE_MS[kind]);
  if (text === undefined && kind === "pipe")
    tell("Nothing came on standard input, so the defaults are used. To wait for it, give - as the instance.");
  return text?.trim() ? fromInstanceText(puzzle, text) : {};
}

/** A parameter that the schema calls optional may still be needed, unless another stands in for it. */
function lacksSomething(puzzle: Puzzle, params: Params): boolean {
  try {
    puzzle.problem(parseParams(puzzle.params, params));
    return false;
  } catch (error) {
    return isMissing(error);
  }
}

export function isMissing(error: unknown): boolean {
  return isBadInput(error) && / is missing\b/.test(error.message);
}

/** A parameter's text that is one word, and so was probably meant for the name of a file. */
export function strayWord(puzzle: Puzzle, params: Params): string | undefined {
  return fieldsOf(puzzle.params)
    .filter((field) => takesFile(field) && field.default === undefined)
    .map(({ name }) => params[name])
    .find((text): text is string => typeof text === "string" && /^[a-z]{3}[\w.-]{0,40}$/i.test(text));
}
