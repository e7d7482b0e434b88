// Patterns by hill climbing (after Haslum and others, 2007). A pattern is worth what it says beyond its parts.
import type { Brief } from "../family.ts";
import type { Steps } from "../work.ts";
import { Cost, type Distances, distancesIn, saturatedCosts, subtract } from "./distances.ts";
import type { Pool } from "./pool.ts";
import { indexIn, project, workToSolve } from "./projection.ts";
import type { RuleIndex } from "./rule-index.ts";

const MOST_SAMPLES = 100;
/** In typical moves. With it, small patterns that gain nothing are still grown, as two more variables may be needed. */
const PROMISE = 0.001;

export interface Climb {
  costs: Int32Array;
  typicalCost: number;
  /** The work that it may take, and the most that solving the whole pool once may come to. */
  allowed: number;
  poolWork: number;
}

interface Candidate {
  solved: Distances;
  gain: number;
  merit: number;
}

/** Adds one variable at a time to the pool's patterns, and goes on from whichever gains most for its size. */
export function* climb(index: RuleIndex, pool: Pool, climbing: Climb, { samples, roots, work }: Brief): Steps<void> {
  const { costs, typicalCost, allowed, poolWork } = climbing;
  const end = work.spent + allowed;
  const largest = poolWork / 4;
  const few = samples.filter((_, at) => at % Math.ceil(samples.length / MOST_SAMPLES) === 0);
  const tried = new Set<string>();
  const open: Candidate[] = [];

  /** A dead end counts as a few moves more than the projection's farthest live sample. */
  function meanOf({ projection, distances }: Distances): number {
    const found = few.map((sample) => distances[projection.stateAt[indexIn(projection, sample)]] ?? 0);
    const dead = Math.max(0, ...found.filter((distance) => distance !== Cost.Never)) + 4 * typicalCost;
    work.spend(4 * few.length);
    return found.reduce((sum, distance) => sum + Math.min(distance, dead), 0) / few.length;
  }

  function* extend(parent: Distances): Steps<void> {
    const { pattern } = parent.projection;
    const mean = meanOf(parent);
    const left = costs.slice();
    work.spend(costs.length / 8);
    subtract(left, parent.projection, yield* saturatedCosts(parent, work));
    for (const variable of new Set(pattern.flatMap((member) => index.neighboursOf(member)))) {
      if (work.spent > end) return;
      const larger = [...pattern, variable].sort((a, b) => a - b);
      const { states, sources } = parent.projection;
      const isTooLarge = (3 * states + sources.length) * index.model.sizes[variable] > 2 * largest;
      if (isTooLarge || pattern.includes(variable) || tried.has(larger.join())) continue;
      tried.add(larger.join());
      const projection = yield* project(index, larger, roots, Math.min(5 * largest, allowed), work);
      if (projection === undefined) continue;
      const solved = yield* distancesIn(projection, costs, work);
      const alone = pool.get([variable]);
      const gain = meanOf(solved) - mean - (alone ? meanOf(yield* distancesIn(alone, left, work)) : 0);
      open.push({ solved, gain, merit: (gain + PROMISE * typicalCost) / workToSolve(projection) ** 0.5 });
    }
  }

  for (const seed of pool.projections()) if (work.spent < end) yield* extend(yield* distancesIn(seed, costs, work));
  while (open.length > 0 && pool.work < poolWork) {
    const best = open.reduce((top, { merit }, at) => (merit > open[top].merit ? at : top), 0);
    const [{ solved, gain }] = open.splice(best, 1);
    if (work.spend(open.length)) yield;
    if (gain > typicalCost / 1e6) yield* pool.add(solved.projection);
    if (work.spent < end) yield* extend(solved);
  }
}
