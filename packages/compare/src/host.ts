// What the command line and the queue share. None of this is published, so it may change.
export { compareParts, partOf } from "./compare.ts";
export { MOST_RUNS, tooMany } from "./plan/cases.ts";
export { faultyPart, type Part } from "./plan/plan.ts";
export { openSource, type Source, sourceOpener } from "./plan/source.ts";
export { comparisonFormats } from "./report/format.ts";
export { contenderName, defaultAlgorithms } from "./runs/contenders.ts";
export { caseName, errorRow } from "./runs/row.ts";
export { checkedRow, optionsSchema, runSchema } from "./runs/schema.ts";
export type { Executor, Job, Session } from "./workers/job.ts";
export { jobCount, Pool, PROCESS_DIED } from "./workers/pool.ts";
export { unlessAborted } from "./workers/unless-aborted.ts";
