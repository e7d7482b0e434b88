import { isUtf8 } from "node:buffer";
import { randomUUID } from "node:crypto";
import { appendFileSync, closeSync, existsSync, openSync, readFileSync, statSync, writeSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { InputError } from "@statespace/puzzle-kit";
import { withOptions } from "../runs/options.ts";
import type { Row } from "../runs/row.ts";
import type { Job } from "../workers/job.ts";
import { type Contents, HEADER_START, isHalfWritten, parseContents, wholeLines } from "./contents.ts";
import { onFile } from "./file-errors.ts";

/**
 * A file that rows are appended to. Opening it changes nothing, so a command that is then refused leaves no trace.
 *
 * Several commands may have it open. Each line is one append, which the system keeps whole, and the file is never
 * shortened. So there is no lock, which would turn a second command away, and outlive a killed one.
 */
export class ResultsFile {
  private contents: Contents | undefined;

  constructor(private readonly path: string) {
    if (existsSync(path) && !statSync(path).isFile())
      throw new InputError(`${path} is not a file.`, { parameter: "out" });
    this.contents = this.load();
  }

  /** The same for every command that has begun on this file. */
  get id(): string | undefined {
    return this.contents?.id || undefined;
  }

  get warnings(): readonly string[] {
    return this.contents?.warnings ?? [];
  }

  rowFor({ key }: Job): Row | undefined {
    return this.contents?.rows.get(key)?.row;
  }

  begin(jobs: readonly Job[]): void {
    if (existsSync(this.path)) onFile("write", this.path, () => finishLastLine(this.path));
    if (!this.contents) {
      // Another command may have begun since this one opened the file, and then its header is the one that counts.
      if (!this.load()) this.write(`${HEADER_START}${randomUUID()}"}`);
      this.contents = this.load();
    }
    const plan = jobs.map(({ key }) => key);
    if (plan.join() !== this.contents?.plans.at(-1)?.join()) this.write(JSON.stringify({ plan }));
  }

  /** A run that was tried again may give the very row that it gave before, and that is saved once. */
  append(job: Job, row: Row): void {
    const { key, digest, algorithmDigest, options } = job;
    const saved = this.rowFor(job);
    if (saved && isDeepStrictEqual(saved, JSON.parse(JSON.stringify(withOptions(row, options))))) return;
    this.write(JSON.stringify({ key, digest, algorithmDigest, options, ...row }));
  }

  /** Nothing, if not even the header has been written. */
  private load(): Contents | undefined {
    const { path } = this;
    const bytes = existsSync(path) ? onFile("read", path, () => readFileSync(path)) : Buffer.alloc(0);
    const whole = wholeLines(bytes);
    const rest = bytes.subarray(whole.length).toString().trim();
    if (whole.toString().trim() === "" && rest.startsWith(HEADER_START.slice(0, rest.length))) return undefined;
    const contents = parseContents(path, whole);
    // UTF-16 with no byte-order mark is valid UTF-8, but has a zero in its first character.
    if (isUtf8(whole) && !whole.subarray(0, 2).includes(0)) return contents;
    throw new InputError(`Rows are added to ${path} as UTF-8, but it has another encoding. Save it as UTF-8 first.`, {
      parameter: "out",
    });
  }

  private write(line: string): void {
    onFile("write", this.path, () => appendFileSync(this.path, `${line}\n`));
  }
}

/** Ends a last line that has no end. If it is only half written, it becomes spaces before the next line. */
function finishLastLine(path: string): void {
  const before = readFileSync(path);
  const start = before.lastIndexOf("\n") + 1;
  if (before.subarray(start).toString().trim() === "") return;
  // If another command is in the middle of writing that line, this waits for it, and the line is then whole.
  appendFileSync(path, "\n");
  const after = readFileSync(path);
  const line = after.subarray(start, after.indexOf("\n", start) + 1);
  if (!isHalfWritten(line)) return;
  const descriptor = openSync(path, "r+");
  try {
    writeSync(descriptor, " ".repeat(line.length), start);
  } finally {
    closeSync(descriptor);
  }
}
