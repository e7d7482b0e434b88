// Ctrl-C. A JavaScript signal handler can't run while a puzzle loops or a table is being built, and having one would
// stop the signal from ending the process. So work runs with no handler, under V8's own power to break into it.
import { createContext, Script } from "node:vm";

export class Interrupted extends Error {
  override readonly name = "Interrupted";
}

export class Overdue extends Error {
  override readonly name = "Overdue";
}

const LONGEST_DEADLINE_MS = 2 ** 32 - 1;
const GRACE_MS = 2000;

/** How long work with this time limit may run before its puzzle is taken to be stuck in a loop of its own. */
export function patienceFor(timeoutMs = Infinity): number {
  return 1.5 * timeoutMs + GRACE_MS;
}

/** Only a worker thread has this, for Ctrl-C reaches the main thread alone. Searches must then look at it. */
export let relayedInterrupt: AbortSignal | undefined;

/** For a worker thread. No message can be delivered while it searches, so its signal asks `isInterrupted`. */
export function relayInterrupt(isInterrupted: () => boolean): void {
  relayedInterrupt = Object.defineProperty(new AbortController().signal, "aborted", { get: isInterrupted });
}

let sandbox: { work?: () => unknown } | undefined;
let script: Script | undefined;

/**
 * Runs synchronous work, and throws `Interrupted` from wherever it has got to at Ctrl-C, or `Overdue` at the deadline.
 * Its `finally` blocks don't run then. Calls may nest, and Ctrl-C ends the innermost.
 */
export function interruptibly<Result>(work: () => Result, deadlineMs = Infinity): Result {
  const breakOnSigint = relayedInterrupt === undefined;
  const timeout = deadlineMs < LONGEST_DEADLINE_MS ? Math.ceil(deadlineMs) : undefined;
  if (!breakOnSigint && timeout === undefined) return work();
  sandbox ??= createContext({});
  script ??= new Script("work()");
  sandbox.work = work;
  try {
    return script.runInContext(sandbox, { breakOnSigint, displayErrors: false, timeout });
  } catch (error) {
    const code = (error as NodeJS.ErrnoException | undefined)?.code;
    if (code === "ERR_SCRIPT_EXECUTION_INTERRUPTED") throw new Interrupted();
    throw code === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? new Overdue() : error;
  }
}

/** Runs work that may loop for ever, and says whether it had to be broken into. */
export function ranInTime(work: () => void, deadlineMs: number): "finished" | "stuck" {
  try {
    interruptibly(work, deadlineMs);
    return "finished";
  } catch (error) {
    if (error instanceof Overdue) return "stuck";
    throw error;
  }
}

/** For work that waits, on workers or a socket: the first Ctrl-C aborts the signal, and a second ends the process. */
export async function withAbortSignal<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const controller = new AbortController();
  const abort = (): void => controller.abort(new Interrupted());
  process.once("SIGINT", abort);
  try {
    return await work(controller.signal);
  } finally {
    process.off("SIGINT", abort);
  }
}
