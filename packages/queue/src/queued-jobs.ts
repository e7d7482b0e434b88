import type { Job } from "@statespace/compare/workers";
import { type JobsOptions, type JobType, Queue, type Job as QueuedJob } from "bullmq";
import type { Redis } from "ioredis";
import { QUEUE_NAME } from "./connection.ts";

/** A row is removed as it is collected. This is for those that no coordinator comes back for. */
const UNCOLLECTED = { age: 7 * 24 * 3600 };
const JOB_OPTIONS: JobsOptions = { attempts: 3, removeOnComplete: UNCOLLECTED, removeOnFail: UNCOLLECTED };

const stages = {
  waiting: ["waiting"],
  active: ["active"],
  finished: ["completed", "failed"],
  any: ["waiting", "active", "delayed", "completed", "failed"],
} satisfies Record<string, JobType[]>;

/** One comparison's jobs on Redis. While the connection is down, ioredis holds each of these requests for ever. */
export class QueuedJobs {
  private readonly queue: Queue;

  constructor(
    private readonly connection: Redis,
    private readonly ids: ReadonlySet<string>,
  ) {
    this.queue = new Queue(QUEUE_NAME, { connection, streams: { events: { maxLen: 1 } } }).on("error", () => {});
  }

  /** The ids of those at this stage, at one moment. Of the waiting ones, the newest come first. */
  async idsAt(stage: keyof typeof stages): Promise<string[]> {
    return (await this.queue.getRanges(stages[stage], 0, -1)).filter((id) => this.ids.has(id));
  }

  read(ids: readonly string[]): Promise<(QueuedJob | undefined)[]> {
    return Promise.all(ids.map((id) => this.queue.getJob(id)));
  }

  async add(jobs: readonly [id: string, job: Job][]): Promise<void> {
    await this.queue.addBulk(jobs.map(([jobId, data]) => ({ name: "run", data, opts: { ...JOB_OPTIONS, jobId } })));
  }

  /** Redis allows this when it is full. A job that a worker has in hand stays. */
  async remove(ids: readonly string[]): Promise<void> {
    await Promise.all(ids.map((id) => this.queue.remove(id)));
    // Nothing reads the stream of events, which keeps a copy of every row. A full or restarted Redis lacks its limit.
    await this.queue.trimEvents(0);
  }

  /** Rejects as any write that needs memory would. */
  async tryWrite(): Promise<void> {
    await this.connection.set(this.queue.toKey("writable"), "", "PX", 1);
  }

  /** The database of each connected worker. Nothing, where that can't be known: some services don't list clients. */
  async workersDatabases(): Promise<number[] | undefined> {
    const workers = await this.queue.getWorkers().catch(() => undefined);
    return workers?.every(({ db }) => db !== undefined) ? workers.map(({ db }) => Number(db)) : undefined;
  }

  close(): Promise<void> {
    return this.queue.close();
  }
}
