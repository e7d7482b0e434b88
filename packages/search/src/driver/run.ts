import type { Limits } from "../options.ts";
import type { Problem } from "../problem.ts";
import { emptyStats, type Stats, type StopReason } from "../result.ts";
import { openSpace } from "../space/open-space.ts";
import type { Space } from "../space/space.ts";
import { LimitReached } from "../storage/allocate.ts";
import { checkOptions } from "./check-options.ts";
import { MemoryGuard } from "./memory-guard.ts";
import type { GaveUp, Task, TaskContext } from "./task.ts";

// Reading the clock costs more than an expansion, so limits are checked between batches that aim at a millisecond.
const BATCH_MS = 1;
const LARGEST_BATCH = 1024;
const MEMORY_CHECK_MS = 2;
/** Measuring the heap loads modules that a small search is quicker without. */
const FIRST_MEMORY_CHECK_MS = 10;
const PROGRESS_MS = 100;
const ASYNC_SLICE_MS = 15;

export type RunResult<Outcome> = (Outcome | GaveUp) & { stats: Stats };

/** The one driver: it runs a task, and owns the clock and the limits. */
export class Run<Outcome extends object, Work extends Task<Outcome> = Task<Outcome>> {
  readonly task: Work;
  result: RunResult<Outcome> | undefined;
  private readonly counters = emptyStats();
  private readonly memory: MemoryGuard;
  private heapBytesPerState = 0;
  private batch = 1;
  private clockStart = performance.now();
  private memoryCheckDue: number;
  private progressDue = PROGRESS_MS;
  private fault: { error: unknown } | undefined;

  constructor(
    private readonly limits: Limits,
    createTask: (context: TaskContext) => Work,
  ) {
    checkOptions(limits);
    this.memory = new MemoryGuard(limits.maxMemoryMb);
    this.memoryCheckDue = limits.maxMemoryMb === undefined ? FIRST_MEMORY_CHECK_MS : MEMORY_CHECK_MS;
    this.task = createTask({ stats: this.counters, open: (problem) => this.open(problem) });
    this.readClock();
  }

  get stats(): Stats {
    return { ...this.counters };
  }

  /** Makes up to `count` expansions, for at most `forMs`. */
  step(count: number, forMs = Infinity): RunResult<Outcome> | undefined {
    // A problem that threw was left halfway through a move, so nothing found after that could be trusted.
    if (this.fault) throw this.fault.error;
    if (this.result) return this.result;
    this.clockStart = performance.now() - this.counters.elapsedMs;
    let outcome: Outcome | GaveUp | undefined;
    try {
      outcome = this.advance(count, this.counters.elapsedMs + forMs);
    } catch (error) {
      if (!(error instanceof LimitReached)) {
        this.fault = { error };
        throw error;
      }
      outcome = this.stop(error.reason);
    }
    this.readClock();
    if (outcome) this.result = { ...outcome, stats: this.stats };
    return this.result;
  }

  finish(): RunResult<Outcome> {
    return this.step(Infinity) as RunResult<Outcome>;
  }

  /** Gives the event loop a turn between slices, which is when a signal can fire. */
  async finishAsync(): Promise<RunResult<Outcome>> {
    const later = (globalThis as { setImmediate?(resume: () => void): void }).setImmediate ?? setTimeout;
    for (;;) {
      const result = this.step(Infinity, ASYNC_SLICE_MS);
      if (result) return result;
      await new Promise<void>((resume) => later(resume));
    }
  }

  /** For a task with several outcomes: goes on to the next, under the same limits. */
  resume(): void {
    this.result = undefined;
  }

  private open<State, Action>(problem: Problem<State, Action>): Space<State, Action> {
    const space = openSpace(problem, () => this.checkLimits());
    this.heapBytesPerState = Math.max(this.heapBytesPerState, space.heapBytesPerState);
    return space;
  }

  private advance(count: number, pauseAtMs: number): Outcome | GaveUp | undefined {
    const { counters, limits, task } = this;
    const pauseAt = counters.expanded + count;
    while (counters.expanded < pauseAt) {
      const before = counters.elapsedMs;
      this.checkLimits();
      if (counters.elapsedMs > pauseAtMs) return undefined;
      const allowed = task.isPastExpanding
        ? Infinity
        : Math.floor((limits.maxExpanded ?? Infinity) - counters.expanded);
      const quick = counters.elapsedMs - before < BATCH_MS;
      this.batch = quick ? Math.min(this.batch * 2, LARGEST_BATCH) : Math.max(this.batch >> 2, 1);
      const outcome = task.advance(Math.min(this.batch, allowed, pauseAt - counters.expanded) | 0);
      if (outcome) return outcome;
      if (allowed === 0 && !task.isPastExpanding) return this.stop("expanded");
    }
    return undefined;
  }

  private checkLimits(): void {
    const { counters, limits } = this;
    const now = this.readClock();
    if (limits.signal?.aborted) throw new LimitReached("aborted");
    if (now >= (limits.timeoutMs ?? Infinity)) throw new LimitReached("time");
    if (now >= this.memoryCheckDue) {
      this.memoryCheckDue = now + MEMORY_CHECK_MS;
      const heapGuess = (counters.stored + 1) * Math.max(this.heapBytesPerState, this.task.heapBytesPerState ?? 0);
      if (this.memory.isSpent(this.task.bytes, heapGuess)) throw new LimitReached("memory");
    }
    if (now >= this.progressDue) {
      this.progressDue = now + PROGRESS_MS;
      limits.onProgress?.(this.stats);
    }
  }

  private readClock(): number {
    this.counters.elapsedMs = performance.now() - this.clockStart;
    return this.counters.elapsedMs;
  }

  private stop(reason: StopReason): Outcome | GaveUp {
    return this.task.salvage?.(reason) ?? { status: "stopped", reason };
  }
}
