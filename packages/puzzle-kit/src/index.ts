export { InputError } from "./input-error.ts";
export {
  defineProblem,
  definePuzzle,
  type HintStep,
  type InstanceGenerator,
  type Preset,
  type Puzzle,
  type Random,
  type Reduced,
  type Review,
} from "./puzzle.ts";
export type { GraphScene, GridCell, GridScene, RiverGroup, RiverScene, Scene, TextScene } from "./scene.ts";
export type { BrokenRule, Sheet, SheetCells } from "./sheet.ts";
