// What the main thread and a batch's workers say to each other, and the memory that they share.

import type { MessagePort } from "node:worker_threads";
import type { Invocation } from "../command.ts";
import type { ExitCode } from "../exit.ts";

/** A worker's task: to answer lines until none is left. */
export interface Shift {
  /** The worker reads the same command line, so it needs nothing that couldn't be copied to a thread. */
  invocation: Invocation;
  /** The text of each file that the command has read. Standard input and pipes can't be read twice. */
  texts: Map<string, string>;
  workers: number;
  /** By `Common`, for all the workers. */
  common: Int32Array;
  /** By `Own`, for this worker. */
  own: Int32Array;
  port: MessagePort;
}

export const Common = { nextLine: 0, isInterrupted: 1 } as const;

export const Own = {
  /** The line that the worker is on, or `NO_LINE`. It outlives the worker, and so tells which line killed it. */
  line: 0,
  /** How much of its output is yet to be printed. */
  backlog: 1,
  /** How many of its requests for a table have had a reply. */
  replies: 2,
} as const;

export const NO_LINE = -1;

export function sharedWords(places: object): Int32Array {
  return new Int32Array(new SharedArrayBuffer(Object.keys(places).length * Int32Array.BYTES_PER_ELEMENT));
}

export type WorkerMessage =
  /** A piece of a line's result. The last piece has the exit code. */
  | { kind: "output"; line: number; text: string; exit?: ExitCode }
  | { kind: "stderr"; text: string }
  | { kind: "status"; text: string }
  | { kind: "wants-table"; name: string; line: number }
  /** With no table, the worker gives up its turn to build it. */
  | { kind: "built-table"; name: string; table?: Uint8Array };

/** With no table, it is the worker's turn to build it. */
export interface TableReply {
  line: number;
  table?: Uint8Array;
}
