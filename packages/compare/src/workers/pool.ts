import { hostname } from "node:os";
import { catalog } from "@statespace/catalog";
import { Tinypool } from "tinypool";
import { version } from "../../../../package.json";
import { errorRow, type Row } from "../runs/row.ts";
import { checkedRow } from "../runs/schema.ts";
import { digestOf } from "./file-digest.ts";
import type { Executor, Job } from "./job.ts";
import type { Supervision } from "./supervise.ts";
import { type Ending, workerFile } from "./thread-messages.ts";
import { unlessAborted } from "./unless-aborted.ts";

const overruns = {
  time: "The puzzle's code did not return in time, so the run was ended from outside.",
  memory: "The run took more memory than it may, so it was ended from outside.",
};

/** Does jobs on this machine. It runs the built-in puzzles and `files`, whatever a job may name. */
export class Pool {
  private readonly processes: Tinypool;
  private readonly machine = process.env.STATESPACE_MACHINE || hostname();

  constructor(
    private readonly size: number,
    private readonly files: readonly string[],
    private readonly onNotice: (message: string) => void,
  ) {
    this.processes = new Tinypool({
      filename: workerFile("process").href,
      runtime: "child_process",
      minThreads: size,
      maxThreads: size,
      execArgv: [],
      // Unless it is given one, tinypool starts its processes with an empty environment.
      env: process.env as Record<string, string>,
    });
    // A process that dies while idle is replaced, and has cost nothing.
    this.processes.on("error", () => {});
  }

  /** Rejects only if the process that had the job died. */
  async run(job: Job): Promise<Row> {
    const found = this.sourceOf(job);
    const ending: Ending =
      typeof found === "string"
        ? await this.processes.run({ source: found, job, sharers: this.size } satisfies Supervision, {
            channel: { postMessage: ({ notice }) => typeof notice === "string" && this.onNotice(notice) },
          })
        : found;
    return { ...rowFor(job, ending), machine: this.machine };
  }

  async close(): Promise<void> {
    // It rejects if a process had died already.
    await this.processes.destroy().catch(() => {});
  }

  private sourceOf({ run: { puzzle, file }, digest, version: wanted }: Job): string | Ending {
    const refuse = (why: string): Ending => ({ kind: "fault", message: `The worker on ${this.machine} ${why}.` });
    if (wanted !== version) return refuse(`has statespace ${version}, but this run was planned by version ${wanted}`);
    if (file === undefined) return Object.hasOwn(catalog, puzzle) ? puzzle : refuse(`has no built-in puzzle ${puzzle}`);
    const namesakes = this.files.filter((own) => lastPart(own) === lastPart(file));
    const same = [...namesakes.filter((own) => own === file), ...namesakes].find((own) => hasDigest(own, digest));
    if (same) return same;
    return refuse(namesakes.length > 0 ? `has a different version of ${file}` : `was not started with ${file}`);
  }
}

/** The path may be another system's. */
function lastPart(path: string): string | undefined {
  return path.split(/[\\/]/).at(-1);
}

function hasDigest(file: string, digest: string | undefined): boolean {
  try {
    return digestOf(file) === digest;
  } catch {
    return false;
  }
}

function rowFor({ run }: Job, ending: Ending): Row {
  if (ending.kind === "done") return checkedRow(run, ending.row);
  if (ending.kind === "fault") return errorRow(run, ending.message);
  return { ...run, status: "stopped", reason: ending.limit, warning: overruns[ending.limit], stats: ending.stats };
}

export const PROCESS_DIED = "The process that did this run died. The usual cause is a lack of memory.";

export function localExecutor(size: number): Executor {
  return async (jobs, { signal, onRow, onNotice }) => {
    const lanes = Math.min(size, jobs.length);
    const pool = new Pool(lanes, [...new Set(jobs.flatMap(({ run }) => run.file ?? []))], onNotice);
    const waiting = jobs.values();
    let isOver = false;
    const lane = async (): Promise<void> => {
      for (const job of waiting) {
        const row = await pool.run(job).catch(() => errorRow(job.run, PROCESS_DIED));
        if (isOver) return;
        onRow(job, row);
      }
    };
    try {
      await unlessAborted(Promise.all(Array.from({ length: lanes }, lane)), signal);
    } finally {
      isOver = true;
      await pool.close();
    }
  };
}
