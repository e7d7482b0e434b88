// A results file is JSON Lines: a header, then for each command a plan that lists its runs' keys in order, and each
// row with its key as it finishes. The lines of commands that ran at the same time are interleaved.
import { InputError } from "@statespace/puzzle-kit";
import { decodeText, parseJson, splitLines } from "@statespace/puzzle-kit/reading";
import { countOf } from "@statespace/puzzle-kit/words";
import * as z from "zod";
import { withOptions } from "../runs/options.ts";
import type { Row } from "../runs/row.ts";
import { optionsSchema, rowSchema } from "../runs/schema.ts";

const FORMAT = "statespace-results";
const VERSION = 1;
export const HEADER_START = `{"format":"${FORMAT}","version":${VERSION},"id":"`;
const MOST_WARNINGS = 5;

const headerSchema = z.object({ format: z.literal(FORMAT), version: z.unknown(), id: z.string().optional() });
const planSchema = z.object({ plan: z.array(z.string()) });
const labelSchema = z.object({
  key: z.string(),
  digest: z.string().optional(),
  algorithmDigest: z.string().optional(),
  options: optionsSchema.optional(),
});

/** The digests are those of the puzzle's file and the algorithm's. */
export interface SavedRow {
  row: Row;
  digest?: string;
  algorithmDigest?: string;
}

export interface Contents {
  id: string | undefined;
  plans: string[][];
  /** By key. */
  rows: Map<string, SavedRow>;
  /** What could not be used, each with its line. */
  warnings: string[];
}

/** Whether this is the beginning of a line of ours, which is what a kill or a full disk leaves. */
export function isHalfWritten(line: Buffer): boolean {
  const text = line.toString().trim();
  return text.startsWith("{") && parseJson(text) === undefined;
}

/** The bytes before a half-written last line, which may end inside a character and spoil the decoding of the rest. */
export function wholeLines(bytes: Buffer): Buffer {
  const lastLineAt = bytes.lastIndexOf("\n") + 1;
  return isHalfWritten(bytes.subarray(lastLineAt)) ? bytes.subarray(0, lastLineAt) : bytes;
}

/** Throws `InputError` unless this is a results file of our version. */
export function parseContents(path: string, bytes: Buffer): Contents {
  const whole = wholeLines(bytes);
  const lines = splitLines(decodeText(whole) + bytes.subarray(whole.length).toString());
  const contents: Contents = { id: undefined, plans: [], rows: new Map(), warnings: [] };
  const notResults = (cause: string): InputError =>
    new InputError(`${path} is not a file of results from "compare --out": ${cause}.`);
  for (const [at, line] of lines.entries()) {
    if (/^\s*($|#|\/\/)/.test(line)) continue;
    const value = parseJson(line.trim());
    // Files that have been joined have a header each.
    const header = headerSchema.safeParse(value).data;
    if (header && header.version !== VERSION)
      throw new InputError(
        `${path} has results in format ${JSON.stringify(header.version)}, but this statespace reads ${VERSION}.`,
      );
    if (header) contents.id ??= header.id ?? "";
    else if (contents.id === undefined) throw notResults(`line ${at + 1} is not its header`);
    const flaw = flawOf(value, header ?? takeLine(value, contents));
    if (flaw) contents.warnings.push(`Line ${at + 1} of ${path} ${flaw}.`);
  }
  if (contents.id === undefined) throw notResults("it has no header");
  const unlisted = contents.warnings.splice(MOST_WARNINGS).length;
  if (unlisted > 0) contents.warnings.push(`The same goes for ${countOf(unlisted, "later line")} of ${path}.`);
  return contents;
}

/** Adds a plan or a row to the contents, and returns as much of the line as was understood. */
function takeLine(value: unknown, { plans, rows }: Contents): object | undefined {
  const planned = planSchema.safeParse(value).data;
  if (planned) {
    plans.push(planned.plan);
    return planned;
  }
  const label = labelSchema.safeParse(value).data;
  const row = label && rowSchema.safeParse(value).data;
  if (row)
    rows.set(label.key, {
      row: withOptions(row, label.options),
      digest: label.digest,
      algorithmDigest: label.algorithmDigest,
    });
  return row && { ...label, ...row };
}

function flawOf(value: unknown, understood: object | undefined): string | undefined {
  if (!understood) return "is incomplete or damaged, and was skipped";
  const field = unknownField(value, understood);
  return field === undefined ? undefined : `has an unknown field ${JSON.stringify(field)}, which was skipped`;
}

function unknownField(given: unknown, understood: unknown): string | undefined {
  if (given === understood || typeof given !== "object" || given === null || Array.isArray(given)) return undefined;
  const known = understood as Record<string, unknown>;
  for (const [name, value] of Object.entries(given)) {
    const found = Object.hasOwn(known, name) ? unknownField(value, known[name]) : name;
    if (found !== undefined) return found;
  }
  return undefined;
}
