import type { AlgorithmId } from "@statespace/search";
import { type Comparison, summarize } from "./analysis/comparison.ts";
import type { Selection } from "./plan/cases.ts";
import { type PlanOptions, planJobs } from "./plan/jobs.ts";
import { type Part, tour } from "./plan/parts.ts";
import { ResultsFile } from "./results/results-file.ts";
import { withOptions } from "./runs/options.ts";
import { errorRow, type Row } from "./runs/row.ts";
import type { Executor, Job } from "./workers/job.ts";
import { jobCount } from "./workers/machine.ts";
import { localExecutor } from "./workers/pool.ts";

const DEFAULT_TIMEOUT_MS = 10_000;
// With no puzzle named, a comparison is a tour of the built-in ones. It should be short, though some presets are beyond
// some algorithms.
const TOUR_TIMEOUT_MS = 1000;

export interface CompareOptions<Name extends string = AlgorithmId> extends PlanOptions<Name> {
  /** Ids, paths or selections. The default is the first, middle and last presets of each built-in puzzle. */
  puzzles?: readonly (string | Selection)[];
  /** How many runs go at once on this machine. The default is one for each core that it has time and memory for. */
  jobs?: number;
  /** Does the runs elsewhere: pass what `redisQueue` in `statespace/queue` returns. Its own shape may change. */
  executor?: Executor;
  /** A file that each row is appended to. Runs that it already holds are not done again. */
  out?: string;
  /** Called before the first run and after each. */
  onProgress?(progress: { done: number; total: number }): void;
  /** Such as that rows were reused, or that a table is being built. */
  onNotice?(message: string): void;
}

/** Without `parts`, it makes the tour. */
export async function compareParts(
  parts: readonly Part[] | undefined,
  options: Omit<CompareOptions<string>, "puzzles">,
): Promise<Comparison> {
  const { signal, onProgress, onNotice = () => {} } = options;
  const executor = options.executor ?? localExecutor(jobCount(options.jobs));
  const file = options.out === undefined ? undefined : new ResultsFile(options.out);
  const timeoutMs = options.timeoutMs ?? (parts === undefined ? TOUR_TIMEOUT_MS : DEFAULT_TIMEOUT_MS);
  const planned = await planJobs(parts ?? (await tour()), { ...options, timeoutMs }, onNotice);
  const jobs = [...new Map(planned.map((job) => [job.key, job])).values()];

  const rows = new Map<string, Row>();
  for (const job of jobs) {
    const saved = file?.rowFor(job);
    if (saved && isSettled(saved)) rows.set(job.key, saved);
  }
  file?.begin(jobs);
  for (const warning of file?.warnings ?? []) onNotice(warning);
  if (rows.size > 0) onNotice(`${options.out} already has ${rows.size} of the ${jobs.length} rows.`);
  onProgress?.({ done: rows.size, total: jobs.length });

  const onRow = (job: Job, row: Row): void => {
    file?.append(job, row);
    rows.set(job.key, withOptions(row, job.options));
    onProgress?.({ done: rows.size, total: jobs.length });
  };
  for (const job of jobs) if (job.fault !== undefined && !rows.has(job.key)) onRow(job, errorRow(job.run, job.fault));
  const waiting = jobs.filter(({ key }) => !rows.has(key));
  if (waiting.length > 0) await executor(waiting, { resumeId: file?.id, signal, onRow, onNotice });
  return summarize(planned.map(({ key }) => rows.get(key) as Row));
}

/**
 * Whether a saved row stands, or its run is tried again. The cause of an error may lie outside the job, as a worker's
 * missing file does. So may a lack of memory that the user didn't ask for: another machine, or fewer jobs, gives more.
 */
function isSettled({ status, reason, options }: Row): boolean {
  return status !== "error" && (reason !== "memory" || options?.maxMemoryMb !== undefined);
}
