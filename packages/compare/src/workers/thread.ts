// The entry point of a thread. Each does one run and ends, so no run inherits compiled code or garbage from another.
import { parentPort, workerData } from "node:worker_threads";
import { describeFault, isBadInput, loadPuzzle } from "@statespace/catalog/node";
import { diskCache } from "@statespace/puzzle-runner/disk-cache";
import { measure } from "../runs/measure.ts";
import type { Assignment, ThreadMessage } from "./thread-messages.ts";

const { source, job }: Assignment = workerData;
const post = (message: ThreadMessage): void => parentPort?.postMessage(message);

const describe = (error: unknown, file?: string): string =>
  isBadInput(error) ? error.message : describeFault(error, file);

/** The whole process's, which counts the compiler's threads too. It has no other run. */
function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const cache = diskCache({
  onProgress(name, share) {
    if (share === 0) post({ kind: "notice", message: `Building the table ${name}, which is not timed.` });
    post({ kind: "phase", phase: share < 1 ? "building" : "preparing" });
  },
  onWarning: (message) => post({ kind: "notice", message }),
});

try {
  const { puzzle, file } = await loadPuzzle(source);
  post({ kind: "phase", phase: "preparing" });
  const row =
    job &&
    measure(puzzle, job.run, {
      ...job.options,
      cache,
      cpuMs,
      describeError: (error) => describe(error, file),
      onPhase: (phase) => post({ kind: "phase", phase }),
      onProgress: (stats) => post({ kind: "progress", stats }),
    });
  // A row is the same whether it comes from here, from a file or from another machine.
  post({ kind: "done", row: row && JSON.parse(JSON.stringify(row)) });
} catch (error) {
  post({ kind: "fault", message: describe(error) });
}
