export { type Diagnosis, type DoctorOptions, doctor, type Finding } from "./doctor/doctor.ts";
export { generatePuzzle } from "./generate.ts";
export { InputError } from "./input-error.ts";
export {
  defineProblem,
  definePuzzle,
  type HintStep,
  type InstanceGenerator,
  type Preset,
  type Puzzle,
  type Random,
  type Review,
} from "./puzzle.ts";
export { type Report, solvePuzzle } from "./report.ts";
export type { GraphScene, GridCell, GridScene, RiverGroup, RiverScene, Scene, TextScene } from "./scene.ts";
export type { BrokenRule, Sheet, SheetCells } from "./sheet.ts";
