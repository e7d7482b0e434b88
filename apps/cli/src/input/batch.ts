import { InputError } from "@statespace/puzzle-kit";
import { parseJson, splitLines } from "@statespace/puzzle-kit/reading";
import { countOf } from "@statespace/puzzle-kit/words";
import type { Params } from "@statespace/puzzle-runner/params";
import { readText } from "./files.ts";

const MOST_LINES = 1_000_000;

/** One entry of a batch: its object, or why it isn't one. `place` is such as "Line 3". */
export type BatchEntry = { place: string } & ({ object: Params } | { error: InputError });

/** An entry is parsed when it is asked for, so each of a batch's workers parses only its own. */
export interface BatchFile {
  size: number;
  entry(index: number): BatchEntry;
}

/** Reads JSON Lines, past empty lines and comments. A file that is one JSON list of objects is taken too. */
export function openBatch(path: string): BatchFile {
  const text = readText(path);
  const whole = parseJson(text);
  if (Array.isArray(whole))
    return { size: whole.length, entry: (index) => entryFor(`Item ${index + 1}`, whole[index]) };
  if (isObject(whole)) return { size: 1, entry: () => ({ place: "Line 1", object: whole }) };
  // Files that were joined together have a byte-order mark at each seam, which `trim` removes.
  const lines = splitLines(text).map((line) => line.trim());
  if (lines.length > MOST_LINES + 1)
    throw new InputError(`${path}: a batch has at most ${countOf(MOST_LINES, "line")}.`);
  const used = [...lines.keys()].filter((at) => !/^($|#|\/\/|```)/.test(lines[at]));
  return { size: used.length, entry: (index) => parseLine(`Line ${used[index] + 1}`, lines[used[index]]) };
}

export function readBatch(path: string): BatchEntry[] {
  const { size, entry } = openBatch(path);
  return Array.from({ length: size }, (_, index) => entry(index));
}

function parseLine(place: string, line: string): BatchEntry {
  try {
    return entryFor(place, JSON.parse(line.endsWith("},") ? line.slice(0, -1) : line));
  } catch (error) {
    return { place, error: new InputError(`it is not JSON. ${(error as Error).message}.`) };
  }
}

function entryFor(place: string, value: unknown): BatchEntry {
  if (isObject(value)) return { place, object: value };
  return { place, error: new InputError('it must be an object of parameters, in the form {"name": value}.') };
}

function isObject(value: unknown): value is Params {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
