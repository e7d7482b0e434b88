// A cost that a suite states, held against the runs.
import { cheaper, sameCost } from "@statespace/search/internal";
import type { Row } from "../runs/row.ts";

/** A figure with at least this many decimals is taken to have been rounded, as published lengths of paths are. */
const ROUNDED_DECIMALS = 4;

export function matchesKnownCost(cost: number, knownCost: number): boolean {
  const decimals = /\.(\d+)$/.exec(String(knownCost))?.[1].length ?? 0;
  return sameCost(cost, knownCost) || (decimals >= ROUNDED_DECIMALS && Math.abs(cost - knownCost) < 10 ** -decimals);
}

/** What the row says against its known cost, if anything, as the rest of a sentence that begins with its name. */
export function contradiction({ knownCost, status, guarantee, cost, bound = Infinity }: Row): string | undefined {
  if (knownCost === undefined) return undefined;
  const but = knownCost === null ? "but it is listed as having none." : `but the known cost is ${knownCost}.`;
  if (status === "unsolvable" && knownCost !== null) return `says that there is no solution, ${but}`;
  if (cost === undefined || (knownCost !== null && matchesKnownCost(cost, knownCost))) return undefined;
  if (cost < (knownCost ?? Infinity)) return `found a solution that costs ${cost}, ${but}`;
  if (guarantee === "cheapest") return `says that the cheapest solution costs ${cost}, ${but}`;
  if (guarantee === "within-weight" && cheaper((knownCost as number) * bound, cost))
    return `says that a solution of cost ${cost} is within ${bound} times the cheapest, ${but}`;
  return undefined;
}
