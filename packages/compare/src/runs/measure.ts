import type { Puzzle } from "@statespace/puzzle-kit";
import { messageOf } from "@statespace/puzzle-kit/words";
import { createInstance, type Instance } from "@statespace/puzzle-runner/instance";
import { reportAsPromised } from "@statespace/puzzle-runner/report";
import { searchInstance } from "@statespace/puzzle-runner/search";
import type { AlgorithmId, OwnAlgorithm, SearchResult, Stats, TableCache } from "@statespace/search";
import { type AnySearchOptions, descriptorOf, replay, whyRefused } from "@statespace/search/internal";
import { errorRow, type Row, type Run, type RunOptions, type Timing } from "./row.ts";
import { LONG_MS, timeRepeats } from "./timing.ts";

export interface MeasureOptions extends RunOptions {
  /** The run's algorithm, unless that is built in. */
  own?: OwnAlgorithm;
  cache?: TableCache;
  /** Called as the first search starts, and from time to time during the repeats and the replay after it. */
  onPhase?(phase: "searching" | "checking"): void;
  onProgress?(stats: Stats): void;
  /** The processor time used so far, in milliseconds, where that can be known. */
  cpuMs?(): number;
  /** The message for an error that the puzzle or the algorithm threw. */
  describeError?(error: unknown): string;
}

const now = (): number => performance.now();

type Result = SearchResult<unknown, unknown>;

/**
 * Does one run on this thread: searches, times the search and replays its solution. Whatever is thrown becomes
 * an error row. Code that has run before affects the time, so give each run a new worker.
 */
export function measure(puzzle: Puzzle, run: Run, options: MeasureOptions = {}): Row {
  try {
    return measureOrThrow(puzzle, run, options);
  } catch (error) {
    return errorRow(run, options.describeError?.(error) ?? messageOf(error));
  }
}

function measureOrThrow(puzzle: Puzzle, run: Run, options: MeasureOptions): Row {
  const { own, cache, once, onPhase, onProgress, cpuMs = now, describeError: _describe, ...settings } = options;
  const algorithm = own ?? (run.algorithm as AlgorithmId);
  const create = (): Instance => createInstance(puzzle, run.params, { heuristic: run.heuristic, cache }, settings);
  const instance = create();
  const heuristic = descriptorOf(algorithm).usesHeuristic ? instance.heuristic : undefined;
  const unsupported = !instance.stopped && whyRefused(algorithm, instance.problem);
  if (unsupported) return errorRow(run, unsupported);

  const searchOptions = { ...settings, algorithm };
  onPhase?.("searching");
  const startedAt = cpuMs();
  const result = searchInstance(instance, { ...searchOptions, onProgress });
  onPhase?.("checking");
  const single = { medianMs: result.stats.elapsedMs, spreadMs: 0, repeats: 1 };
  const worthRepeating = !once && instance.impossible === undefined && isShortAndRepeatable(result);
  const timing = worthRepeating ? timeIfSame(result, startedAt, create, searchOptions, options) : single;

  const flaw = result.status === "solved" ? replay(instance.problem, result) : undefined;
  if (flaw) return errorRow({ ...run, heuristic }, `The solution failed its replay. ${flaw}`);
  const report = reportAsPromised(instance, result, searchOptions);
  return {
    ...run,
    ...report,
    heuristic,
    warning: timing ? report.warning : "A repeat of the search went differently, so only the first is timed.",
    stats: { ...result.stats, elapsedMs: (timing ?? single).medianMs },
    timing: timing ?? single,
  };
}

function isShortAndRepeatable(result: Result): boolean {
  const limit = result.status === "stopped" ? result.reason : result.status === "solved" ? result.stoppedBy : undefined;
  return result.stats.elapsedMs < LONG_MS && limit !== "time" && limit !== "memory";
}

/** Nothing, if a repeat does other work than the first search did: its time would be another search's. */
function timeIfSame(
  first: Result,
  startedAt: number,
  create: () => Instance,
  search: AnySearchOptions,
  { cpuMs, onPhase }: MeasureOptions,
): Timing | undefined {
  const differs = new Error();
  let toldAt = now();
  const prepare = (): (() => void) => {
    // Slow repeats add up to a long silence, which would be taken for a hang.
    if (now() - toldAt > LONG_MS) {
      toldAt = now();
      onPhase?.("checking");
    }
    const instance = create();
    return () => {
      if (searchInstance(instance, search).stats.generated !== first.stats.generated) throw differs;
    };
  };
  try {
    return timeRepeats(prepare, startedAt, { now, used: cpuMs });
  } catch (error) {
    if (error === differs) return undefined;
    throw error;
  }
}
