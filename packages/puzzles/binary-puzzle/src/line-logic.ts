import { BLANK, LONGEST_SIDE } from "./grid.ts";

/**
 * What each cell of one line may be, as a bit set: the same bits as the domain of the cell's variable.
 * A legal line has no three equal cells side by side, and its counts of 0s and 1s differ by at most one.
 */
export type Options = Uint8Array;

export const ZERO = 1;
export const ONE = 2;
export const EITHER = ZERO | ONE;

export const optionOf = (digit: number): number => (digit === BLANK ? EITHER : 1 << digit);

// A set of counts is one word. After `n` cells, bit `16 + k` stands for `k` more 1s than `floor(n / 2)`. With no three
// in a row `k` stays within 12 of zero, so a line of 64 fits.
const EVEN = 1 << 16;

/** For each position, the counts with which a line can get there ending in one 0, two 0s, one 1 and two 1s. */
const reached = /* @__PURE__ */ new Int32Array(4 * LONGEST_SIDE);

/**
 * Keeps only the options that some legal line uses, and returns false if there is no such line. One pass forwards finds
 * the legal beginnings, for all counts at once, and one backwards keeps those that have a legal ending.
 */
export function narrow(options: Options): boolean {
  const { length } = options;
  // Beginning as if after both 00 and 11 lets either digit start a run.
  let zero = 0;
  let zeros = EVEN;
  let one = 0;
  let ones = EVEN;
  for (let at = 0; at < length; at++) {
    reached[4 * at] = zero;
    reached[4 * at + 1] = zeros;
    reached[4 * at + 2] = one;
    reached[4 * at + 3] = ones;
    const mayBeZero = -(options[at] & ZERO);
    const mayBeOne = -(options[at] >> 1);
    const down = at & 1;
    const up = down ^ 1;
    const afterZeros = zero | zeros;
    const afterOnes = one | ones;
    zeros = (zero >> down) & mayBeZero;
    ones = (one << up) & mayBeOne;
    zero = (afterOnes >> down) & mayBeZero;
    one = (afterZeros << up) & mayBeOne;
  }
  const balanced = length & 1 ? EVEN | (EVEN << 1) : EVEN;
  zero &= balanced;
  zeros &= balanced;
  one &= balanced;
  ones &= balanced;
  if ((zero | zeros | one | ones) === 0) return false;
  for (let at = length - 1; at >= 0; at--) {
    // The sign of a negated set says whether it has a member, and spares a branch that can't be predicted.
    options[at] = (-(zero | zeros) >>> 31) | ((-(one | ones) >>> 31) << 1);
    const down = at & 1;
    const up = down ^ 1;
    const beforeZero = zero << down;
    const beforeOne = one >> up;
    zero = ((zeros << down) | beforeOne) & reached[4 * at];
    one = ((ones >> up) | beforeZero) & reached[4 * at + 2];
    zeros = beforeOne & reached[4 * at + 1];
    ones = beforeZero & reached[4 * at + 3];
  }
  return true;
}

function withOption(options: Options, at: number, option: number): Options {
  const changed = options.slice();
  changed[at] = option;
  return changed;
}

export function fits(finished: Options, options: Options): boolean {
  for (let at = 0; at < finished.length; at++) if ((finished[at] & options[at]) === 0) return false;
  return true;
}

/** As `narrow`, but the line may not end up as one of the `taken` lines. */
export function narrowAvoiding(options: Options, taken: readonly Options[]): boolean {
  const used = new Uint8Array(options.length);
  // Splits the line on one blank after another, until each part is clear of every taken line or is one of them.
  const parts: Options[] = [options.slice()];
  for (let part = parts.pop(); part !== undefined; part = parts.pop()) {
    if (!narrow(part)) continue;
    if (taken.some((line) => fits(line, part))) {
      const blank = part.indexOf(EITHER);
      if (blank >= 0) parts.push(withOption(part, blank, ZERO), withOption(part, blank, ONE));
    } else for (let at = 0; at < part.length; at++) used[at] |= part[at];
  }
  options.set(used);
  return used[0] !== 0;
}

/** The legal ways to finish a line, in rising order, up to `most` of them. */
export function completions(options: Options, most: number): Options[] {
  const found: Options[] = [];
  const parts: Options[] = [options.slice()];
  for (let part = parts.pop(); part !== undefined && found.length < most; part = parts.pop()) {
    if (!narrow(part)) continue;
    const blank = part.indexOf(EITHER);
    if (blank < 0) found.push(part);
    else parts.push(withOption(part, blank, ONE), withOption(part, blank, ZERO));
  }
  return found;
}
