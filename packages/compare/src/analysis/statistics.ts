export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** The mean of those values that are present. */
export function geometricMean(values: readonly (number | undefined)[]): number | undefined {
  const present = values.filter((value) => value !== undefined);
  if (present.length === 0) return undefined;
  // Logarithms would turn a plain 7 into 6.999999999999999.
  if (present.every((value) => value === present[0])) return present[0];
  return Math.exp(present.reduce((sum, value) => sum + Math.log(value), 0) / present.length);
}

/** The lowest of those values that are present. `Math.min` takes only as many as fit on the stack. */
export function lowest(values: readonly (number | undefined)[]): number | undefined {
  return values.reduce((low, value) => (low === undefined || (value ?? low) < low ? value : low), undefined);
}

/** The b for which 1 + b + ... + b^depth is `generated`, the initial state included. */
export function effectiveBranchingFactor(generated: number, depth: number): number | undefined {
  if (depth === 0) return undefined;
  if (generated <= depth + 1) return 1;
  let low = 1;
  let high = generated ** (1 / depth);
  for (let halvings = 0; halvings < 40; halvings++) {
    const b = (low + high) / 2;
    if ((b ** (depth + 1) - 1) / (b - 1) < generated) low = b;
    else high = b;
  }
  return Number(high.toPrecision(6));
}

/** The groups, and the items within each, keep the order in which they first appear. */
export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}
