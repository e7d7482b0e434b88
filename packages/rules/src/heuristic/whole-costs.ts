import type { Rule } from "../model/model.ts";

/** The rules' costs as small whole numbers of a unit, rounded down, so that tables are compact and their sums exact. */
export interface WholeCosts {
  costs: Int32Array;
  unit: number;
  /** The median of the costs above 0, in units. */
  typical: number;
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

/** A typical cost becomes at most `mostTypical` units, and no cost more than `most`. */
export function wholeCosts(rules: readonly Rule[], mostTypical: number, most: number): WholeCosts {
  const positive = Float64Array.from(rules, ({ cost }) => cost).filter((cost) => cost > 0 && cost < Infinity);
  const median = positive.sort()[positive.length >> 1] ?? 1;
  const divisor = positive.every(Number.isSafeInteger) ? positive.reduce(greatestCommonDivisor, 0) || 1 : 0;
  // Dividing by a power of two is exact.
  const power = Math.max(Number.MIN_VALUE, 2 ** Math.ceil(Math.log2(median / mostTypical)));
  const scale = median <= divisor * mostTypical ? divisor : power;
  const scaled = Int32Array.from(rules, ({ cost }) => (cost < Infinity ? Math.min(most, Math.floor(cost / scale)) : 0));
  const common = scaled.reduce(greatestCommonDivisor, 0) || 1;
  return { costs: scaled.map((cost) => cost / common), unit: scale * common, typical: median / (scale * common) };
}
