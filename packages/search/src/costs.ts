const RELATIVE_ROUNDING = 1e-12;

/** Whether two sums of costs differ by no more than rounding. Whole numbers are exact, so they must be equal. */
export function sameCost(a: number, b: number): boolean {
  if (a === b) return true;
  if (Number.isInteger(a) && Number.isInteger(b)) return false;
  return Math.abs(a - b) <= RELATIVE_ROUNDING * Math.min(a, b);
}

/** Whether `a` is less than `b` by more than rounding. */
export function cheaper(a: number, b: number): boolean {
  return a < b && !sameCost(a, b);
}

/** A bound that also admits the costs that differ from it only by rounding. */
export function withRounding(bound: number): number {
  return bound + Math.min(bound * RELATIVE_ROUNDING, 0.5);
}
