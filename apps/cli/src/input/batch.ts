import { InputError } from "@statespace/puzzle-kit";
import { parseJson, splitLines } from "@statespace/puzzle-kit/reading";
import { countOf } from "@statespace/puzzle-kit/words";
import type { Params } from "@statespace/puzzle-runner/params";
import { readText } from "./files.ts";

const MOST_LINES = 1_000_000;

/** One entry of a batch: its object, or why it isn't one. `place` is such as "Line 3". */
export type BatchEntry = { place: string } & ({ object: Params } | { error: InputError });

/** Reads JSON Lines, past empty lines and comments. A file that is one JSON list of objects is taken too. */
export function readBatch(path: string): BatchEntry[] {
  const text = readText(path);
  const whole = parseJson(text);
  if (Array.isArray(whole)) return whole.map((value, index) => entryFor(`Item ${index + 1}`, value));
  if (isObject(whole)) return [{ place: "Line 1", object: whole }];
  const lines = splitLines(text);
  if (lines.length > MOST_LINES + 1)
    throw new InputError(`${path}: a batch has at most ${countOf(MOST_LINES, "line")}.`);
  return lines.flatMap((raw, index) => {
    // Files that were joined together have a byte-order mark at each seam, which `trim` removes.
    const line = raw.trim().replace(/(?<=}),$/, "");
    if (line === "" || /^(#|\/\/|```)/.test(line)) return [];
    const place = `Line ${index + 1}`;
    try {
      return [entryFor(place, JSON.parse(line))];
    } catch (error) {
      return [{ place, error: new InputError(`it is not JSON. ${(error as Error).message}.`) }];
    }
  });
}

function entryFor(place: string, value: unknown): BatchEntry {
  if (isObject(value)) return { place, object: value };
  return { place, error: new InputError('it must be an object of parameters, in the form {"name": value}.') };
}

function isObject(value: unknown): value is Params {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
