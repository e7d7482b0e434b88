import { type Contender, errorRow, type Row, type Run } from "@statespace/compare/browser";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Connection, type Question } from "../connection/connection.ts";
import type { Texts } from "../shell/route.ts";
import { briefMessage } from "../ui/failure.tsx";
import type { Source } from "../worker/source.ts";

const MEMORY_MB = 400;
/** Beyond its time limit, a run may take this long to load, build tables and check its answer. */
const GRACE_MS = 20_000;

export interface Work {
  /** One without parameters stands for its presets. */
  subjects: { source: Source; params?: Texts }[];
  contenders: readonly Contender[];
}

interface Progress {
  rows: Row[];
  total: number;
  isRunning: boolean;
  error?: unknown;
}

export function useRuns(): Progress & { start(work: Work, timeoutMs: number): void; stop(): void } {
  const [progress, setProgress] = useState<Progress>({ rows: [], total: 0, isRunning: false });
  const current = useRef<AbortController>(null);
  useLayoutEffect(() => () => current.current?.abort(), []);
  const start = async (work: Work, timeoutMs: number): Promise<void> => {
    current.current = new AbortController();
    const { signal } = current.current;
    const update = (changes: Partial<Progress>): void => {
      if (!signal.aborted) setProgress((before) => ({ ...before, ...changes }));
    };
    update({ rows: [], total: 0, isRunning: true, error: undefined });
    try {
      await runAll(work, timeoutMs, signal, update);
    } catch (error) {
      update({ error });
    }
    update({ isRunning: false });
  };
  const stop = (): void => {
    current.current?.abort();
    setProgress((before) => ({ ...before, isRunning: false }));
  };
  return { ...progress, start, stop };
}

/** One run at a time, each in a new worker, so that no run's time depends on another. */
async function runAll(
  { subjects, contenders }: Work,
  timeoutMs: number,
  signal: AbortSignal,
  update: (changes: Partial<Progress>) => void,
): Promise<void> {
  const askOnce = async <Answer>(source: Source, question: Question<Answer>): Promise<Answer> => {
    signal.throwIfAborted();
    const connection = new Connection(source);
    const stop = (): void => connection.stop();
    const overdue = new Error("It ran far past its time limit, so it was ended.");
    const watchdog = setTimeout(() => connection.stop(overdue), 2 * timeoutMs + GRACE_MS);
    signal.addEventListener("abort", stop);
    try {
      return await connection.ask(question);
    } finally {
      clearTimeout(watchdog);
      signal.removeEventListener("abort", stop);
      stop();
    }
  };

  const jobs: { source: Source; run: Run }[] = [];
  for (const { source, params } of subjects)
    for (const instance of await askOnce(source, (puzzle) => puzzle.cases(params)))
      jobs.push(...contenders.map((contender) => ({ source, run: { ...instance, ...contender } })));
  update({ total: jobs.length });

  const rows: Row[] = [];
  for (const { source, run } of jobs) {
    const measuring = askOnce(source, (puzzle) => puzzle.measure(run, { timeoutMs, maxMemoryMb: MEMORY_MB }));
    rows.push(await measuring.catch((error) => errorRow(run, briefMessage(error))));
    signal.throwIfAborted();
    update({ rows: [...rows] });
  }
}
