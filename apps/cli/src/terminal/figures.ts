// A search's figures, as a terminal shows them.

import { countOf, figure, grouped } from "@statespace/puzzle-kit/words";
import type { Stats, Tables } from "@statespace/search";

export function costText(cost: number): string {
  return cost === Infinity ? "∞" : figure(cost);
}

/** Such as "7 moves", or "3 moves at a cost of 8" where the two differ. */
export function movesText(moves: number, cost: number): string {
  return countOf(moves, "move") + (cost === moves ? "" : ` at a cost of ${costText(cost)}`);
}

export function durationText(ms: number): string {
  if (ms < 999.5) return `${ms.toFixed(ms < 9.95 ? 1 : 0)} ms`;
  if (ms < 120_000) return `${(ms / 1000).toFixed(1)} s`;
  return `${Math.floor(ms / 60_000)} min ${Math.floor(ms / 1000) % 60} s`;
}

export function statsText({ expanded, generated, stored, iterations, elapsedMs }: Stats): string {
  const passes = iterations > 1 ? `, ${grouped(iterations)} passes` : "";
  const counts = `${grouped(expanded)} expanded, ${grouped(generated)} generated, ${grouped(stored)} stored`;
  return `${counts}${passes}, ${durationText(elapsedMs)}`;
}

/** What a derived heuristic built, and what that cost. */
export function tablesText({ count, entries, bytes, rounds, cachedRounds, elapsedMs }: Tables): string {
  const memory = bytes < 2 ** 20 ? `${Math.ceil(bytes / 2 ** 10)} KB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;
  const size = `${countOf(count, "table")} (${grouped(entries)} entries, ${memory})`;
  const cached = cachedRounds > 0 ? `, ${cachedRounds} from the cache` : "";
  return `Derived heuristic: ${size}, in ${countOf(rounds, "round")}${cached}, ${durationText(elapsedMs)}`;
}
