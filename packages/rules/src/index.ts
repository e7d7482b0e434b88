export { fromRules } from "./from-rules.ts";
export type { Rule, RulesModel } from "./model/written.ts";
