import type { Table } from "../family.ts";
import type { Steps, Work } from "../work.ts";
import { isByPlace } from "./pointers.ts";
import { Arrangement, Ranking } from "./ranking.ts";
import { Distance } from "./sweep.ts";
import type { TokenModel } from "./token-model.ts";

/**
 * A table without its pattern's first `forgotten` kinds: each entry is the least over wherever those might be (Korf and
 * Felner, 2002). That keeps most of what they added, in far less room.
 */
export function* forget(table: Table, forgotten: number, model: TokenModel, work: Work): Steps<Table> {
  if (forgotten === 0) return table;
  const pattern = table.pattern.slice(forgotten);
  const distances = isByPlace(table.pattern, model)
    ? yield* leastOfRuns(table, model.places.length ** forgotten, work)
    : yield* leastByRank(table, pattern, model, work);
  return { pattern, distances };
}

/** By place, the first kinds are the lowest digits. */
function* leastOfRuns({ distances }: Table, run: number, work: Work): Steps<Uint8Array> {
  const least = new Uint8Array(distances.length / run).fill(Distance.Never);
  for (let index = 0, at = 0; index < least.length; index++) {
    for (const end = at + run; at < end; at++) if (distances[at] < least[index]) least[index] = distances[at];
    if (work.spend(run / 4)) yield;
  }
  return least;
}

function* leastByRank(table: Table, pattern: readonly number[], model: TokenModel, work: Work): Steps<Uint8Array> {
  const { distances } = table;
  const forgotten = table.pattern.length - pattern.length;
  const byPlace = isByPlace(pattern, model);
  const places = model.places.length;
  const arrangement = new Arrangement(new Ranking(table.pattern, model), places);
  const { size, start, stride, steps, offsets } = new Ranking(pattern, model);
  const weights = Int32Array.from(steps, (_, label) => (label === 0 ? 0 : places ** (label - 1)));
  const least = new Uint8Array(byPlace ? places ** pattern.length : size).fill(Distance.Never);
  const nodes = new Int32Array(places + 1).fill(start);
  const indexes = new Int32Array(places + 1);
  for (let rank = 0; rank < distances.length; rank++) {
    for (let place = rank === 0 ? 0 : arrangement.moveTo(rank); place < places; place++) {
      const label = Math.max(0, arrangement.labels[place] - forgotten);
      indexes[place + 1] = indexes[place] + (byPlace ? place * weights[label] : offsets[nodes[place] + label]);
      nodes[place + 1] = nodes[place] + stride - steps[label];
    }
    if (distances[rank] < least[indexes[places]]) least[indexes[places]] = distances[rank];
    if ((rank & 0xff) === 0xff && work.spend(0x300)) yield;
  }
  return least;
}
