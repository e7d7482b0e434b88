import { type BigIntStats, fstatSync, statSync } from "node:fs";
import { blockFor } from "../block.ts";

const PIPE_WAIT_MS = 2;

/**
 * Use this for anything that may be a pipe. Node's `realpathSync` reads the result of the last ordinary stat by
 * mistake, and stops following links if that was a pipe's, after which linked packages fail to load. The bigint form
 * keeps its result elsewhere.
 */
export function statOf(file: string | number): BigIntStats {
  return typeof file === "number" ? fstatSync(file, { bigint: true }) : statSync(file, { bigint: true });
}

/** Blocks for a moment, as a pipe that is empty or full (`EAGAIN`) must be tried again. */
export function waitForPipe(): void {
  blockFor(PIPE_WAIT_MS);
}
