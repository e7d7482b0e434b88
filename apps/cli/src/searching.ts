// What every search on the command line has: progress, Ctrl-C, and words for a stop.

import type { Instance } from "@statespace/puzzle-runner/instance";
import { verdictOn } from "@statespace/puzzle-runner/verdict";
import type { Limits, Stats, Stopped, StopReason } from "@statespace/search";
import { emptyStats } from "@statespace/search/internal";
import { Interrupted, interruptibly, Overdue, patienceFor } from "./interrupt.ts";
import { statsText } from "./terminal/figures.ts";
import { hideEcho, tell, warn } from "./terminal/output.ts";
import { startProgress } from "./terminal/progress.ts";

/** Runs a search with its counts on show. Ctrl-C, or a puzzle that loops past the time limit, gives a `stopped` result. */
export function watch<Options extends Limits, Result>(
  options: Options,
  search: (options: Options) => Result,
): Result | Stopped {
  const progress = startProgress();
  const began = performance.now();
  let latest = emptyStats();
  const onProgress = (stats: Stats): void => {
    latest = stats;
    options.onProgress?.(stats);
    progress.update(statsText(stats), shareSpent(options, stats));
  };
  try {
    return interruptibly(() => search({ ...options, onProgress }), patienceFor(options.timeoutMs));
  } catch (error) {
    if (!(error instanceof Interrupted || error instanceof Overdue)) throw error;
    hideEcho();
    if (error instanceof Overdue) warn("The puzzle's code ran on past the time limit. It may loop for ever.");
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

const STOPS: Record<StopReason, string> = {
  expanded: "Stopped at the limit on expanded states (--max-expanded)",
  depth: "Stopped at the limit on depth (--max-depth)",
  time: "Stopped at the time limit (--timeout)",
  memory: "Stopped at the limit on memory",
  aborted: "Interrupted",
  pruned: "Stopped after the beam had dropped states (--beam-width)",
};

/** Says why a search gave up, what that leaves open, and how far it had got. */
export function tellStop(reason: string | undefined, consequence: string, stats?: Stats): void {
  tell(`${STOPS[reason as StopReason]}. ${consequence}`);
  if (stats) tell(`So far: ${statsText(stats)}`);
}

/** The puzzle's own reason, once a search has shown that there is no solution. */
export function whyUnsolvable(instance: Instance, limits: Limits): string | undefined {
  return verdictOn(instance, { status: "unsolvable", stats: emptyStats() }, limits).reason;
}
