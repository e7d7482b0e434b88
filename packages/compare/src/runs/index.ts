// Runs and their rows as data: their names, and the checks on those that come from elsewhere.
export { contenderName, defaultAlgorithms } from "./contenders.ts";
export { caseName, errorRow } from "./row.ts";
export { checkedRow, optionsSchema, runSchema } from "./schema.ts";
