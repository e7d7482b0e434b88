import { defineAlgorithm, type OwnAlgorithm, ProblemError } from "@statespace/search";

/** Whether a module's default export is meant as an algorithm, and not as a puzzle. It may still be faulty. */
export function isAlgorithm(exported: unknown): boolean {
  const members = Object(exported);
  return "search" in members && !("problem" in members || "initial" in members);
}

/** A module's default export as an algorithm. */
export function asAlgorithm(exported: unknown): OwnAlgorithm {
  if (isAlgorithm(exported)) return defineAlgorithm(exported as OwnAlgorithm);
  throw new ProblemError(
    "The default export must be an algorithm, as in `export default defineAlgorithm({ id, *search(space) { ... } })`.",
  );
}
