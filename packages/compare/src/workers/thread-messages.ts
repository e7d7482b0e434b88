import type { Stats } from "@statespace/search";
import type { Row } from "../runs/row.ts";
import type { Job } from "./job.ts";

/** What a thread is asked to do. Without a job, it only loads the puzzle. */
export interface Assignment {
  /** A built-in id, or a path on this machine. */
  source: string;
  job?: Job;
}

export type Phase = "preparing" | "building" | "searching" | "checking";

export type ThreadMessage =
  { kind: "phase"; phase: Phase } | { kind: "progress"; stats: Stats } | { kind: "notice"; message: string } | Ending;

export type Ending =
  | { kind: "done"; row?: Row }
  | { kind: "fault"; message: string }
  | { kind: "overran"; limit: "time" | "memory"; stats: Stats };

/** The built entry points. dist/worker is beside both dist/cli and dist/lib; the tests run this file from source. */
export function workerFile(name: "process" | "thread"): URL {
  const dist = import.meta.url.endsWith(".ts") ? "../../../../dist" : "..";
  return new URL(`${dist}/worker/${name}.js`, import.meta.url);
}
