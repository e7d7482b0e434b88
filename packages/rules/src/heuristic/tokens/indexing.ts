// A table is built by rank, which has no gaps. For reading it may be laid out by place, which is quicker to work out.
import type { Table } from "../family.ts";
import type { Steps, Work } from "../work.ts";
import { Arrangement, arrangementsOf, Ranking } from "./ranking.ts";
import { Distance } from "./sweep.ts";
import type { TokenModel } from "./token-model.ts";

/** A table by place may have this many times as many entries as it needs, or be this small. */
const MOST_WASTE = 4;
const SMALL = 2 ** 16;
const MOST_ENTRIES = 2 ** 25;

/** Whether a pattern's index has a digit for each token, which is its place. If not, the index is its rank. */
export function isByPlace(pattern: readonly number[], model: TokenModel): boolean {
  const entries = model.places.length ** pattern.length;
  const most = Math.min(MOST_ENTRIES, Math.max(SMALL, MOST_WASTE * arrangementsOf(pattern, model)));
  return entries <= most && pattern.every((kind) => model.kinds[kind].count === 1);
}

/**
 * A table that is by rank, laid out for reading, and without its pattern's first `forgotten` kinds: each entry is then
 * the least over wherever those might be (Korf and Felner, 2002). That keeps most of what they added, in far less room.
 */
export function* forReading(table: Table, forgotten: number, model: TokenModel, work: Work): Steps<Table> {
  const { distances } = table;
  const pattern = table.pattern.slice(forgotten);
  const byPlace = isByPlace(pattern, model);
  if (forgotten === 0 && !byPlace) return table;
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
  return { pattern, distances: least };
}
