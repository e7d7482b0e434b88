import type { Model } from "./model.ts";

/** A fact is a variable with a value. Its number is the variable's offset plus the value. */
export interface Facts {
  count: number;
  /** For each variable, and one more at the end. */
  offsets: Int32Array;
  variableOf: Int32Array;
}

export function factsOf({ sizes }: Model): Facts {
  const offsets = new Int32Array(sizes.length + 1);
  for (const [variable, size] of sizes.entries()) offsets[variable + 1] = offsets[variable] + size;
  const variableOf = new Int32Array(offsets[sizes.length]);
  for (const variable of sizes.keys()) variableOf.fill(variable, offsets[variable], offsets[variable + 1]);
  return { count: variableOf.length, offsets, variableOf };
}
