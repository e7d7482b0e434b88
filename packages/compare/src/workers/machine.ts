// What this process may use of the machine, which in a container is less than the host has.
import { readFileSync } from "node:fs";
import { availableParallelism, totalmem } from "node:os";
import { join } from "node:path/posix";
import { InputError } from "@statespace/puzzle-kit";

const MB = 2 ** 20;
const SHARE_FOR_RUNS = 0.7;
/** With less than this for each, runs would stop for memory only because so many go at once. */
const LEAST_FOR_A_RUN = 512 * MB;
const MOST_JOBS = 1024;

/** The bytes that all the runs together may take. */
export function memoryForRuns(): number {
  return Math.min(totalmem(), process.constrainedMemory() || Infinity) * SHARE_FOR_RUNS;
}

/** How many runs go at once. Unless the user says, one for each core that there is time and memory for. */
export function jobCount(asked = usualJobCount()): number {
  if (Number.isInteger(asked) && asked >= 1 && asked <= MOST_JOBS) return asked;
  throw new InputError(`jobs must be a whole number from 1 to ${MOST_JOBS}, not ${asked}.`, { parameter: "jobs" });
}

function usualJobCount(): number {
  const most = Math.min(availableParallelism(), cpuQuota(), memoryForRuns() / LEAST_FOR_A_RUN, MOST_JOBS);
  return Math.max(1, Math.floor(most));
}

/**
 * How many cores' worth of time Linux allows this process: the least quota of its control group and those above it, or
 * Infinity. Node's official builds of version 20 leave this out of `availableParallelism`.
 */
function cpuQuota(): number {
  const read = (...parts: string[]): string => {
    try {
      return readFileSync(join(...parts), "utf8");
    } catch {
      return "";
    }
  };
  const groups = read("/proc/self/cgroup").matchAll(/^\d+:(|(?:.*,)?cpu(?:,.*)?):(\/.*)$/gm);
  const quotas = [...groups].flatMap(([, controllers, group]) =>
    group.split("/").map((_, depth, names) => {
      const file = (name: string): string =>
        read("/sys/fs/cgroup", controllers && "cpu", ...names.slice(0, depth + 1), name);
      // Version 2 names no controller, and has both figures in one file. "max" and -1 mean that there is no quota.
      const [quota, period] = controllers
        ? [file("cpu.cfs_quota_us"), file("cpu.cfs_period_us")]
        : file("cpu.max").split(" ");
      return Number(quota) / Number(period);
    }),
  );
  return Math.min(...quotas.filter((quota) => quota > 0));
}
