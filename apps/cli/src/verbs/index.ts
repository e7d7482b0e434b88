import type { Invocation } from "../command.ts";
import type { ExitCode } from "../exit.ts";

interface Verb {
  summary: string;
  /** It works on one puzzle, so a domain command's help lists it. */
  takesPuzzle?: true;
  load(): Promise<{ run(invocation: Invocation): Promise<ExitCode> }>;
}

/** Each verb is loaded when it is asked for, so that none pays for another's start-up. */
export const verbs: Readonly<Record<string, Verb>> = {
  list: { summary: "list the built-in puzzles and the algorithms", load: () => import("./list.ts") },
  solve: { summary: "find a solution", takesPuzzle: true, load: () => import("./solve.ts") },
  play: { summary: "play it yourself, with undo and hints", takesPuzzle: true, load: () => import("./play.ts") },
  hint: { summary: "give the next move", takesPuzzle: true, load: () => import("./hint.ts") },
  generate: { summary: "make a new instance", takesPuzzle: true, load: () => import("./generate.ts") },
  count: { summary: "count the cheapest solutions", takesPuzzle: true, load: () => import("./count.ts") },
  explore: { summary: "survey every reachable state", takesPuzzle: true, load: () => import("./explore.ts") },
  doctor: {
    summary: "look for the mistakes that make a search silently wrong",
    takesPuzzle: true,
    load: () => import("./doctor.ts"),
  },
  new: { summary: "write a short working puzzle for you to edit", load: () => import("./new.ts") },
  compare: { summary: "compare algorithms across puzzles", load: () => import("./compare.ts") },
  worker: { summary: "do the runs that compare puts on a queue", load: () => import("./worker.ts") },
  web: { summary: "serve the web app on this machine", load: () => import("./web.ts") },
};
