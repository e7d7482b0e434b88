// What the web app shares with the command line. Nothing here needs Node, and none of it is published.
//
// Make a run from each of `presetCases` and each of `contenders`, `measure` each in a new worker, and `summarize` the
// rows so far. The tables, lessons, charts and CSV all take that comparison.
export { summarize } from "./analysis/comparison.ts";
export type { Chart } from "./report/canvas.ts";
export { charts } from "./report/charts.ts";
export { toCsv } from "./report/csv.ts";
export { lessons } from "./report/lessons.ts";
export { runsTable, summaryTables, type Table } from "./report/tables.ts";
export { contenders, defaultAlgorithms, type Entrant, entrantOf, presetCases } from "./runs/contenders.ts";
export { measure } from "./runs/measure.ts";
export { type Case, type Contender, caseName, errorRow, type Row, type Run, type RunOptions } from "./runs/row.ts";
