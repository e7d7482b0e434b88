/** A variable is its number in the model, counted from 0. */
export type Variable = number;

/** The values that each variable may still take. */
export interface Domains {
  has(variable: Variable, value: number): boolean;
  size(variable: Variable): number;
  min(variable: Variable): number;
  max(variable: Variable): number;
  /** The variable's value, once it has only one left. */
  value(variable: Variable): number | undefined;
  /** In rising order. */
  values(variable: Variable): number[];
  /** For fast constraints: the values below 32, with bit `v` set if `v` is one of them. */
  bits(variable: Variable): number;
}

/** Domains that a constraint may shrink. Each method returns false if it would leave the variable with no value. */
export interface Narrowing extends Domains {
  fix(variable: Variable, value: number): boolean;
  remove(variable: Variable, value: number): boolean;
}

export interface Constraint {
  /** It runs once at the start, and again whenever one of these loses a value. */
  variables: readonly Variable[];
  /**
   * Removes values that can't be part of a solution, and returns false if the constraint can't hold. It may remove as
   * few as it likes, but must judge rightly once all its variables are fixed. It keeps nothing between calls.
   */
  propagate(domains: Narrowing): boolean;
  /** Set if a second run straight after the first never removes more. That run is then saved. */
  idempotent?: boolean;
  /** Set on a costly constraint that seldom removes anything. It then waits until the others have finished. */
  deferred?: boolean;
}
