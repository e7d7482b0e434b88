export { generatePuzzle } from "./generate.ts";
export { type Report, solvePuzzle } from "./report.ts";
