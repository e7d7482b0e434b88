import { describeFault, isBadInput } from "@statespace/catalog/node";
import { Interrupted } from "./interrupt.ts";
import { complain, hideEcho, tell } from "./terminal/output.ts";

export const Exit = { done: 0, failed: 1, badInput: 2, stopped: 3, fault: 4, interrupted: 130 } as const;

export type ExitCode = (typeof Exit)[keyof typeof Exit];

/** The exit code for a search that ended this way. */
export function exitFor({ status, reason }: { status: string; reason?: string }): ExitCode {
  if (status === "unsolvable") return Exit.failed;
  if (reason === "aborted") return Exit.interrupted;
  return status === "stopped" ? Exit.stopped : Exit.done;
}

/** What an error means to the user. `file` is their puzzle, if they gave one. */
export function diagnose(error: unknown, file?: string): { message: string; exit: ExitCode } {
  if (isBadInput(error)) return { message: error.message, exit: Exit.badInput };
  return { message: describeFault(error, file), exit: Exit.fault };
}

export function reportError(error: unknown, file?: string): ExitCode {
  if (error instanceof Interrupted) {
    hideEcho();
    tell("Interrupted.");
    return Exit.interrupted;
  }
  const { message, exit } = diagnose(error, file);
  complain(message);
  if (process.env.STATESPACE_DEBUG && error instanceof Error)
    tell(String(error.cause instanceof Error ? error.cause.stack : error.stack));
  return exit;
}
