import { ProblemError } from "./errors.ts";

const RELATIVE_ROUNDING = 1e-12;

/** Whether two sums of costs differ by no more than rounding. Whole numbers are exact, so they must be equal. */
export function sameCost(a: number, b: number): boolean {
  if (a === b) return true;
  return Math.abs(a - b) <= RELATIVE_ROUNDING * Math.min(a, b) && !(Number.isInteger(a) && Number.isInteger(b));
}

/** Whether `a` is less than `b` by more than rounding. */
export function cheaper(a: number, b: number): boolean {
  return a < b && !sameCost(a, b);
}

/** A bound that also admits the costs that differ from it only by rounding. */
export function withRounding(bound: number): number {
  return bound + Math.min(bound * RELATIVE_ROUNDING, 0.5);
}

/**
 * Infinity means that a move can't be made, so a sum of finite costs must never become it. One that is too large stays
 * at the largest number, and is refused only if a solution turns out to need it.
 */
export function addCosts(soFar: number, more: number): number {
  const sum = soFar + more;
  return sum === Infinity && more !== Infinity ? Number.MAX_VALUE : sum;
}

export function overflowError(): ProblemError {
  return new ProblemError(
    `A solution's costs add up to more than the largest number, ${Number.MAX_VALUE.toPrecision(2)}. Use smaller costs.`,
    { code: "overflow", member: "cost" },
  );
}
