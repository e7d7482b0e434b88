import { isInPlace, type Problem } from "./problem.ts";

const WARNINGS = /* @__PURE__ */ Symbol.for("statespace.warnings");

/** Lets whatever made a problem's `successors` tell `doctor` what looks amiss in the description that it was given. */
export function withWarnings(successors: (state: never) => unknown, warnings: () => string[]): void {
  Object.assign(successors, { [WARNINGS]: warnings });
}

export function warningsOf(problem: Problem<unknown, unknown>): string[] {
  return (isInPlace(problem) ? undefined : Reflect.get(problem.successors, WARNINGS))?.() ?? [];
}
