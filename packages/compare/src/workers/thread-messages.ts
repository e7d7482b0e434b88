import type { Stats } from "@statespace/search";
import type { Entrant } from "../runs/contenders.ts";
import type { Row } from "../runs/row.ts";
import type { Job } from "./job.ts";

/** What a file that is only loaded must hold: an algorithm, or either that or a puzzle. */
export type Trial = "algorithm" | "either";

/** What a thread is asked to do: a job, or a trial of a file. */
export interface Assignment {
  /** A built-in id, or a path on this machine. */
  source: string;
  /** The path of the job's algorithm on this machine, unless that is built in. */
  algorithmSource?: string;
  job?: Job;
  trial?: Trial;
}

export type Phase = "preparing" | "building" | "searching" | "checking";

export type ThreadMessage =
  { kind: "phase"; phase: Phase } | { kind: "progress"; stats: Stats } | { kind: "notice"; message: string } | Ending;

export type Ending =
  | { kind: "done"; row?: Row; entrant?: Entrant }
  | { kind: "fault"; message: string }
  | { kind: "overran"; limit: "time" | "memory"; stats: Stats };

/** The built entry points. dist/worker is beside both dist/cli and dist/lib; the tests run this file from source. */
export function workerFile(name: "process" | "thread"): URL {
  const dist = import.meta.url.endsWith(".ts") ? "../../../../dist" : "..";
  return new URL(`${dist}/worker/${name}.js`, import.meta.url);
}
