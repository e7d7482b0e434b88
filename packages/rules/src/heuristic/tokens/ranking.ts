import type { TokenModel } from "./token-model.ts";

/** The most numbers that a ranking may need to keep. */
const MOST_OFFSETS = 2 ** 21;

/** How many ways there are to place a pattern's tokens. It is infinite if they can't be ranked. */
export function arrangementsOf(pattern: readonly number[], { places, kinds }: TokenModel): number {
  const free = new Map<number, number>();
  for (const { orbit } of places) free.set(orbit, (free.get(orbit) ?? 0) + 1);
  let arrangements = 1;
  let offsets = (places.length + 1) * (pattern.length + 1);
  for (const kind of pattern) {
    const { orbit, count } = kinds[kind];
    const left = free.get(orbit) as number;
    for (let placed = 0; placed < count; placed++) arrangements = (arrangements * (left - placed)) / (placed + 1);
    free.set(orbit, left - count);
    offsets *= count + 1;
  }
  return offsets > MOST_OFFSETS || pattern.length > 30 ? Infinity : Math.round(arrangements);
}

/**
 * Numbers the arrangements of a pattern's tokens from 0, with no gaps, in dictionary order. A place has a label: 0 for
 * a token outside the pattern, or else one more than its kind's position in the pattern.
 *
 * A rank is found place by place. A node stands for a place and the tokens still to be placed, and each label has an
 * offset to add, and leads on to another node.
 */
export class Ranking {
  readonly size: number;
  readonly labels: number;
  /** The node at the first place. */
  readonly start: number;
  /** From one place's node to the next's, if no token of the pattern is placed. */
  readonly stride: number;
  /** By label: what placing such a token takes off a node. */
  readonly steps: Int32Array;
  /** At `node + label`: the arrangements that have a lower label here. At `node + labels`: all of them. */
  readonly offsets: Int32Array;

  constructor(
    readonly pattern: readonly number[],
    { places, kinds }: TokenModel,
  ) {
    const labels = pattern.length + 1;
    const width = labels + 1;
    const steps = new Int32Array(labels);
    let stride = width;
    for (const [at, kind] of pattern.entries()) {
      steps[at + 1] = stride;
      stride *= kinds[kind].count + 1;
    }
    const offsets = new Int32Array((places.length + 1) * stride);
    offsets[places.length * stride + labels] = 1;
    for (let place = places.length - 1; place >= 0; place--)
      for (let left = 0; left < stride; left += width) {
        const node = place * stride + left;
        let total = offsets[node + stride + labels];
        for (let label = 1; label < labels; label++) {
          offsets[node + label] = total;
          const { orbit, count } = kinds[pattern[label - 1]];
          if (orbit === places[place].orbit && Math.floor(left / steps[label]) % (count + 1) > 0)
            total += offsets[node + stride - steps[label] + labels];
        }
        offsets[node + labels] = total;
      }
    this.labels = labels;
    this.stride = stride;
    this.steps = steps;
    this.offsets = offsets;
    this.start = stride - width;
    this.size = offsets[this.start + labels];
  }
}

/** One arrangement, with its rank's running total at each place. Moving to a nearby rank changes only the last places. */
export class Arrangement {
  readonly labels: Int32Array;
  /** Before each place, and after the last. */
  readonly nodes: Int32Array;
  readonly ranks: Int32Array;

  constructor(
    private readonly ranking: Ranking,
    places: number,
  ) {
    this.labels = new Int32Array(places);
    this.nodes = new Int32Array(places + 1);
    this.ranks = new Int32Array(places + 1);
    this.nodes[0] = ranking.start;
    this.fillFrom(0, 0);
  }

  /** Returns the first place that may have changed. */
  moveTo(rank: number): number {
    let place = this.labels.length - 1;
    while (rank < this.ranks[place] || rank >= this.endFrom(place)) place--;
    this.fillFrom(place, rank);
    return place;
  }

  /** The first rank after those that share the labels before this place. */
  endFrom(place: number): number {
    return this.ranks[place] + this.ranking.offsets[this.nodes[place] + this.ranking.labels];
  }

  private fillFrom(first: number, rank: number): void {
    const { labels, nodes, ranks } = this;
    const { offsets, steps, stride } = this.ranking;
    let node = nodes[first];
    let left = rank - ranks[first];
    for (let place = first; place < labels.length; place++) {
      let label = 0;
      while (offsets[node + label + 1] <= left) label++;
      left -= offsets[node + label];
      node += stride - steps[label];
      labels[place] = label;
      nodes[place + 1] = node;
      ranks[place + 1] = rank - left;
    }
  }
}
