import type { Row } from "@statespace/compare";
import { caseName, contenderName } from "@statespace/compare/runs";
import { InputError } from "@statespace/puzzle-kit";
import { type Invocation, parseCommand } from "../command.ts";
import { queueFlag, refuseStrayAddress } from "../compare/queue-flag.ts";
import { Exit, type ExitCode } from "../exit.ts";
import { wholeFlag } from "../flags.ts";
import { withAbortSignal } from "../interrupt.ts";
import { sendConsoleToStderr, tell } from "../terminal/output.ts";

const declared = {
  queue: queueFlag("the Redis to take runs from"),
  jobs: wholeFlag("how many runs go at once (default: one for each core, if memory allows)", 1),
};

const examples = [
  "statespace worker --queue redis://127.0.0.1:6379",
  "statespace worker my-puzzle.ts my-search.ts --queue redis://127.0.0.1:6379 --jobs 4",
];

export async function run(invocation: Invocation): Promise<ExitCode> {
  refuseStrayAddress(invocation.args);
  const { flags, operands: files } = parseCommand(invocation, declared, { operands: "[files...]", examples });
  const { queue, jobs } = flags;
  if (queue === undefined)
    throw new InputError("Say where the runs come from: --queue redis://HOST:PORT", {
      code: "missing",
      parameter: "queue",
    });
  sendConsoleToStderr();
  const { runWorker } = await import("@statespace/queue");
  const terminated = new AbortController();
  process.once("SIGTERM", () => terminated.abort());
  const onRow = (row: Row): void => tell(`${caseName(row)}, ${contenderName(row)}: ${row.message ?? row.status}`);
  return withAbortSignal(async (interrupted) => {
    const signal = AbortSignal.any([interrupted, terminated.signal]);
    await runWorker(queue, { files, jobs, signal, onRow, onNotice: tell });
    return interrupted.aborted ? Exit.interrupted : Exit.done;
  });
}
