// A batch: one question, put to each line of a file.

import type { Puzzle } from "@statespace/puzzle-kit";
import { countOf } from "@statespace/puzzle-kit/words";
import { fromBatchLine } from "@statespace/puzzle-runner/input";
import { createInstance, type Instance } from "@statespace/puzzle-runner/instance";
import type { Params } from "@statespace/puzzle-runner/params";
import type { Limits, TableCache } from "@statespace/search";
import { merged } from "@statespace/search/internal";
import type { Invocation } from "../command.ts";
import { diagnose, Exit, type ExitCode } from "../exit.ts";
import type { BatchEntry, BatchFile } from "../input/batch.ts";
import { tableCache } from "../input/table-cache.ts";
import { Interrupted, interruptibly } from "../interrupt.ts";
import { failure, JsonResult } from "../terminal/json.ts";
import { tell } from "../terminal/output.ts";
import { startProgress } from "../terminal/progress.ts";

export interface Batch {
  lines: BatchFile;
  puzzle: Puzzle;
  /** A user's puzzle file. */
  file?: string;
  /** The defaults for every line. */
  params: Params;
  heuristic?: string;
  /** For a puzzle that is slow to load. */
  limits: Limits;
  /** Prints the answer for one instance. */
  ask(instance: Instance, output: JsonResult): ExitCode;
}

/** The command line as a worker runs it again: once it has been read, the batch is handed over. */
export interface WorkerInvocation extends Invocation {
  asWorker(batch: Batch): ExitCode;
}

/** The fields that begin an entry's result. */
export function headOf({ puzzle }: Batch, entry: BatchEntry): object {
  return { id: "object" in entry ? entry.object.id : undefined, puzzle: puzzle.id };
}

/** Prints one line's result. Any answer is `done`, even "no solution". Only Ctrl-C throws. */
export function answerLine(batch: Batch, line: number, cache: TableCache): ExitCode {
  const { puzzle, heuristic } = batch;
  const entry = batch.lines.entry(line);
  const output = new JsonResult(headOf(batch, entry));
  try {
    if ("error" in entry) throw entry.error;
    const params = merged(batch.params, fromBatchLine(puzzle, entry.object));
    const exit = batch.ask(createInstance(puzzle, params, { heuristic, cache }, batch.limits), output);
    return exit === Exit.interrupted ? exit : Exit.done;
  } catch (error) {
    if (error instanceof Interrupted) throw error;
    const { message, exit } = diagnose(error, batch.file);
    output.end(failure(`${entry.place}: ${message}`));
    return exit;
  }
}

/** Keeps count of how the lines ended, for the bar and for the exit code. */
export class Tally {
  private readonly progress = startProgress();
  private exit: ExitCode = Exit.done;
  private done = 0;
  private errors = 0;

  constructor(private readonly size: number) {}

  add(exit: ExitCode): void {
    this.done++;
    if (exit === Exit.done) return;
    this.errors++;
    if (this.exit !== Exit.fault) this.exit = exit;
  }

  showProgress(): void {
    this.progress.update(`${this.done} of ${this.size} done`, this.done / this.size);
  }

  finish(): ExitCode {
    if (this.size === 0) tell("The batch is empty.");
    if (this.errors > 0) tell(`${this.errors} of ${countOf(this.size, "line")} gave an error.`);
    return this.exit;
  }
}

export function answerInTurn(batch: Batch): ExitCode {
  const cache = tableCache();
  const tally = new Tally(batch.lines.size);
  interruptibly(() => {
    for (let line = 0; line < batch.lines.size; line++) {
      tally.showProgress();
      const exit = answerLine(batch, line, cache);
      if (exit === Exit.interrupted) throw new Interrupted();
      tally.add(exit);
    }
  });
  return tally.finish();
}
