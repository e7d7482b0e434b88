// What an executor is given, and the pool that does jobs on one machine.
export type { Executor, Job, Session } from "./job.ts";
export { jobCount } from "./machine.ts";
export { Pool, PROCESS_DIED } from "./pool.ts";
export { unlessAborted } from "./unless-aborted.ts";
