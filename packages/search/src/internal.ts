// For the other workspace packages. None of this is published, so it may change.
export { descriptorOf, descriptors, idOf, whyRefused } from "./algorithms/index.ts";
export { warningsOf, withWarnings } from "./author-warnings.ts";
export { compactCopy } from "./compact/copy.ts";
export { whyNotData } from "./compact/only-data.ts";
export { cheaper, sameCost } from "./costs.ts";
export { describe, describeBriefly } from "./describe.ts";
export { shareMemoryAmong } from "./driver/node-memory.ts";
export type { Lineage } from "./driver/task.ts";
export { withinLimits } from "./driver/within-limits.ts";
export { generate } from "./generate.ts";
export {
  cachedIn,
  type Growth,
  growthOf,
  type NextRound,
  type Round,
  type TableSize,
  withGrowth,
} from "./growing-heuristic.ts";
export { type Standing, standingOf, withStanding } from "./heuristic-standing.ts";
export { merged } from "./merged.ts";
export {
  type AlgorithmChoice,
  type AnySearchOptions,
  duplicatesChoices,
  goalTestChoices,
  type Tuning,
  tiesChoices,
} from "./options.ts";
export { isInPlace, startsOf } from "./problem.ts";
export { replay } from "./replay.ts";
export { emptyStats } from "./result.ts";
export { createTracedSearch, type TracedSearch } from "./solve.ts";
export { type Codec, compiledFormOf, withCompiledForm } from "./space/compiled-form.ts";
export { packed, stepOnCopy } from "./space/in-place-space.ts";
export { checkProblem } from "./space/open-space.ts";
export { keyOf, listSuccessors } from "./space/successors.ts";
export { equalValues } from "./space/value-equality.ts";
export { StateIndex } from "./state-index.ts";
export { enlarged, LimitReached } from "./storage/allocate.ts";
export { alphabetically, inTieOrder, textOf } from "./ties.ts";
export { amend, bothWays, toPlain } from "./transform.ts";
