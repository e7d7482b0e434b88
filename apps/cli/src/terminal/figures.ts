// Numbers as people read them. None of this uses Intl, which takes longer to load than a small search.
import type { Stats } from "@statespace/search";

/** Such as 1,204. */
export function grouped(count: number | bigint): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** Without the noise of binary fractions: 0.3 for 0.1 + 0.2. */
export function costText(cost: number): string {
  if (cost === Infinity) return "∞";
  return String(Number.isInteger(cost) ? cost : Number(cost.toPrecision(12)));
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
