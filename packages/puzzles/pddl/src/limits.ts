import { InputError } from "@statespace/puzzle-kit";
import { grouped } from "@statespace/puzzle-kit/words";

/** docs/pddl.md states each of these. */
export const LIMITS = {
  /** In each of the two texts. */
  characters: 16_000_000,
  nesting: 100,
  /** In scope at one time, and arguments of a predicate. */
  variables: 64,
  /** Atoms that one precondition lists. */
  conjuncts: 2000,
  groundActions: 500_000,
  groundAtoms: 1_000_000,
  /** The literals in all the ground conditions and effects together. */
  groundLiterals: 20_000_000,
  /** Objects that are tried for a variable, whether or not they fit. */
  trials: 200_000_000,
  /** The ways in which one conditional effect's condition can hold. */
  effectCases: 4096,
} as const;

export function tooLarge(most: number, what: string, advice = ""): InputError {
  return new InputError(`The task is too large: it has more than ${grouped(most)} ${what}.${advice && ` ${advice}`}`);
}
