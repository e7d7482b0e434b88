// What every search on the command line has: progress and Ctrl-C.

import type { Limits, Stats, Stopped } from "@statespace/search";
import { type AnySearchOptions, emptyStats, merged } from "@statespace/search/internal";
import { Interrupted, interruptibly, Overdue, patienceFor } from "../interrupt.ts";
import { statsText } from "./figures.ts";
import { hideEcho, warn } from "./output.ts";
import { startProgress } from "./progress.ts";

/** Runs a search with its counts on show. Ctrl-C, or a puzzle that loops past the time limit, gives a `stopped` result. */
export function withProgress<Options extends Limits, Result>(
  options: Options,
  search: (options: Options) => Result,
): Result | Stopped {
  const progress = startProgress();
  const began = performance.now();
  let latest = emptyStats();
  const onProgress = (stats: Stats): void => {
    latest = stats;
    options.onProgress?.(stats);
    // While tables are being built, their cache shows the progress.
    if (stats.building === undefined) progress.update(statsText(stats), shareSpent(options, stats));
  };
  try {
    return interruptibly(() => search(merged(options, { onProgress })), patienceFor(options.timeoutMs));
  } catch (error) {
    if (!(error instanceof Interrupted || error instanceof Overdue)) throw error;
    hideEcho();
    const isOwn = typeof (options as AnySearchOptions).algorithm === "object";
    const culprit = isOwn ? "The algorithm's code, or the puzzle's," : "The puzzle's code";
    if (error instanceof Overdue) warn(`${culprit} ran on past the time limit. It may loop for ever.`);
    const stats = { ...latest, elapsedMs: performance.now() - began };
    return { status: "stopped", reason: error instanceof Interrupted ? "aborted" : "time", stats };
  } finally {
    progress.clear();
  }
}

function shareSpent({ timeoutMs, maxExpanded }: Limits, stats: Stats): number | undefined {
  if (timeoutMs === undefined && maxExpanded === undefined) return undefined;
  return Math.max(stats.elapsedMs / (timeoutMs ?? Infinity), stats.expanded / (maxExpanded ?? Infinity));
}
