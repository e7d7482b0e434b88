export { fromRules } from "./from-rules.ts";
export type { Rule, RulesModel } from "./model/written.ts";
export { ffHeuristic, lmCutHeuristic } from "./relaxation/index.ts";
