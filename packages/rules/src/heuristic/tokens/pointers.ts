// The two ways to number a pattern's arrangements. Ranks have no gaps, and suit any pattern. Places are much quicker.
import { Arrangement, arrangementsOf, type Ranking } from "./ranking.ts";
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

/** Looks at one arrangement at a time. */
export interface Pointer {
  /** How many indexes there are. */
  readonly size: number;
  readonly labels: Int32Array;
  /** Some places, among them all that hold a token of the pattern. */
  readonly occupied: Int32Array;
  indexOf(rank: number, labels: Int32Array): number;
  /** Returns the work that it took, in quarters. */
  moveTo(index: number): number;
  /** The index if each of `span` places from `first` took the token of another, as listed from `sources[at]`. */
  indexAfter(first: number, span: number, sources: Int32Array, at: number): number;
}

export function pointerFor(ranking: Ranking, model: TokenModel): Pointer {
  const places = model.places.length;
  return isByPlace(ranking.pattern, model) ? new ByPlace(ranking.pattern.length, places) : new ByRank(ranking, places);
}

class ByPlace implements Pointer {
  readonly size: number;
  readonly labels: Int32Array;
  readonly occupied: Int32Array;
  private readonly weights: Int32Array;
  private index = 0;

  constructor(tokens: number, places: number) {
    this.size = places ** tokens;
    this.labels = new Int32Array(places);
    this.occupied = new Int32Array(tokens);
    this.weights = Int32Array.from({ length: tokens + 1 }, (_, label) => (label === 0 ? 0 : places ** (label - 1)));
  }

  indexOf(_rank: number, labels: Int32Array): number {
    return labels.reduce((index, label, place) => index + place * this.weights[label], 0);
  }

  moveTo(index: number): number {
    const { labels, occupied } = this;
    this.index = index;
    for (let token = 0; token < occupied.length; token++) labels[occupied[token]] = 0;
    for (let token = 0, rest = index; token < occupied.length; token++) {
      const higher = (rest / labels.length) | 0;
      const place = rest - Math.imul(higher, labels.length);
      occupied[token] = place;
      labels[place] = token + 1;
      rest = higher;
    }
    return 3 * occupied.length;
  }

  indexAfter(first: number, span: number, sources: Int32Array, at: number): number {
    const { labels, weights } = this;
    let { index } = this;
    for (let step = 0; step < span; step++) {
      const source = sources[at + step];
      index = (index + Math.imul(first + step - source, weights[labels[source]])) | 0;
    }
    return index;
  }
}

class ByRank implements Pointer {
  readonly size: number;
  readonly labels: Int32Array;
  readonly occupied: Int32Array;
  private readonly arrangement: Arrangement;

  constructor(
    private readonly ranking: Ranking,
    places: number,
  ) {
    this.size = ranking.size;
    this.arrangement = new Arrangement(ranking, places);
    this.labels = this.arrangement.labels;
    this.occupied = Int32Array.from(this.labels.keys());
  }

  indexOf(rank: number): number {
    return rank;
  }

  moveTo(index: number): number {
    this.arrangement.moveTo(index);
    return 4 * this.labels.length;
  }

  /** Outside the span the tokens are where they were, so those places add to the rank what they did. */
  indexAfter(first: number, span: number, sources: Int32Array, at: number): number {
    const { labels, nodes, ranks } = this.arrangement;
    const { offsets, steps, stride } = this.ranking;
    let rank = ranks[labels.length] - ranks[first + span] + ranks[first];
    let node = nodes[first];
    for (let step = 0; step < span; step++) {
      const label = labels[sources[at + step]];
      rank += offsets[node + label];
      node += stride - steps[label];
    }
    return rank;
  }
}
