import { existsSync } from "node:fs";
import { namesPuzzle } from "@statespace/catalog/node";
import { InputError } from "@statespace/puzzle-kit";
import { suggest, unknownName } from "@statespace/puzzle-kit/reading";
import { HelpShown } from "./command.ts";
import { Exit, type ExitCode, reportError } from "./exit.ts";
import { clearStatus, print } from "./terminal/output.ts";
import { loaders } from "./verbs/loaders.ts";
import { type Verb, verbs } from "./verbs/summaries.ts";

/** Filled in by the build. */
declare const STATESPACE_VERSION: string;

/** Runs the command line. A domain command passes its puzzle's id. */
export async function main(args: string[], puzzleId?: string): Promise<void> {
  try {
    process.exitCode = await dispatch(args, puzzleId);
  } catch (error) {
    process.exitCode = error instanceof HelpShown ? Exit.done : reportError(error);
  }
  clearStatus();
}

async function dispatch([first, ...rest]: string[], puzzleId?: string): Promise<ExitCode> {
  if (first === "--version" || first === "-V") {
    print(STATESPACE_VERSION);
    return Exit.done;
  }
  if (first === "help") return dispatch([...rest, "--help"], puzzleId);
  const offered = Object.keys(verbs);
  if (offered.includes(first)) return runVerb(first as Verb, rest, puzzleId);
  if (puzzleId !== undefined) {
    const isWord = /^[a-z]{3,}$/.test(first ?? "") && !existsSync(first);
    if (isWord && suggest(first, offered)?.[0] === first[0]) throw unknownName("command", first, offered);
    return runVerb("solve", first === undefined ? [] : [first, ...rest], puzzleId);
  }
  if (first === undefined || first === "--help" || first === "-h") {
    print(...(await import("./overview.ts")).overview());
    return Exit.done;
  }
  if (namesPuzzle(first)) throw new InputError(`Say what to do with it first, as in: statespace solve ${first}`);
  throw unknownName("command", first, offered);
}

async function runVerb(verb: Verb, args: string[], puzzleId?: string): Promise<ExitCode> {
  const { summary } = verbs[verb];
  // compare takes any number of puzzles, so a domain command's own is simply the first.
  const named = puzzleId !== undefined && verb === "compare" ? [puzzleId, ...args] : args;
  return (await loaders[verb]()).run({ program: puzzleId ?? "statespace", verb, summary, args: named, puzzleId });
}
