import { setTimeout as sleep } from "node:timers/promises";
import type { Row } from "@statespace/compare";
import { checkLoads } from "@statespace/compare/plan";
import { optionsSchema, runSchema } from "@statespace/compare/runs";
import { jobCount, Pool, PROCESS_DIED, unlessAborted } from "@statespace/compare/workers";
import { type Job as QueuedJob, UnrecoverableError, WaitingError, Worker } from "bullmq";
import * as z from "zod";
import { connect, parseAddress, QUEUE_NAME } from "./connection.ts";
import { causeOf, refusalNotice, refusalOf } from "./redis-errors.ts";
import type { Timings } from "./timings.ts";

export interface WorkerOptions {
  /** The files of puzzles and algorithms that it may run, besides the built-in ones. */
  files?: readonly string[];
  /** How many runs go at once. The default is one for each core that it has time and memory for. */
  jobs?: number;
  /** Stops it. The runs in hand go back on the queue. */
  signal?: AbortSignal;
  /** Called as each run finishes. If `files` has algorithms, `algorithm` may be the id of one. */
  onRow?(row: Row): void;
  /** Such as that it is ready, or that the connection is lost. */
  onNotice?(message: string): void;
}

/** How many workers may be killed with one run in hand before that run is given up as the cause. */
const MOST_STALLS = 5;
const CLOSE_MS = 3000;

const jobSchema = z.object({
  key: z.string(),
  version: z.string(),
  digest: z.string().optional(),
  algorithmDigest: z.string().optional(),
  run: runSchema,
  options: optionsSchema,
});

export async function work(url: string, options: WorkerOptions, timings: Timings): Promise<void> {
  const { files = [], signal, onRow, onNotice = () => {} } = options;
  const address = parseAddress(url);
  const concurrency = jobCount(options.jobs);
  for (const file of files) await checkLoads(file);
  const connection = await connect(address, onNotice);
  const pool = new Pool(concurrency, files, onNotice);

  // The searches run in the pool's processes, so however long they take, this one is free to renew its locks.
  const perform = async (queued: QueuedJob, token?: string): Promise<Row> => {
    const job = jobSchema.safeParse(queued.data).data;
    if (!job)
      throw new UnrecoverableError("A worker could not read this run. It may have another version of statespace.");
    try {
      return (await unlessAborted(pool.run(job), signal)) as Row;
    } catch {
      if (!signal?.aborted) throw new Error(PROCESS_DIED);
      await queued.moveToWait(token);
      throw new WaitingError();
    }
  };
  const worker = new Worker(QUEUE_NAME, perform, {
    connection,
    concurrency,
    lockDuration: timings.lockMs,
    lockRenewTime: timings.lockMs / 4,
    stalledInterval: timings.stallCheckMs,
    maxStalledCount: MOST_STALLS,
    runRetryDelay: timings.retryMs,
  });
  worker.on("completed", (_, row) => onRow?.(row));
  restAfterErrors(worker, timings.retryMs);
  // Each trouble is told once, until the worker gets a run again.
  const told = new Set<string>();
  worker.on("active", () => told.clear());
  worker.on("error", (error) => {
    const refusal = refusalOf(error);
    // The loss of the connection has been told already, and each try at it is an error too.
    if (signal?.aborted || (!refusal && connection.status !== "ready")) return;
    const notice = refusal ? refusalNotice(refusal, address.name) : `${causeOf(error, address.options.password)}.`;
    if (!told.has(notice)) onNotice(notice);
    told.add(notice);
  });
  try {
    await unlessAborted(worker.waitUntilReady(), signal);
    onNotice(`Waiting for runs from ${address.name}, to do ${concurrency} at a time.`);
    await unlessAborted(new Promise(() => {}), signal);
  } catch (error) {
    if (!signal?.aborted) throw error;
  } finally {
    await unlessAborted(worker.close(connection.status !== "ready"), AbortSignal.timeout(CLOSE_MS)).catch(() => {});
    connection.disconnect();
    await pool.close();
  }
}

/** BullMQ asks for a job again at once if Redis answers with an error, and would do so without end. */
function restAfterErrors(worker: Worker, restMs: number): void {
  worker.on("error", async () => {
    if (worker.isPaused()) return;
    await worker.pause(true);
    await sleep(restMs, undefined, { ref: false });
    await worker.resume();
  });
}
