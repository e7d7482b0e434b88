import { median } from "../analysis/statistics.ts";
import type { Timing } from "./row.ts";

/** A search longer than this warms itself up, and is timed once. */
export const LONG_MS = 500;
/** A short search is about ten times slower at first, and V8 takes about this long to compile it fully. */
const WARM_UP_MS = 240;
/** A search that mostly waits uses next to no processor time. */
const LONGEST_WARM_UP_MS = 1500;
const SEARCHING_TO_PREPARING = 8;
const ROUND_MS = 25;
const FEWEST_SAMPLES = 3;
/** On a busy machine the compiler lags, so the rounds go on while each is clearly quicker than the last. */
const STILL_IMPROVING = 0.85;
const ALL_ROUNDS_MS = 300;
/** Short searches are timed in batches, long enough for the clock and too short to be often interrupted. */
const TICKS_IN_SAMPLE = 20;
const SHORTEST_SAMPLE_MS = 0.1;
const LONGEST_PREPARING_MS = 100;

/** Whether a time is mostly the compiler's. */
export function isCold(timing: Timing | undefined): boolean {
  return timing?.repeats === 1 && timing.medianMs < LONG_MS;
}

/** Both are in milliseconds. */
export interface Clocks {
  now(): number;
  /** The processor time used, if that can be known. Warming up takes an amount of work, however busy the machine. */
  used?(): number;
}

/** Makes a new instance, which is not timed, and returns the search of it, which is. */
type Prepare = () => () => void;

/** Warms a search up and times it. `startedAt` is the processor time at which it first ran. */
export function timeRepeats(prepare: Prepare, startedAt: number, clocks: Clocks): Timing {
  warmUp(prepare, startedAt + WARM_UP_MS, clocks);
  const { now } = clocks;
  const sampleMs = Math.max(SHORTEST_SAMPLE_MS, TICKS_IN_SAMPLE * tickOf(now));
  let batch = 1;
  const sample = (): { ms: number; count: number } => {
    const began = now();
    // A problem may remember what it has worked out, so a second search of it would be quicker than any real one.
    const searches = Array.from({ length: batch }, prepare);
    const start = now();
    for (const search of searches) search();
    const took = now() - start;
    if (took >= sampleMs || start - began > LONGEST_PREPARING_MS) return { ms: took / batch, count: batch };
    batch *= 2;
    return sample();
  };
  const round = (): Timing => {
    const samples = [];
    for (const end = now() + ROUND_MS; now() < end || samples.length < FEWEST_SAMPLES; ) samples.push(sample());
    const medianMs = median(samples.map(({ ms }) => ms));
    const spreadMs = median(samples.map(({ ms }) => Math.abs(ms - medianMs)));
    return { medianMs, spreadMs, repeats: samples.reduce((sum, { count }) => sum + count, 0) };
  };

  const lastStart = now() + ALL_ROUNDS_MS;
  let best = round();
  while (now() < lastStart) {
    const next = round();
    const isSteady = next.medianMs > best.medianMs * STILL_IMPROVING;
    if (next.medianMs < best.medianMs) best = next;
    if (isSteady) break;
  }
  return best;
}

/** Making an instance may take longer than searching it, so here each is searched until it has earned its cost. */
function warmUp(prepare: Prepare, end: number, { now, used = now }: Clocks): void {
  for (const giveUpAt = now() + LONGEST_WARM_UP_MS; used() < end && now() < giveUpAt; ) {
    const start = now();
    const search = prepare();
    const until = now() + Math.min(ROUND_MS, SEARCHING_TO_PREPARING * (now() - start));
    do search();
    while (now() < until);
  }
}

/** The clock's smallest step. A browser's may be a whole millisecond. */
function tickOf(now: () => number): number {
  const step = (): number => {
    const start = now();
    let later = start;
    while (later === start) later = now();
    return later - start;
  };
  return Math.min(step(), step(), step());
}
