import { median } from "../analysis/statistics.ts";
import type { Timing } from "./row.ts";

/** A search longer than this warms itself up, and is timed once. */
export const LONG_MS = 500;
/** A short search is about ten times slower at first, and V8 takes about this long to compile it fully. */
const WARM_UP_MS = 240;
const ROUND_MS = 25;
const FEWEST_SAMPLES = 3;
/** On a busy machine the compiler lags, so the rounds go on while each is clearly quicker than the last. */
const STILL_IMPROVING = 0.85;
const MOST_ROUNDS = 12;
/** Short searches are timed in batches, long enough for the clock and too short to be often interrupted. */
const TICKS_IN_SAMPLE = 20;
const SHORTEST_SAMPLE_MS = 0.1;

/** Both are in milliseconds. */
export interface Clocks {
  now(): number;
  /** The processor time used, if that can be known. Warming up takes an amount of work, however busy the machine. */
  used?(): number;
}

/** Warms `search` up and times it. `spentMs` is how long it has run already. */
export function timeRepeats(search: () => void, spentMs: number, { now, used = now }: Clocks): Timing {
  const sampleMs = Math.max(SHORTEST_SAMPLE_MS, TICKS_IN_SAMPLE * tickOf(now));
  let batch = 1;
  const sample = (): { ms: number; count: number } => {
    const [start, count] = [now(), batch];
    for (let done = 0; done < count; done++) search();
    const took = now() - start;
    if (took < sampleMs) batch *= 2;
    return { ms: took / count, count };
  };
  const round = (): Timing => {
    const samples = [];
    for (const end = now() + ROUND_MS; now() < end || samples.length < FEWEST_SAMPLES; ) samples.push(sample());
    const medianMs = median(samples.map(({ ms }) => ms));
    const spreadMs = median(samples.map(({ ms }) => Math.abs(ms - medianMs)));
    return { medianMs, spreadMs, repeats: samples.reduce((sum, { count }) => sum + count, 0) };
  };

  for (const end = used() + WARM_UP_MS - spentMs; used() < end; ) sample();
  let best = round();
  // One search that outlasts a round is past caring about the compiler.
  for (let rounds = 1; rounds < MOST_ROUNDS && best.medianMs < ROUND_MS; rounds++) {
    const next = round();
    const isSteady = next.medianMs > best.medianMs * STILL_IMPROVING;
    if (next.medianMs < best.medianMs) best = next;
    if (isSteady) break;
  }
  return best;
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
