// For the other workspace packages. None of this is published, so it may change.
export { type Compiled, compile, compileNumbered, type PackedProblem } from "./compiled.ts";
export type { Cursor, Machine } from "./machine/machine.ts";
export type { Assignment, Copy, Effect, Model, Rule, Test } from "./model/model.ts";
export { LIMITS } from "./model/read.ts";
export { Domain, Vocabulary } from "./model/vocabulary.ts";
export { heuristicFrom, present } from "./present.ts";
export { orbitSpace } from "./symmetry/orbit-space.ts";
