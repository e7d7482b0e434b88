import type { Choice, Sum } from "./family.ts";

/** The search's own work for each state that it generates, beside which the work of an estimate is weighed. */
export const WORK_PER_STATE = 20;
/** A search shrinks by roughly e to this power when its estimates rise by a typical move's cost. */
const LEVERAGE = 1.5;
/** A smaller gain, in those terms, is not worth starting the search again. */
const LEAST_GAIN = 0.15;

interface Entry {
  sum: Sum;
  estimates: Float64Array;
}

/**
 * Judges sums of tables by their estimates of the sampled states. A search takes the largest, so a sum is worth what it
 * adds to the others, less the time that reading it takes.
 */
export class Portfolio {
  /** The best estimate of each sample. */
  readonly best: Float64Array;
  private readonly entries: Entry[] = [];
  private previous: Entry[] = [];

  constructor(
    samples: number,
    readonly typicalCost: number,
    private readonly workToRead: (sums: readonly Sum[]) => number,
    private readonly leverage = LEVERAGE,
  ) {
    this.best = new Float64Array(samples);
  }

  /** The sums that were offered until now are the ones to beat. */
  markPrevious(): void {
    this.previous = [...this.entries];
  }

  /** Returns how far it raises the mean estimate. A sample that it proves a dead end has the estimate `Infinity`. */
  offer(sum: Sum, estimates: Float64Array): number {
    const { best } = this;
    const counted = this.finite(estimates);
    const gain = meanGain(counted, best);
    // One that only ties may still be quicker to read than those that it ties with.
    if (gain > 0 || counted.every((estimate, sample) => estimate === best[sample]))
      this.entries.push({ sum, estimates: counted });
    raise(best, counted);
    return gain;
  }

  /** Adds the most promising sum, for as long as there is one that pays for itself. */
  choose(): Choice {
    const chosen: Entry[] = [];
    const best = new Float64Array(this.best.length);
    for (let left = this.entries; left.length > 0; ) {
      const slowness = this.slowness(chosen);
      const merits = left.map(
        (entry) => this.shrinkage(meanGain(entry.estimates, best)) + slowness - this.slowness([...chosen, entry]),
      );
      const top = merits.reduce((top, merit, at) => (merit > merits[top] ? at : top), 0);
      if (chosen.length > 0 && merits[top] <= 0) break;
      chosen.push(left[top]);
      raise(best, left[top].estimates);
      left = left.filter((entry) => meanGain(entry.estimates, best) > 0);
    }
    const isBetter = this.merit(chosen) > this.merit(this.previous) + LEAST_GAIN;
    return { sums: (isBetter || this.previous.length === 0 ? chosen : this.previous).map(({ sum }) => sum), isBetter };
  }

  /** A dead end counts as a few moves more than the sum's highest other estimate. */
  private finite(estimates: Float64Array): Float64Array {
    const highest = estimates.reduce((most, estimate) => (estimate < Infinity ? Math.max(most, estimate) : most), 0);
    return estimates.map((estimate) => (estimate < Infinity ? estimate : highest + 4 * this.typicalCost));
  }

  private merit(entries: Entry[]): number {
    const none = new Float64Array(this.best.length);
    const best = entries.reduce((best, { estimates }) => raise(best, estimates), none.slice());
    return this.shrinkage(meanGain(best, none)) - this.slowness(entries);
  }

  private shrinkage(gain: number): number {
    return (this.leverage * gain) / this.typicalCost;
  }

  private slowness(entries: Entry[]): number {
    return Math.log(WORK_PER_STATE + this.workToRead(entries.map(({ sum }) => sum)));
  }
}

function meanGain(estimates: Float64Array, over: Float64Array): number {
  let gain = 0;
  for (let sample = 0; sample < over.length; sample++) gain += Math.max(0, estimates[sample] - over[sample]);
  return gain / over.length;
}

function raise<List extends Float64Array>(best: List, estimates: Float64Array): List {
  for (let sample = 0; sample < best.length; sample++) best[sample] = Math.max(best[sample], estimates[sample]);
  return best;
}
