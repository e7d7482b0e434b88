import type { Puzzle } from "@statespace/puzzle-kit";
import { fromInstanceText, needForInstance } from "@statespace/puzzle-runner/input";
import type { Params } from "@statespace/puzzle-runner/params";
import { tell } from "../terminal/output.ts";
import { readStdinWithin, readText, stdinKind } from "./files.ts";

/** How long a puzzle whose defaults would do waits for standard input to begin. */
const PATIENCE_MS = { pipe: 1000, socket: 50 };

/** The instance on standard input, if there is one and the arguments leave room for it. */
export async function fromStdin(puzzle: Puzzle, given: Params): Promise<Params> {
  const kind = stdinKind();
  if (kind === "none") return {};
  const need = needForInstance(puzzle, given);
  if (need === "none") return {};
  const text = need === "needed" || kind === "file" ? readText("-") : await readStdinWithin(PATIENCE_MS[kind]);
  if (text === undefined && kind === "pipe")
    tell("Nothing came on standard input, so the defaults are used. To wait for it, give - as the instance.");
  return text?.trim() ? fromInstanceText(puzzle, text) : {};
}
