// A projection under given costs: its distances, and the least costs that would keep them.
import { enlarged } from "@statespace/search/internal";
import type { Brief, Table } from "../family.ts";
import type { Steps, Work } from "../work.ts";
import type { Projection } from "./projection.ts";

export enum Cost {
  /** The distance of a state from which no goal can be reached, and the cost of a rule that is on no solution. */
  Never = 0xffff,
  /** In a table: a state that the roots don't lead to. */
  Unknown = 0xfffe,
  /** Any greater distance is cut to this, which only lowers an estimate. */
  Most = 0xfffd,
  /** The saturated cost of a label that is on no way to a goal. */
  Unneeded = -0x10000,
}

export interface Distances {
  projection: Projection;
  /** By state. */
  distances: Uint16Array;
  /** For each state, the first arc of a cheapest way to a goal and where that leads, if they were asked for. */
  ways: Int32Array | undefined;
}

/** The first waiting entry at each distance. It is all -1 between searches, which take it and give it back. */
let spareBuckets: Int32Array | undefined;

/** Dijkstra's search from the goals, with a bucket for each distance. `costs` are by real rule. */
export function* distancesIn(
  projection: Projection,
  costs: Int32Array,
  work: Work,
  withWays = false,
): Steps<Distances> {
  const { states, goals, firstArc, sources, labels, rulesOfLabel } = projection;
  const labelCosts = new Int32Array(rulesOfLabel.length).fill(Cost.Never);
  for (let label = 0; label < labelCosts.length; label++)
    for (const rule of rulesOfLabel[label]) if (costs[rule] < labelCosts[label]) labelCosts[label] = costs[rule];
  const distances = new Uint16Array(states).fill(Cost.Never);
  const ways = withWays ? new Int32Array(2 * states).fill(-1) : undefined;
  const buckets = spareBuckets ?? new Int32Array(Cost.Never).fill(-1);
  spareBuckets = undefined;
  // Each entry is a state, and the entry that follows it in its bucket.
  let entries = new Int32Array(2 * states);
  let used = 0;
  for (const goal of goals) {
    distances[goal] = 0;
    entries[used] = goal;
    entries[used + 1] = buckets[0];
    buckets[0] = used;
    used += 2;
  }
  for (let distance = 0, taken = 0; taken < used; ) {
    const entry = buckets[distance];
    if (entry < 0) {
      distance++;
      continue;
    }
    buckets[distance] = entries[entry + 1];
    taken += 2;
    const state = entries[entry];
    if (distances[state] !== distance) continue;
    const end = firstArc[state + 1];
    for (let arc = firstArc[state]; arc < end; arc++) {
      const cost = labelCosts[labels[arc]];
      const source = sources[arc];
      const through = Math.min(distance + cost, Cost.Most);
      if (through >= distances[source] || cost === Cost.Never) continue;
      distances[source] = through;
      if (used === entries.length) entries = enlarged(entries, 0);
      entries[used] = source;
      entries[used + 1] = buckets[through];
      buckets[through] = used;
      used += 2;
      if (ways === undefined) continue;
      ways[2 * source] = arc;
      ways[2 * source + 1] = state;
    }
    if (work.spend(2 + ((end - firstArc[state]) >> 1))) yield;
  }
  spareBuckets = buckets;
  if (work.spend(100 + projection.rules / 3)) yield;
  return { projection, distances, ways };
}

/** By label: the most that any of its arcs lowers the distance, which may be less than 0 (Seipp and others, 2020). */
export function* saturatedCosts({ projection, distances }: Distances, work: Work): Steps<Int32Array> {
  const { states, firstArc, sources, labels, loops } = projection;
  const saturated = new Int32Array(loops.length);
  for (let label = 0; label < loops.length; label++) if (loops[label] === 0) saturated[label] = Cost.Unneeded;
  for (let state = 0; state < states; state++) {
    const after = distances[state];
    if (after === Cost.Never) continue;
    const end = firstArc[state + 1];
    for (let arc = firstArc[state]; arc < end; arc++) {
      const before = distances[sources[arc]];
      if (before - after > saturated[labels[arc]] && before !== Cost.Never) saturated[labels[arc]] = before - after;
    }
    if (work.spend(1 + ((end - firstArc[state]) >> 2))) yield;
  }
  if (work.spend(100 + projection.rules / 3)) yield;
  return saturated;
}

/** Takes a projection's saturated costs from what remains of each rule's. */
export function subtract(remaining: Int32Array, { rulesOfLabel }: Projection, saturated: Int32Array): void {
  for (let label = 0; label < saturated.length; label++) {
    const taken = saturated[label];
    if (taken === 0) continue;
    for (const rule of rulesOfLabel[label])
      if (remaining[rule] !== Cost.Never)
        remaining[rule] = taken === Cost.Unneeded ? Cost.Never : Math.min(remaining[rule] - taken, Cost.Most);
  }
}

/** The distances by index. A state that the goal doesn't lead to is a dead end, if that is the root. */
export function* tableOf(
  { projection: { pattern, stateAt }, distances }: Distances,
  { work, isFromGoal }: Brief,
): Steps<Table> {
  const unreached = isFromGoal ? Cost.Never : Cost.Unknown;
  const table = new Uint16Array(stateAt.length);
  for (let index = 0; index < table.length; index++) {
    table[index] = stateAt[index] < 0 ? unreached : distances[stateAt[index]];
    if ((index & 0xff) === 0 && work.spend(0x40)) yield;
  }
  return { pattern, distances: table };
}
