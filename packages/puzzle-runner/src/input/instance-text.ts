// An instance as a file or a pipe holds it: its text, its numbers, or else a JSON object of its parameters.

import { InputError, type Puzzle } from "@statespace/puzzle-kit";
import { bareLine, splitLines } from "@statespace/puzzle-kit/reading";
import { messageOf } from "@statespace/puzzle-kit/words";
import {
  type Field,
  fieldsOf,
  fromText,
  type Params,
  paramsFromJson,
  positionalFields,
  toText,
} from "../params/index.ts";
import { assignInOrder, fileFields, isNumeric, splitWords, takesFile, withoutLoneNewline } from "./values.ts";

const LONGEST_VALUES = 100_000;

/** Reads any form that `toInstanceText` writes. */
export function fromInstanceText(puzzle: Puzzle, text: string): Params {
  const fields = fieldsOf(puzzle.params);
  const positional = positionalFields(puzzle);
  const [first] = positional;
  const mayBeOneValue = first?.kind === "text" || first?.kind === "json";
  const object = jsonObjectIn(text, mayBeOneValue);
  if (object) {
    const params = paramsFromJson(fields, object);
    if (!mayBeOneValue || Object.keys(params).every((key) => fields.some(({ name }) => name === key))) return params;
  }
  if (first && takesFile(first)) return { [first.name]: withoutLoneNewline(text) };
  if (first && (positional.length === 1 ? !isNumeric(first) : ["list", "json"].includes(first.kind)))
    return { [first.name]: fromText(first, text.trim()) };
  if (text.length > LONGEST_VALUES) throw new InputError(`The input is too large: ${puzzle.id} takes a few values.`);
  if (first && positional.every(isNumeric)) return fromNumbers(puzzle, positional, text);
  const lines = splitLines(text).filter((line) => !line.trim().startsWith("#"));
  return assignInOrder(puzzle, positional, splitWords(lines.join(" ")), fromText);
}

/** The object that a text holds, past comments and code fences. One that is spoilt is an error, unless it may be text. */
function jsonObjectIn(text: string, mayBeOneValue: boolean): Params | undefined {
  const json = text.includes("{") ? text.replace(/^[ \t]*(#|\/\/|```).*/gm, "").trim() : "";
  if (!json.startsWith("{")) return undefined;
  try {
    return JSON.parse(json);
  } catch (error) {
    if (mayBeOneValue) return undefined;
    throw new InputError(`The input begins as JSON does, but it is not JSON. ${messageOf(error)}.`);
  }
}

/** A few numbers, as they are typed or as a spreadsheet saves them. */
function fromNumbers(puzzle: Puzzle, fields: readonly Field[], text: string): Params {
  const lines = splitLines(text.replace(/^sep=.$/m, ""))
    .map((line) => bareLine(line).replaceAll('"', "").trim())
    .filter((line) => /[^\s,;]/.test(line));
  const words = splitWords(lines.join(" "));
  const others = words.filter((word) => fromText(fields[0], word) === word);
  const [file] = fileFields(puzzle);
  if (file && lines.length > 1 && words.length - others.length > fields.length) return { [file.name]: text };
  const wanted = `${puzzle.id} takes only numbers: ${fields.map(({ name }) => name).join(", ")}.`;
  if (words.length > fields.length && others.length > 0)
    throw new InputError(`The input has ${JSON.stringify(others[0].slice(0, 40))}, but ${wanted}`);
  // The numbers after an empty cell would go to the wrong parameters.
  if (words.length < fields.length && /(^|[,;])\s*[,;]\s*[^\s,;]/.test(lines.join(" ")))
    throw new InputError(`The input has an empty cell before a number, but ${wanted}`);
  return assignInOrder(puzzle, fields, words, fromText);
}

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
