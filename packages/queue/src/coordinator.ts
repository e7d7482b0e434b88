import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { checkedRow, errorRow } from "@statespace/compare/runs";
import { type Executor, type Job, type Session, unlessAborted } from "@statespace/compare/workers";
import { InputError } from "@statespace/puzzle-kit";
import type { Redis } from "ioredis";
import { type Address, connect } from "./connection.ts";
import { QueuedJobs } from "./queued-jobs.ts";
import { causeOf, type Refusal, refusalNotice, refusalOf } from "./redis-errors.ts";
import type { Timings } from "./timings.ts";

/** How many of a comparison's jobs Redis holds, besides those that workers have in hand. */
export const WIDEST_WINDOW = 1000;
const BATCH = 500;
const POLLS_BETWEEN_HEADCOUNTS = 8;
const TIDY_MS = 3000;

export function queueExecutor(address: Address, timings: Timings): Executor {
  return async (jobs, session) => {
    const connection = await connect(address, session.onNotice);
    const coordinator = new Coordinator(connection, jobs, session, address, timings);
    try {
      await coordinator.run();
    } finally {
      await unlessAborted(coordinator.tidy(), AbortSignal.timeout(TIDY_MS)).catch(() => {});
      connection.disconnect();
    }
  };
}

/**
 * Polls, where it could listen: an event is missed during a restart or a lost connection, but a finished job stays.
 * Each poll asks Redis which jobs it holds, so resuming and replacing lost jobs are the same as starting.
 */
class Coordinator {
  private readonly queued: QueuedJobs;
  /** The jobs whose rows are yet to be collected, by ids that differ between comparisons and survive resuming. */
  private readonly pending: Map<string, Job>;
  /** Halves while Redis is full, and then widens by one at each poll. */
  private window = WIDEST_WINDOW;
  private hasWorkers = true;
  /** When Redis last accepted a write, or gave up a row or a job. */
  private progressAt = performance.now();
  private readonly toldRefusals = new Set<Refusal>();

  constructor(
    connection: Redis,
    jobs: readonly Job[],
    private readonly session: Session,
    private readonly address: Address,
    private readonly timings: Timings,
  ) {
    const prefix = session.resumeId?.replaceAll(":", "") ?? randomUUID();
    this.pending = new Map(jobs.map((job) => [`${prefix}-${job.key}`, job]));
    this.queued = new QueuedJobs(connection, new Set(this.pending.keys()));
  }

  async run(): Promise<void> {
    for (let polls = 0; ; polls++) {
      // Collecting comes first: it works on a full Redis, and makes room.
      await this.refusalTo(this.collect());
      if (this.pending.size === 0) return;
      if ((await this.refusalTo(this.fillWindow())) === "OOM") await this.refusalTo(this.narrowWindow());
      if (polls % POLLS_BETWEEN_HEADCOUNTS === 0) await this.countWorkers();
      await unlessAborted(sleep(this.timings.pollMs), this.session.signal);
    }
  }

  /** Jobs stay for a comparison that can be resumed. Nobody could collect those of any other. */
  async tidy(): Promise<void> {
    await this.queued.remove(this.session.resumeId === undefined ? await this.queued.idsAt("any") : []);
    await this.queued.close();
  }

  private async collect(): Promise<void> {
    const finished = await this.ask(this.queued.idsAt("finished"));
    for (let at = 0; at < finished.length; at += BATCH) await this.take(finished.slice(at, at + BATCH));
  }

  /** Rows are saved before their jobs are removed, so a kill between the two loses nothing. */
  private async take(ids: readonly string[]): Promise<void> {
    const finished = await this.ask(this.queued.read(ids));
    for (const [at, id] of ids.entries()) {
      const [job, done] = [this.pending.get(id), finished[at]];
      if (!job || !done) continue;
      const { returnvalue, failedReason } = done;
      this.session.onRow(job, returnvalue ? checkedRow(job.run, returnvalue) : errorRow(job.run, `${failedReason}`));
      this.pending.delete(id);
      this.progressAt = performance.now();
    }
    await this.ask(this.queued.remove(ids));
  }

  private async fillWindow(): Promise<void> {
    // If the last job that was added filled Redis, only the workers would be refused.
    await this.ask(this.queued.tryWrite());
    const held = new Set(await this.ask(this.queued.idsAt("any")));
    const room = this.window + (await this.ask(this.queued.idsAt("active"))).length - held.size;
    const next: [string, Job][] = [];
    for (const [id, job] of this.pending) {
      if (next.length >= room) break;
      if (!held.has(id)) next.push([id, job]);
    }
    for (let at = 0; at < next.length; at += BATCH) await this.ask(this.queued.add(next.slice(at, at + BATCH)));
    this.window = Math.min(this.window + 1, WIDEST_WINDOW);
    this.progressAt = performance.now();
  }

  /** A worker can't take a job from a full Redis, so the newer half of those that wait are taken back. */
  private async narrowWindow(): Promise<void> {
    const newestFirst = await this.ask(this.queued.idsAt("waiting"));
    const withdrawn = newestFirst.slice(0, Math.min(newestFirst.length >> 1, BATCH));
    this.window = Math.max(1, Math.min(this.window, newestFirst.length - withdrawn.length));
    await this.ask(this.queued.remove(withdrawn));
    if (withdrawn.length > 0) this.progressAt = performance.now();
  }

  /** Why Redis refused this step, if it did. It may refuse writes for as long as it may be away. */
  private async refusalTo(step: Promise<void>): Promise<Refusal | undefined> {
    try {
      await step;
      return undefined;
    } catch (error) {
      const refusal = refusalOf(error);
      if (!refusal) throw error;
      if (performance.now() - this.progressAt > this.timings.outageMs) throw this.failure(error);
      if (!this.toldRefusals.has(refusal)) this.session.onNotice(refusalNotice(refusal, this.address.name));
      this.toldRefusals.add(refusal);
      return refusal;
    }
  }

  private async countWorkers(): Promise<void> {
    const databases = await this.ask(this.queued.workersDatabases());
    const hasWorkers = databases?.includes(this.address.options.db ?? 0) ?? true;
    if (hasWorkers === this.hasWorkers) return;
    this.hasWorkers = hasWorkers;
    const elsewhere = databases?.length ? `, though one uses its database ${databases[0]}` : "";
    this.session.onNotice(
      hasWorkers
        ? "A worker is connected."
        : `No worker is connected to ${this.address.name}${elsewhere}. Waiting for "statespace worker" with the same --queue.`,
    );
  }

  /** Gives up at the signal, or after an outage. A refusal is thrown as it came. */
  private async ask<Reply>(reply: Promise<Reply>): Promise<Reply> {
    const { signal } = this.session;
    const { outageMs } = this.timings;
    let timer: NodeJS.Timeout | undefined;
    const overdue = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Error(`no answer came in ${outageMs / 1000} seconds`)), outageMs);
    });
    try {
      return await unlessAborted(Promise.race([reply, overdue]), signal);
    } catch (error) {
      signal?.throwIfAborted();
      throw refusalOf(error) ? error : this.failure(error);
    } finally {
      clearTimeout(timer);
    }
  }

  private failure(error: unknown): InputError {
    const { name, options } = this.address;
    const advice =
      this.session.resumeId === undefined ? "" : " The rows so far are saved, and the same command goes on from them.";
    return new InputError(`Redis at ${name} failed: ${causeOf(error, options.password)}.${advice}`, {
      parameter: "queue",
    });
  }
}
