export type { Disagreement } from "./analysis/disagreements.ts";
export { compare, readComparison } from "./compare.ts";
export type { CompareOptions } from "./compare-parts.ts";
export type { Selection } from "./plan/cases.ts";
export type { Comparison, Row, Summary } from "./published.ts";
export { type ComparisonFormat, formatComparison } from "./report/format.ts";
