// For the other workspace packages. None of this is published, so it may change.
export { descriptors, whyRefused } from "./algorithms/index.ts";
export { cheaper, sameCost } from "./costs.ts";
export { describe, describeBriefly } from "./describe.ts";
export { shareMemoryAmong } from "./driver/node-memory.ts";
export { withinLimits } from "./driver/within-limits.ts";
export { type Standing, standingOf, withStanding } from "./heuristic-standing.ts";
export { duplicatesChoices, type Tuning } from "./options.ts";
export { isInPlace } from "./problem.ts";
export { replay } from "./replay.ts";
export { emptyStats } from "./result.ts";
export { packed } from "./space/in-place-space.ts";
export { checkProblem } from "./space/open-space.ts";
export { keyOf, listSuccessors } from "./space/successors.ts";
export { equalValues } from "./space/value-equality.ts";
export { StateIndex } from "./state-index.ts";
export { LimitReached } from "./storage/allocate.ts";
export { amend, toPlain } from "./transform.ts";
