// An instance as a file or a pipe holds it: its text, its numbers, or else a JSON object of its parameters.
import { InputError, type Puzzle } from "@statespace/puzzle-kit";
import { parseJson, splitLines } from "@statespace/puzzle-kit/reading";
import { fieldsOf, fromText, type Params, paramsFromJson, positionalFields, toText } from "../params/index.ts";
import { assignInOrder, fileFields, isNumeric, isObject, splitWords, takesFile, withoutLoneNewline } from "./values.ts";

const LONGEST_VALUES = 100_000;

/** Reads any form that `toInstanceText` writes. */
export function fromInstanceText(puzzle: Puzzle, text: string): Params {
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
  const lines = splitLines(text).filter((line) => line.trim() !== "" && !line.trim().startsWith("#"));
  const words = splitWords(lines.join(" "));
  const [file] = fileFields(puzzle);
  if (file && lines.length > 1 && words.length > positional.length) return { [file.name]: text };
  return assignInOrder(puzzle, positional, words, fromText);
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
