import type { Invocation } from "../command.ts";
import type { ExitCode } from "../exit.ts";

interface Verb {
  summary: string;
  /** It works on one puzzle, so the domain commands offer it too. */
  takesPuzzle?: true;
  load(): Promise<{ run(invocation: Invocation): Promise<ExitCode> }>;
}

/** Each verb is loaded when it is asked for, so that none pays for another's start-up. */
export const verbs: Readonly<Record<string, Verb>> = {
  list: { summary: "list the built-in puzzles and the algorithms", load: () => import("./list.ts") },
  solve: { summary: "find a solution", takesPuzzle: true, load: () => import("./solve.ts") },
  compare: { summary: "compare algorithms across puzzles", load: () => import("./compare.ts") },
  worker: { summary: "do the runs that compare puts on a queue", load: () => import("./worker.ts") },
};
