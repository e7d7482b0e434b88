import { hostname } from "node:os";
import { catalog } from "@statespace/catalog";
import { Tinypool } from "tinypool";
import { version } from "../../../../package.json";
import { errorRow, type Row, type Run } from "../runs/row.ts";
import { checkedRow } from "../runs/schema.ts";
import { digestOf } from "./file-digest.ts";
import type { Executor, Job } from "./job.ts";
import { culprit, type Supervision } from "./supervise.ts";
import { type Assignment, type Ending, workerFile } from "./thread-messages.ts";
import { unlessAborted } from "./unless-aborted.ts";

const overruns = {
  time: (run: Run) => `${culprit(run)} did not return in time, so the run was ended from outside.`,
  memory: () => "The run took more memory than it may, so it was ended from outside.",
};

/** Does jobs on this machine. It runs the built-in puzzles and algorithms, and `files`, whatever a job may name. */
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
    const found = this.sourcesOf(job);
    const ending: Ending =
      "source" in found
        ? await this.processes.run({ ...found, job, sharers: this.size } satisfies Supervision, {
            channel: { postMessage: ({ notice }) => typeof notice === "string" && this.onNotice(notice) },
          })
        : found;
    return { ...rowFor(job, ending), machine: this.machine };
  }

  async close(): Promise<void> {
    // It rejects if a process had died already.
    await this.processes.destroy().catch(() => {});
  }

  /** Where the job's puzzle and algorithm are on this machine, or why it can't be done here. */
  private sourcesOf({ run, digest, algorithmDigest, version: wanted }: Job): Assignment | Ending {
    const { puzzle, file, algorithmFile } = run;
    if (wanted !== version)
      return this.refuse(`has statespace ${version}, but this run was planned by version ${wanted}`);
    if (file === undefined && !Object.hasOwn(catalog, puzzle)) return this.refuse(`has no built-in puzzle ${puzzle}`);
    const source = file === undefined ? puzzle : this.copyOf(file, digest);
    if (typeof source !== "string") return source;
    const algorithmSource = algorithmFile === undefined ? undefined : this.copyOf(algorithmFile, algorithmDigest);
    return typeof algorithmSource === "object" ? algorithmSource : { source, algorithmSource };
  }

  private copyOf(file: string, digest: string | undefined): string | Ending {
    const namesakes = this.files.filter((own) => lastPart(own) === lastPart(file));
    const same = [...namesakes.filter((own) => own === file), ...namesakes].find((own) => hasDigest(own, digest));
    if (same) return same;
    return this.refuse(namesakes.length > 0 ? `has a different version of ${file}` : `was not started with ${file}`);
  }

  private refuse(why: string): Ending {
    return { kind: "fault", message: `The worker on ${this.machine} ${why}.` };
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
  return { ...run, status: "stopped", reason: ending.limit, warning: overruns[ending.limit](run), stats: ending.stats };
}

export const PROCESS_DIED = "The process that did this run died. The usual cause is a lack of memory.";

export function localExecutor(size: number): Executor {
  return async (jobs, { signal, onRow, onNotice }) => {
    const lanes = Math.min(size, jobs.length);
    const files = jobs.flatMap(({ run }) => [run.file ?? [], run.algorithmFile ?? []].flat());
    const pool = new Pool(lanes, [...new Set(files)], onNotice);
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
