import { growthOf, type NextRound, type Round } from "../growing-heuristic.ts";
import { type Problem, startsOf } from "../problem.ts";
import type { Tables } from "../result.ts";
import { lookUp, recentTables, type TableCache } from "../table-cache.ts";
import { amend } from "../transform.ts";

/** One run's way through the rounds of a growing heuristic. With any other heuristic, it does nothing. */
export class Rounds {
  /** The count of expansions at which the next round is due. */
  dueAt = Infinity;
  /** The share that is done, while a round is being built. */
  share: number | undefined;
  private round: Round<never> | undefined;
  private next: NextRound<never> | undefined;
  private building: Iterator<number, Uint8Array> | undefined;
  private isInUse = false;
  private count = 1;
  private spentMs = 0;
  private cachedCount = 0;

  constructor(private cache: TableCache | undefined) {}

  get bytes(): number {
    const held = this.isInUse ? (this.round?.size().bytes ?? 0) : 0;
    return held + (this.share === undefined ? 0 : (this.next?.bytes ?? 0));
  }

  /** What was built, if the search has used any tables. */
  get tables(): Tables | undefined {
    if (!this.isInUse || !this.round) return undefined;
    return { ...this.round.size(), rounds: this.count, cachedRounds: this.cachedCount, elapsedMs: this.spentMs };
  }

  /** The problem with this round's heuristic. Estimates of the way to some other goal could mislead, so they go. */
  informed<State, Action>(problem: Problem<State, Action>): Problem<State, Action> {
    const growth = growthOf(problem?.heuristic);
    if (!growth) return problem;
    if (!growth.isFor(problem.isGoal)) return amend(problem, { heuristic: undefined });
    this.cache ??= growth.cache;
    this.round ??= growth.firstRound(startsOf(problem), () => {
      this.isInUse = true;
    });
    return amend(problem, { heuristic: this.round.heuristic as (state: State) => number });
  }

  /** A search that uses a heuristic asks for its start's estimate at once, so that shows whether it will want more. */
  begin(setUpMs: number): void {
    if (!this.isInUse) return;
    this.spentMs = setUpMs;
    this.plan(0);
    // A heuristic that wants its next round before any expansion has built nothing yet.
    if (this.dueAt === 0) this.count = 0;
  }

  /** The search goes on with what it has. */
  end(): void {
    this.dueAt = Infinity;
    this.next = this.building = this.share = undefined;
  }

  /**
   * Works on the round that is due, if it fits in `room`, and returns whether the search should start again with it.
   * `checkLimits` may throw. With `shouldPause`, it may return with the round still due.
   */
  advance(room: number, checkLimits: () => void, shouldPause?: () => boolean): boolean {
    const next = this.next as NextRound<never>;
    if (this.share === undefined && next.bytes > room - this.bytes) {
      this.end();
      return false;
    }
    const began = performance.now();
    try {
      const tables = this.fetch(next, checkLimits, shouldPause);
      if (tables === undefined) return false;
      if (this.building === undefined) this.cachedCount++;
      this.count++;
      const { round, isBetter } = next.load(tables);
      this.round = round;
      this.plan(this.dueAt);
      return isBetter;
    } finally {
      this.spentMs += performance.now() - began;
    }
  }

  private plan(expanded: number): void {
    this.end();
    this.next = this.round?.next();
    if (this.next) this.dueAt = expanded + this.next.patience;
  }

  /** Where it need not pause, it builds within the cache's own call, so that others who want the tables can wait. */
  private fetch(next: NextRound<never>, checkLimits: () => void, shouldPause?: () => boolean): Uint8Array | undefined {
    const cache = (!next.isQuick && this.cache) || recentTables;
    const build = (onProgress?: (share: number) => void): Uint8Array | undefined => {
      this.building ??= next.build();
      do {
        const step = this.building.next();
        if (step.done) return step.value;
        this.share = step.value;
        onProgress?.(step.value);
        checkLimits();
      } while (!shouldPause?.());
      return undefined;
    };
    if (shouldPause === undefined) return cache(next.name(), (onProgress) => build(onProgress) as Uint8Array);
    const cached = this.building ? undefined : lookUp(cache, next.name());
    const built = cached ? undefined : build();
    return built ? cache(next.name(), () => built) : cached;
  }
}
