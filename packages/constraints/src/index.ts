export type { Constraint, Domains, Narrowing, Variable } from "./constraint.ts";
export { allDifferent, satisfies, sum } from "./library.ts";
export { type LabellingOptions, Model } from "./model.ts";
