import type { Problem } from "@statespace/search";
import { compiledFormOf, isInPlace, whyNotData } from "@statespace/search/internal";

export const COMPACT_ADVICE: string =
  "The states look like plain data. With compact: true beside the problem's successors, " +
  "a large search takes a fraction of the memory and of the time.";

/** Whether `compact` would save something, as far as the start shows. An author who set it to false has thought of it. */
export function mayGainFromCompact(problem: Problem<unknown, unknown>): boolean {
  if (isInPlace(problem) || problem.compact !== undefined || compiledFormOf(problem.successors)) return false;
  return typeof problem.initial !== "number" && whyNotData(problem.initial) === undefined;
}
