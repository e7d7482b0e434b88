import type { Row, Run, RunOptions } from "../runs/row.ts";

/** One run as plain data. It names its puzzle and its algorithm, and never carries code. */
export interface Job {
  /** A hash of all the rest: jobs with the same key give the same row, but for its times. */
  key: string;
  /** The version of statespace that planned it. */
  version: string;
  /** For a puzzle from a file: the hash of that file and of those that it imports. */
  digest?: string;
  /** The same for an algorithm from a file. */
  algorithmDigest?: string;
  run: Run;
  options: RunOptions & { timeoutMs: number };
}

export interface Session {
  /** The same after a restart with the same results file. Without such a file, there is none. */
  resumeId?: string;
  signal?: AbortSignal;
  /** Called once for each job. When it returns, the row is safe. */
  onRow(job: Job, row: Row): void;
  onNotice(message: string): void;
}

/** Where the runs are done. It rejects with the signal's reason if that fires. */
export type Executor = (jobs: readonly Job[], session: Session) => Promise<void>;
