export type { Comparison } from "./analysis/comparison.ts";
export type { Disagreement } from "./analysis/disagreements.ts";
export type { Summary } from "./analysis/summaries.ts";
export { compare, readComparison } from "./compare.ts";
export type { CompareOptions } from "./compare-parts.ts";
export type { Selection } from "./plan/cases.ts";
export { type ComparisonFormat, formatComparison } from "./report/format.ts";
export type { Row } from "./runs/row.ts";
