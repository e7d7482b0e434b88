import { type Contender, errorRow, type Row, type Run } from "@statespace/compare/browser";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Connection, type Question } from "../connection/connection.ts";
import { pluggedIn } from "../shell/plugged-in.ts";
import type { Texts } from "../shell/route.ts";
import { briefMessage } from "../ui/failure.tsx";
import type { Source } from "../worker/source.ts";
import { type Results, useKeptResults } from "./kept-results.ts";

const MEMORY_MB = 400;
/** Beyond its time limit, a run may take this long to load, build tables and check its answer. */
const GRACE_MS = 20_000;

export interface Work {
  /** One without parameters stands for its presets. */
  subjects: { source: Source; params?: Texts }[];
  contenders: readonly Contender[];
}

interface Progress extends Results {
  isRunning: boolean;
  error?: unknown;
}

interface Runs extends Progress {
  /** The rows are of code that has since been edited. */
  isOutdated: boolean;
  isKept: boolean;
  start(timeoutMs: number): void;
  stop(): void;
}

/** The comparison that is running, or else the last that was kept under this name. */
export function useRuns(name: string, work: Work): Runs {
  const [kept, keep] = useKeptResults(name);
  const [live, setLive] = useState<Progress | undefined>(undefined);
  const [isKept, setKept] = useState(true);
  const current = useRef<AbortController>(null);
  useLayoutEffect(() => () => current.current?.abort(), []);
  const start = async (timeoutMs: number): Promise<void> => {
    current.current = new AbortController();
    const { signal } = current.current;
    const editions = editionsOf(work.subjects, work.contenders);
    let progress: Progress = { rows: [], total: 0, editions, isRunning: true };
    const update = (changes: Partial<Progress>): void => {
      if (signal.aborted) return;
      progress = { ...progress, ...changes };
      setLive(progress);
      if (changes.rows) setKept(keep(progress));
    };
    update({});
    try {
      await runAll(work, timeoutMs, signal, update);
    } catch (error) {
      update({ error });
    }
    update({ isRunning: false });
  };
  const stop = (): void => {
    current.current?.abort();
    setLive((before) => before && { ...before, isRunning: false });
  };
  const shown = live ?? { rows: [], total: 0, editions: {}, ...kept, isRunning: false };
  const latest = editionsOf(work.subjects, shown.rows);
  const isOutdated = Object.entries(shown.editions).some(([id, edition]) => (latest[id] ?? edition) !== edition);
  return { ...shown, isOutdated, isKept, start, stop };
}

function ownSource({ algorithm }: Contender): Source | undefined {
  return pluggedIn().algorithms.get(algorithm)?.source;
}

function editionsOf(subjects: Work["subjects"], contenders: readonly Contender[]): Results["editions"] {
  const sources = [...subjects.map(({ source }) => source), ...contenders.map(ownSource)];
  return Object.fromEntries(sources.flatMap((source) => (source?.edition ? [[source.id, source.edition]] : [])));
}

/** One run at a time, each in a new worker, so that no run's time depends on another. */
async function runAll(
  { subjects, contenders }: Work,
  timeoutMs: number,
  signal: AbortSignal,
  update: (changes: Partial<Progress>) => void,
): Promise<void> {
  const askOnce = async <Answer>(source: Source, question: Question<Answer>, own?: Source): Promise<Answer> => {
    signal.throwIfAborted();
    const connection = new Connection(source, own);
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
      jobs.push(
        ...contenders.map(({ algorithm, heuristic }) => ({ source, run: { ...instance, algorithm, heuristic } })),
      );
  update({ total: jobs.length });

  const rows: Row[] = [];
  for (const { source, run } of jobs) {
    const measuring = askOnce(
      source,
      (puzzle) => puzzle.measure(run, { timeoutMs, maxMemoryMb: MEMORY_MB }),
      ownSource(run),
    );
    const row = await measuring.catch((error) => errorRow(run, briefMessage(error)));
    // Files that share an id go by their paths.
    rows.push({ ...row, algorithm: run.algorithm, puzzle: source.bundle ? source.id : row.puzzle });
    signal.throwIfAborted();
    update({ rows: [...rows] });
  }
}
