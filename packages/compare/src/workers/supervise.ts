import { Worker } from "node:worker_threads";
import { emptyStats } from "@statespace/search/internal";
import type { Run } from "../runs/row.ts";
import { memoryForRuns } from "./machine.ts";
import { type Assignment, type Ending, type Phase, type ThreadMessage, workerFile } from "./thread-messages.ts";

const MB = 2 ** 20;
const WATCH_MS = 25;

export interface Supervision extends Assignment {
  /** How many runs share this machine's memory. */
  sharers: number;
}

/** How long a phase may take before it counts as a hang. A search that isn't stuck stops by itself well before. */
function patience(phase: Phase, timeoutMs: number): number {
  if (phase === "searching") return timeoutMs * 1.1 + 2000;
  // Each report of progress starts the wait for a table again.
  return timeoutMs + (phase === "building" ? 600_000 : 10_000);
}

/** The engine keeps to the user's limit by itself. This is for memory that the puzzle's own code takes. */
function memoryAllowance({ job, sharers }: Supervision, phase: Phase): number {
  const machine = memoryForRuns();
  const limitMb = job?.options.maxMemoryMb;
  if (phase === "building") return machine;
  if (limitMb === undefined) return machine / sharers;
  const generous = (2 * limitMb + 256) * MB;
  return Math.min(machine, phase === "preparing" ? Math.max(generous, machine / sharers) : generous);
}

/** Whose code a run's hang or exit is in, as far as can be told from outside. */
export function culprit(run: Run | undefined): string {
  if (run?.algorithmFile === undefined) return "The puzzle's code";
  return run.file === undefined ? run.algorithmFile : `${run.algorithmFile} or ${run.file}`;
}

/** Does an assignment on a new thread, and ends that thread if it hangs or takes too much memory. */
export function supervise(
  task: Supervision,
  onNotice?: (message: string) => void,
): { ending: Promise<Ending>; stop(): Promise<unknown> } {
  const { sharers: _sharers, ...workerData } = task;
  // What a puzzle prints would be repeated with every timing, and mixed into the report.
  const thread = new Worker(workerFile("thread"), { workerData, stdout: true, stderr: true, execArgv: [] });
  thread.stdout.resume();
  thread.stderr.resume();
  const begin = (name: Phase) => ({ name, at: performance.now(), rss: process.memoryUsage.rss() });
  let phase = begin("preparing");
  let stats = emptyStats();
  let watch: NodeJS.Timeout;
  const ending = new Promise<Ending>((end) => {
    const overran = (limit: "time" | "memory"): void =>
      end({ kind: "overran", limit, stats: { ...stats, elapsedMs: performance.now() - phase.at } });
    watch = setInterval(() => {
      if (process.memoryUsage.rss() - phase.rss > memoryAllowance(task, phase.name)) overran("memory");
      if (performance.now() - phase.at > patience(phase.name, task.job?.options.timeoutMs ?? 0)) overran("time");
    }, WATCH_MS);
    thread.on("message", (message: ThreadMessage) => {
      if (message.kind === "phase") phase = begin(message.phase);
      else if (message.kind === "progress") stats = message.stats;
      else if (message.kind === "notice") onNotice?.(message.message);
      else end(message);
    });
    thread.on("error", (error: NodeJS.ErrnoException | undefined) => {
      if (error?.code === "ERR_WORKER_OUT_OF_MEMORY") overran("memory");
      else end({ kind: "fault", message: error?.message ?? String(error) });
    });
    thread.on("exit", (code) =>
      end({
        kind: "fault",
        message: `${task.trial ? task.source : culprit(task.job?.run)} exited, with code ${code}.`,
      }),
    );
  }).finally(() => clearInterval(watch));
  return { ending, stop: () => thread.terminate() };
}
