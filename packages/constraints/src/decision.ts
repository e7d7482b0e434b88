import type { Variable } from "./constraint.ts";
import type { Store } from "./store.ts";

const VALUE_BITS = 10;
export const LARGEST_VALUE = 2 ** VALUE_BITS - 1;
export const MOST_VARIABLES = 2 ** 19;

/** "This variable is this value", or "is not", in one integer, as the engine wants its moves. */
export type Decision = number;

export const equals = (variable: Variable, value: number): Decision => ((variable << VALUE_BITS) | value) << 1;
export const opposite = (decision: Decision): Decision => decision ^ 1;
export const isDenial = (decision: Decision): boolean => (decision & 1) === 1;
export const variableOf = (decision: Decision): Variable => decision >> (VALUE_BITS + 1);
export const valueIn = (decision: Decision): number => (decision >> 1) & LARGEST_VALUE;

/** Makes the decision and propagates it. False means that it leads to a contradiction. */
export function decide(store: Store, decision: Decision): boolean {
  const variable = variableOf(decision);
  const value = valueIn(decision);
  return (isDenial(decision) ? store.remove(variable, value) : store.fix(variable, value)) && store.propagate();
}
