// The entry point of a thread. Each does one run and ends, so no run inherits compiled code or garbage from another.
import { parentPort, workerData } from "node:worker_threads";
import { describeFault, isBadInput, loadAlgorithm, loadPuzzle, loadPuzzleOrAlgorithm } from "@statespace/catalog/node";
import { diskCache } from "@statespace/puzzle-runner/disk-cache";
import { entrantOf } from "../runs/contenders.ts";
import { measure } from "../runs/measure.ts";
import type { Job } from "./job.ts";
import type { Assignment, Ending, ThreadMessage, Trial } from "./thread-messages.ts";

const { source, algorithmSource, job, trial = "either" }: Assignment = workerData;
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

async function tryFile(as: Trial): Promise<Ending> {
  const loaded = await (as === "algorithm" ? loadAlgorithm : loadPuzzleOrAlgorithm)(source);
  return { kind: "done", entrant: "algorithm" in loaded ? entrantOf(loaded.algorithm) : undefined };
}

async function doJob({ run, options }: Job): Promise<Ending> {
  const { puzzle, file } = await loadPuzzle(source);
  const own = algorithmSource === undefined ? undefined : (await loadAlgorithm(algorithmSource)).algorithm;
  post({ kind: "phase", phase: "preparing" });
  const row = measure(puzzle, run, {
    ...options,
    own,
    cache,
    cpuMs,
    describeError: (error) => describe(error, file),
    onPhase: (phase) => post({ kind: "phase", phase }),
    onProgress: (stats) => post({ kind: "progress", stats }),
  });
  // A row is the same whether it comes from here, from a file or from another machine.
  return { kind: "done", row: JSON.parse(JSON.stringify(row)) };
}

try {
  post(await (job ? doJob(job) : tryFile(trial)));
} catch (error) {
  post({ kind: "fault", message: describe(error) });
}
