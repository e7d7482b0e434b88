export { type Cast, groupSize, ruleParams } from "./crossing.ts";
export type { Group, RiverState } from "./model.ts";
export { defineRiverPuzzle, type RiverPuzzle } from "./river-puzzle.ts";
