// Conditions on ground atoms.

/** Twice an atom's number says that it is true, and one more than that says that it is false. */
export type Literal = number;

export interface Junction {
  /** All of the parts must hold, or else any one. */
  all: boolean;
  /** At least two, and none is a boolean or a junction of the same kind. */
  parts: Condition[];
}

export type Condition = boolean | Literal | Junction;

export const isTrue = (atom: number): Literal => 2 * atom;
export const isFalse = (atom: number): Literal => 2 * atom + 1;
export const atomOf = (literal: Literal): number => literal >> 1;
export const isNegative = (literal: Literal): boolean => (literal & 1) === 1;

export function junction(all: boolean, given: readonly Condition[]): Condition {
  const parts: Condition[] = [];
  for (const part of given) {
    if (part === !all) return part;
    if (typeof part === "object" && part.all === all) for (const inner of part.parts) parts.push(inner);
    else if (part !== all) parts.push(part);
  }
  return parts.length > 1 ? { all, parts } : (parts[0] ?? all);
}

/** The condition with each literal replaced, as by its truth where that is known. */
export function substitute(condition: Condition, replace: (literal: Literal) => Condition): Condition {
  if (typeof condition === "boolean") return condition;
  if (typeof condition === "number") return replace(condition);
  return junction(
    condition.all,
    condition.parts.map((part) => substitute(part, replace)),
  );
}

export function holds(condition: Condition, test: (literal: Literal) => boolean): boolean {
  if (typeof condition === "boolean") return condition;
  if (typeof condition === "number") return test(condition);
  for (const part of condition.parts) if (holds(part, test) !== condition.all) return !condition.all;
  return condition.all;
}

export function literalsIn(condition: Condition): Literal[] {
  if (typeof condition === "object") return condition.parts.flatMap(literalsIn);
  return typeof condition === "number" ? [condition] : [];
}

export function conjunctsOf(condition: Condition): readonly Condition[] {
  if (condition === true) return [];
  return typeof condition === "object" && condition.all ? condition.parts : [condition];
}

/** Atoms that are sure to be true where the condition holds. */
export function requiredAtoms(condition: Condition): number[] {
  const atoms: number[] = [];
  for (const part of conjunctsOf(condition))
    if (typeof part === "number" && !isNegative(part)) atoms.push(atomOf(part));
  return atoms;
}
