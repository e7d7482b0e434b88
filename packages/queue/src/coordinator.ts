import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { checkedRow, errorRow } from "@statespace/compare/runs";
import { type Executor, type Job, type Session, unlessAborted } from "@statespace/compare/workers";
import { InputError } from "@statespace/puzzle-kit";
import { type JobsOptions, Queue } from "bullmq";
import { type Address, causeOf, connect, QUEUE_NAME } from "./connection.ts";
import type { Timings } from "./timings.ts";

const BATCH = 500;
const POLLS_BETWEEN_HEADCOUNTS = 8;
const TIDY_MS = 3000;
/** A row is removed as it is collected. This is for those that no coordinator comes back for. */
const UNCOLLECTED = { age: 7 * 24 * 3600 };
const JOB_OPTIONS: JobsOptions = { attempts: 3, removeOnComplete: UNCOLLECTED, removeOnFail: UNCOLLECTED };

export function queueExecutor(address: Address, timings: Timings): Executor {
  return async (jobs, session) => {
    const connection = await connect(address, session.onNotice);
    // Nothing reads the stream of events, which would keep a copy of every row.
    const queue = new Queue(QUEUE_NAME, { connection, streams: { events: { maxLen: 1 } } });
    queue.on("error", () => {});
    const coordinator = new Coordinator(queue, jobs, session, address, timings);
    try {
      await coordinator.run();
    } finally {
      await unlessAborted(coordinator.tidy(), AbortSignal.timeout(TIDY_MS)).catch(() => {});
      connection.disconnect();
    }
  };
}

/** Polls, where it could listen: an event is missed during a restart or a lost connection, but a finished job stays. */
class Coordinator {
  /** By job id. Ids differ between comparisons, and are the same when one is resumed. */
  private readonly pending: Map<string, Job>;
  private hasWorkers = true;

  constructor(
    private readonly queue: Queue,
    jobs: readonly Job[],
    private readonly session: Session,
    private readonly address: Address,
    private readonly timings: Timings,
  ) {
    const prefix = session.resumeId?.replaceAll(":", "") ?? randomUUID();
    this.pending = new Map(jobs.map((job) => [`${prefix}-${job.key}`, job]));
  }

  async run(): Promise<void> {
    await this.submit();
    for (let polls = 0; ; polls++) {
      const isIdle = (await this.ask(this.queue.getJobCountByTypes("waiting", "active", "delayed"))) === 0;
      await this.collect();
      if (this.pending.size === 0) return;
      // Jobs that are neither to do nor done were lost, as when Redis restarts without saving.
      if (isIdle) await this.submit();
      if (polls % POLLS_BETWEEN_HEADCOUNTS === 0) await this.countWorkers();
      await unlessAborted(sleep(this.timings.pollMs), this.session.signal);
    }
  }

  /** Jobs stay for a comparison that can be resumed. Nobody could collect those of any other. */
  async tidy(): Promise<void> {
    if (this.session.resumeId === undefined)
      await Promise.all([...this.pending.keys()].map((id) => this.queue.remove(id)));
    await this.queue.trimEvents(0);
    await this.queue.close();
  }

  /** BullMQ ignores a job whose id it has already. */
  private async submit(): Promise<void> {
    const all = Array.from(this.pending, ([jobId, data]) => ({ name: "run", data, opts: { ...JOB_OPTIONS, jobId } }));
    for (let at = 0; at < all.length; at += BATCH) await this.ask(this.queue.addBulk(all.slice(at, at + BATCH)));
  }

  private async collect(): Promise<void> {
    const finished = await this.ask(this.queue.getRanges(["completed", "failed"], 0, -1));
    const ours = finished.filter((id) => this.pending.has(id));
    for (let at = 0; at < ours.length; at += BATCH) await this.take(ours.slice(at, at + BATCH));
  }

  /** Rows are saved before their jobs are removed, so a kill between the two loses nothing. */
  private async take(ids: readonly string[]): Promise<void> {
    const finished = await this.ask(Promise.all(ids.map((id) => this.queue.getJob(id))));
    for (const [at, id] of ids.entries()) {
      const [job, done] = [this.pending.get(id), finished[at]];
      if (!job || !done) continue;
      const { returnvalue, failedReason } = done;
      this.session.onRow(job, returnvalue ? checkedRow(job.run, returnvalue) : errorRow(job.run, `${failedReason}`));
      this.pending.delete(id);
    }
    await this.ask(Promise.all(ids.map((id) => this.queue.remove(id))));
  }

  private async countWorkers(): Promise<void> {
    // Some hosted services forbid the listing of clients, which is no reason to stop.
    const hasWorkers = (await this.ask(this.queue.getWorkersCount().catch(() => 1))) > 0;
    if (hasWorkers === this.hasWorkers) return;
    this.hasWorkers = hasWorkers;
    this.session.onNotice(
      hasWorkers
        ? "A worker is connected."
        : `No worker is connected to ${this.address.name}. Waiting for "statespace worker" with the same --queue.`,
    );
  }

  /** While the connection is down, ioredis holds a command for ever. */
  private async ask<Reply>(reply: Promise<Reply>): Promise<Reply> {
    const { signal, resumeId } = this.session;
    const { outageMs } = this.timings;
    let timer: NodeJS.Timeout | undefined;
    const overdue = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Error(`no answer came in ${outageMs / 1000} seconds`)), outageMs);
    });
    try {
      return await unlessAborted(Promise.race([reply, overdue]), signal);
    } catch (error) {
      signal?.throwIfAborted();
      const advice =
        resumeId === undefined ? "" : " The rows so far are saved, and the same command goes on from them.";
      throw new InputError(`Redis at ${this.address.name} failed: ${causeOf(error, this.address)}.${advice}`);
    } finally {
      clearTimeout(timer);
    }
  }
}
