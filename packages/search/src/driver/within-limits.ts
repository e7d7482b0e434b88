import type { Limits } from "../options.ts";
import { emptyStats, type Stopped } from "../result.ts";
import { LimitReached } from "../storage/allocate.ts";
import { checkOptions } from "./check-options.ts";
import { MemoryGuard } from "./memory-guard.ts";

const CALLS_BETWEEN_LOOKS = 256;
const MEMORY_CHECK_MS = 10;

/**
 * Holds work that is no search, such as reading a large instance, to the limits on time and memory. The work must call
 * `checkLimits` often, which costs little. Nothing is returned if it ran to its end.
 */
export function withinLimits(limits: Limits, work: (checkLimits: () => void) => void): Stopped | undefined {
  checkOptions(limits);
  const began = performance.now();
  const memory = new MemoryGuard(limits.maxMemoryMb);
  let memoryCheckDue = MEMORY_CHECK_MS;
  let calls = 0;
  try {
    work(() => {
      if (++calls % CALLS_BETWEEN_LOOKS !== 0) return;
      const now = performance.now() - began;
      if (limits.signal?.aborted) throw new LimitReached("aborted");
      if (now >= (limits.timeoutMs ?? Infinity)) throw new LimitReached("time");
      if (now < memoryCheckDue) return;
      memoryCheckDue = now + MEMORY_CHECK_MS;
      // All that the work keeps is on the heap, and any guess above 0 has that measured.
      if (memory.isSpent(0, 1)) throw new LimitReached("memory");
    });
    return undefined;
  } catch (error) {
    if (!(error instanceof LimitReached)) throw error;
    return {
      status: "stopped",
      reason: error.reason,
      stats: { ...emptyStats(), elapsedMs: performance.now() - began },
    };
  }
}
