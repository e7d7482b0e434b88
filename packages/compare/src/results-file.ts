import { randomUUID } from "node:crypto";
import { appendFileSync, existsSync, readFileSync, statSync, truncateSync } from "node:fs";
import { InputError } from "@statespace/puzzle-kit";
import { decodeText, parseJson, splitLines } from "@statespace/puzzle-kit/reading";
import { countOf } from "@statespace/puzzle-kit/words";
import * as z from "zod";
import { puzzleName, type Row } from "./runs/row.ts";
import { rowSchema } from "./runs/schema.ts";
import type { Job } from "./workers/job.ts";

// A results file is JSON Lines: a header, then for each command a plan that lists its runs' keys in order, and each
// row with its key as it finishes.
const FORMAT = "statespace-results";
const VERSION = 1;
const HEADER_START = `{"format":"${FORMAT}","version":${VERSION},"id":"`;

const headerSchema = z.object({ format: z.literal(FORMAT), version: z.unknown(), id: z.string().optional() });
const planSchema = z.object({ plan: z.array(z.string()) });
const labelSchema = z.object({ key: z.string(), digest: z.string().optional() });

interface Contents {
  id: string | undefined;
  plans: string[][];
  rows: Map<string, { row: Row; digest?: string }>;
  /** The numbers of the lines that could not be read. */
  damaged: number[];
}

function parseContents(path: string, text: string): Contents {
  const contents: Contents = { id: undefined, plans: [], rows: new Map(), damaged: [] };
  for (const [at, line] of splitLines(text).entries()) {
    if (/^\s*($|#|\/\/)/.test(line)) continue;
    const value = parseJson(line.trim());
    // Files that have been joined have a header each.
    const header = headerSchema.safeParse(value).data;
    if (header && header.version !== VERSION)
      throw new InputError(
        `${path} has results in format ${JSON.stringify(header.version)}, but this statespace reads ${VERSION}.`,
      );
    if (header) contents.id ??= header.id ?? "";
    else if (contents.id === undefined) break;
    else if (!readLine(value, contents)) contents.damaged.push(at + 1);
  }
  if (contents.id === undefined) throw new InputError(`${path} is not a file of results from "compare --out".`);
  return contents;
}

function readLine(value: unknown, { plans, rows }: Contents): boolean {
  const plan = planSchema.safeParse(value).data?.plan;
  const label = labelSchema.safeParse(value).data;
  const row = label && rowSchema.safeParse(value).data;
  if (plan) plans.push(plan);
  if (row) rows.set(label.key, { row, digest: label.digest });
  return Boolean(plan ?? row);
}

function describeDamage(path: string, damaged: readonly number[]): string[] {
  if (damaged.length === 0) return [];
  const more = damaged.length > 1 ? `, with ${countOf(damaged.length - 1, "other")}` : "";
  return [`Line ${damaged[0]} of ${path} is incomplete or damaged, and was skipped${more}.`];
}

const causes: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  ENOSPC: "the disk is full",
};

function onFile<Value>(verb: string, path: string, action: () => Value): Value {
  try {
    return action();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new InputError(`Can't ${verb} ${path}: ${causes[code ?? ""] ?? message}.`);
  }
}

/**
 * The saved rows, in the order that they were asked for. A later command's row replaces an earlier one for the same
 * run, and the rows of a file's older versions are left out.
 */
export function readResults(path: string): { rows: Row[]; warnings: string[] } {
  const { plans, rows, damaged } = parseContents(path, decodeText(onFile("read", path, () => readFileSync(path))));
  const planned = new Set(plans.flat());
  const keys = [...plans.flat(), ...[...rows.keys()].filter((key) => !planned.has(key))];
  const saved = keys.flatMap((key) => rows.get(key) ?? []);
  const digests = new Map(saved.map(({ row, digest }) => [puzzleName(row), digest]));
  const latest = new Map(
    saved
      .filter(({ row, digest }) => digest === digests.get(puzzleName(row)))
      .map(({ row }) => [JSON.stringify([puzzleName(row), row.id, row.params, row.algorithm, row.heuristic]), row]),
  );
  const missing = plans.at(-1)?.filter((key) => !rows.has(key)).length ?? 0;
  const unfinished = missing > 0 ? [`The last comparison in ${path} has ${countOf(missing, "run")} still to do.`] : [];
  return { rows: [...latest.values()], warnings: [...describeDamage(path, damaged), ...unfinished] };
}

/** A file that rows are appended to. Opening it changes nothing, so a command that is then refused leaves no trace. */
export class ResultsFile {
  readonly id: string;
  readonly warnings: string[];
  private readonly contents: Contents | undefined;
  /** How much of the file is whole lines. A kill may have left half of one after that. */
  private readonly soundBytes: number;
  private readonly lacksNewline: boolean;

  constructor(private readonly path: string) {
    if (existsSync(path) && !statSync(path).isFile()) throw new InputError(`${path} is not a file.`);
    const bytes = existsSync(path) ? onFile("read", path, () => readFileSync(path)) : Buffer.alloc(0);
    const lastLineAt = bytes.lastIndexOf("\n") + 1;
    const lastLine = decodeText(bytes.subarray(lastLineAt));
    const isCut = lastLine === "" || (lastLine.startsWith("{") && parseJson(lastLine) === undefined);
    const isNew = lastLineAt === 0 && isCut && lastLine.startsWith(HEADER_START.slice(0, lastLine.length));
    this.soundBytes = isCut ? lastLineAt : bytes.length;
    this.lacksNewline = !isCut;
    // We append UTF-8, so a file that an editor has saved in another encoding must not be accepted.
    this.contents = isNew ? undefined : parseContents(path, bytes.toString("utf8", 0, this.soundBytes));
    this.id = this.contents?.id || randomUUID();
    this.warnings = describeDamage(path, this.contents?.damaged ?? []);
  }

  rowFor({ key }: Job): Row | undefined {
    return this.contents?.rows.get(key)?.row;
  }

  begin(jobs: readonly Job[]): void {
    if (existsSync(this.path)) onFile("write", this.path, () => truncateSync(this.path, this.soundBytes));
    if (this.lacksNewline) this.write("\n");
    if (!this.contents) this.write(`${HEADER_START}${this.id}"}\n`);
    const plan = jobs.map(({ key }) => key);
    if (plan.join() !== this.contents?.plans.at(-1)?.join()) this.write(`${JSON.stringify({ plan })}\n`);
  }

  append({ key, digest, options }: Job, row: Row): void {
    this.write(`${JSON.stringify({ key, digest, options, ...row })}\n`);
  }

  private write(text: string): void {
    onFile("write", this.path, () => appendFileSync(this.path, text));
  }
}
