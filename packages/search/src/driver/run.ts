import { merged } from "../merged.ts";
import type { Limits } from "../options.ts";
import type { Problem } from "../problem.ts";
import { emptyStats, type Stats, type StopReason, type Tables, totalStats } from "../result.ts";
import { openSpace } from "../space/open-space.ts";
import type { Space } from "../space/space.ts";
import { LimitReached } from "../storage/allocate.ts";
import { checkOptions } from "./check-options.ts";
import { MemoryGuard } from "./memory-guard.ts";
import { Rounds } from "./rounds.ts";
import type { GaveUp, Task, TaskContext } from "./task.ts";

// Reading the clock costs more than an expansion, so limits are checked between batches that aim at a millisecond.
const BATCH_MS = 1;
const LARGEST_BATCH = 1024;
const MEMORY_CHECK_MS = 2;
/** Measuring the heap loads modules that a small search is quicker without. */
const FIRST_MEMORY_CHECK_MS = 10;
const PROGRESS_MS = 100;
const ASYNC_SLICE_MS = 15;

export type RunResult<Outcome> = (Outcome | GaveUp) & { stats: Stats; tables?: Tables };

/** The one driver: it runs a task, owns the clock and the limits, and starts afresh when the heuristic has grown. */
export class Run<Outcome extends object, Work extends Task<Outcome> = Task<Outcome>> {
  task: Work;
  result: RunResult<Outcome> | undefined;
  /** The present task's own. */
  private counters = emptyStats();
  private earlier: TaskContext["earlier"];
  private readonly rounds: Rounds;
  private readonly memory: MemoryGuard;
  private heapBytesPerState = 0;
  private batch = 1;
  private clockStart = performance.now();
  private memoryCheckDue: number;
  private progressDue = PROGRESS_MS;
  private fault: { error: unknown } | undefined;

  constructor(
    private readonly limits: Limits,
    private readonly createTask: (context: TaskContext) => Work,
  ) {
    checkOptions(limits);
    this.memory = new MemoryGuard(limits.maxMemoryMb);
    this.memoryCheckDue = limits.maxMemoryMb === undefined ? FIRST_MEMORY_CHECK_MS : MEMORY_CHECK_MS;
    this.rounds = new Rounds(limits.cache);
    this.task = this.startTask();
    this.rounds.begin(this.readClock());
  }

  get stats(): Stats {
    return totalStats(this.earlier?.stats, this.counters);
  }

  /** Whether tables are to be built before the next expansion. */
  get isBuilding(): boolean {
    return this.expanded >= this.rounds.dueAt && !this.task.isPastExpanding;
  }

  private get expanded(): number {
    return this.counters.expanded + (this.earlier?.stats.expanded ?? 0);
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
    if (outcome === undefined) return undefined;
    // A task that goes on to further outcomes would give the same ones again if it were replaced.
    this.rounds.end();
    const { tables } = this.rounds;
    this.result = merged(outcome, { stats: this.stats, ...(tables && { tables }) });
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

  private startTask(): Work {
    return this.createTask({ stats: this.counters, earlier: this.earlier, open: (problem) => this.open(problem) });
  }

  private open<State, Action>(problem: Problem<State, Action>): Space<State, Action> {
    const space = openSpace(this.rounds.informed(problem), () => this.checkLimits());
    this.heapBytesPerState = Math.max(this.heapBytesPerState, space.heapBytesPerState);
    return space;
  }

  private advance(count: number, pauseAtMs: number): Outcome | GaveUp | undefined {
    const { limits, rounds } = this;
    const pauseAt = this.expanded + count;
    while (this.expanded < pauseAt) {
      const { counters, task, expanded } = this;
      const before = counters.elapsedMs;
      this.checkLimits();
      const allowed = task.isPastExpanding ? Infinity : Math.floor((limits.maxExpanded ?? Infinity) - expanded);
      const builds = allowed > 0 && this.isBuilding;
      if (builds) this.build(pauseAtMs);
      if (counters.elapsedMs > pauseAtMs) return undefined;
      if (builds) continue;
      const quick = counters.elapsedMs - before < BATCH_MS;
      this.batch = quick ? Math.min(this.batch * 2, LARGEST_BATCH) : Math.max(this.batch >> 2, 1);
      const beforeRound = task.isPastExpanding ? Infinity : rounds.dueAt - expanded;
      const outcome = task.advance(Math.min(this.batch, allowed, pauseAt - expanded, beforeRound) | 0);
      if (outcome) return outcome;
      if (allowed === 0 && !task.isPastExpanding) return this.stop("expanded");
    }
    return undefined;
  }

  private build(pauseAtMs: number): void {
    const shouldPause = pauseAtMs < Infinity ? (): boolean => this.counters.elapsedMs > pauseAtMs : undefined;
    if (!this.rounds.advance(this.memory.ceiling - this.task.bytes, () => this.checkLimits(), shouldPause)) return;
    this.earlier = { stats: this.stats, salvaged: this.task.salvage?.("aborted") };
    this.counters = { ...emptyStats(), elapsedMs: this.readClock() };
    this.task = this.startTask();
  }

  private checkLimits(): void {
    const { counters, limits } = this;
    const now = this.readClock();
    if (limits.signal?.aborted) throw new LimitReached("aborted");
    if (now >= (limits.timeoutMs ?? Infinity)) throw new LimitReached("time");
    if (now >= this.memoryCheckDue) {
      this.memoryCheckDue = now + MEMORY_CHECK_MS;
      const heapGuess = (counters.stored + 1) * Math.max(this.heapBytesPerState, this.task.heapBytesPerState ?? 0);
      if (this.memory.isSpent(this.task.bytes + this.rounds.bytes, heapGuess)) throw new LimitReached("memory");
    }
    if (now >= this.progressDue) {
      this.progressDue = now + PROGRESS_MS;
      const building = this.rounds.share;
      limits.onProgress?.({ ...this.stats, ...(building !== undefined && { building }) });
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
