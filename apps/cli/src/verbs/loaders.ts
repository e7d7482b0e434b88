import type { Invocation } from "../command.ts";
import type { ExitCode } from "../exit.ts";
import type { Verb } from "./summaries.ts";

/** Each verb is loaded when it is asked for, so that none pays for another's start-up. */
export const loaders: Readonly<Record<Verb, () => Promise<{ run(invocation: Invocation): Promise<ExitCode> }>>> = {
  list: () => import("./list.ts"),
  solve: () => import("./solve.ts"),
  play: () => import("./play.ts"),
  hint: () => import("./hint.ts"),
  generate: () => import("./generate.ts"),
  count: () => import("./count.ts"),
  explore: () => import("./explore.ts"),
  doctor: () => import("./doctor.ts"),
  new: () => import("./new.ts"),
  compare: () => import("./compare.ts"),
  worker: () => import("./worker.ts"),
  web: () => import("./web.ts"),
};
