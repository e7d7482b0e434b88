import type { CompareOptions } from "@statespace/compare";
import { parseAddress } from "./connection.ts";
import { queueExecutor } from "./coordinator.ts";
import { usualTimings } from "./timings.ts";
import { type WorkerOptions, work } from "./worker.ts";

export type { WorkerOptions };

/** An `executor` for `compare` that puts the runs on the Redis at `url`, for workers to do. */
export function redisQueue(url: string): NonNullable<CompareOptions["executor"]> {
  return queueExecutor(parseAddress(url), usualTimings);
}

/** Does the runs that comparisons put on the Redis at `url`, until `signal` fires. */
export function runWorker(url: string, options: WorkerOptions = {}): Promise<void> {
  return work(url, options, usualTimings);
}
