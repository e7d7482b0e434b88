import { enlarged } from "@statespace/search/internal";
import type { Table } from "../family.ts";
import type { Steps, Work } from "../work.ts";
import { Arrangement, Ranking } from "./ranking.ts";
import { type Charging, Field, labelBits, ReverseMoves } from "./reverse-moves.ts";
import type { TokenModel } from "./token-model.ts";

export enum Distance {
  Never = 255,
  /** Any greater distance is cut to this, which only lowers an estimate. */
  Most = 253,
}

const SLICE = 2 ** 14;

/** A pattern's table. If that takes more than `allowed` work, the distances that are not yet known are cut short. */
export function* sweep(
  pattern: readonly number[],
  model: TokenModel,
  charging: Charging,
  allowed: number,
  work: Work,
): Steps<Table> {
  const end = work.spent + allowed;
  const search = new Sweep(pattern, model, charging);
  if (work.spend(setUpWork(model) + search.ranking.offsets.length + search.ranking.size / 16)) yield;
  while (!search.hasGoals) if (work.spend(search.findGoals())) yield;
  while (search.distance <= Distance.Most && work.spent < end) if (work.spend(search.advance())) yield;
  const { distances, distance } = search;
  if (distance <= Distance.Most)
    for (let rank = 0; rank < distances.length; rank++) {
      if (distances[rank] > distance) distances[rank] = distance;
      if (rank % SLICE === 0 && work.spend(SLICE / 8)) yield;
    }
  return { pattern, distances };
}

/** What even the smallest table takes. */
export function setUpWork({ rules, places }: TokenModel): number {
  return 1000 + 150 * rules.length + 20 * places.length;
}

/** Dijkstra's search from the goals, with the table for its frontier: each distance in turn is looked for and expanded. */
class Sweep {
  readonly ranking: Ranking;
  readonly distances: Uint8Array;
  distance = 0;
  private readonly words: Int32Array;
  private readonly moves: ReverseMoves;
  private readonly arrangement: Arrangement;
  private readonly goalBits: Int32Array;
  private goalsFoundTo = 0;
  /** Whether any rank has been given each distance. */
  private readonly isUsed = new Uint8Array(Distance.Never + 1);
  /** The scan has passed every rank below this. */
  private scanned = 0;
  /** Ranks that a free move reached after the scan had passed them. */
  private missed = new Int32Array(64);
  private missedCount = 0;

  constructor(pattern: readonly number[], model: TokenModel, charging: Charging) {
    this.ranking = new Ranking(pattern, model);
    this.words = new Int32Array((this.ranking.size >> 2) + 1).fill(-1);
    this.distances = new Uint8Array(this.words.buffer, 0, this.ranking.size);
    this.moves = new ReverseMoves(pattern, model, charging);
    this.arrangement = new Arrangement(this.ranking, model.places.length);
    this.goalBits = new Int32Array(model.places.length).fill(-1);
    for (const test of model.goal) this.goalBits[test.place] = labelBits(test, pattern, model);
  }

  get hasGoals(): boolean {
    return this.goalsFoundTo === this.distances.length;
  }

  /** Marks some more of the goals, and returns the work that it took. */
  findGoals(): number {
    const { arrangement, goalBits } = this;
    const { labels } = arrangement;
    let spent = 0;
    for (; spent < SLICE && !this.hasGoals; spent += labels.length) {
      arrangement.moveTo(this.goalsFoundTo);
      let place = 0;
      while (place < labels.length && (goalBits[place] >> labels[place]) & 1) place++;
      if (place < labels.length) this.goalsFoundTo = arrangement.endFrom(place + 1);
      else this.distances[this.goalsFoundTo++] = 0;
    }
    return spent;
  }

  /** Expands some more ranks, and returns the work that it took. */
  advance(): number {
    const { words, distances, distance } = this;
    const fourTimes = Math.imul(distance, 0x01010101);
    let spent = 0;
    while (spent < SLICE) {
      if (this.missedCount > 0) {
        spent += this.expand(this.missed[--this.missedCount]);
        continue;
      }
      let rank = this.scanned;
      const limit = Math.min(distances.length, rank + SLICE);
      while (rank < limit && distances[rank] !== distance)
        if ((++rank & 3) === 0)
          // Four entries at a time, until one of the bytes of their difference is 0.
          for (; rank < limit; rank += 4) {
            const difference = words[rank >> 2] ^ fourTimes;
            if (((difference - 0x01010101) & ~difference & 0x80808080) !== 0) break;
          }
      spent += (rank - this.scanned) >> 5;
      if (rank < limit) {
        this.scanned = rank + 1;
        spent += this.expand(rank);
      } else if (limit < distances.length) this.scanned = limit;
      else {
        const next = this.isUsed.indexOf(1, distance + 1);
        this.distance = next < 0 ? Distance.Never : next;
        this.scanned = 0;
        break;
      }
    }
    return spent + 10;
  }

  private expand(rank: number): number {
    const { arrangement, distances, distance } = this;
    const { code, firstFiled, filed } = this.moves;
    const { offsets, steps, stride, labels: labelCount } = this.ranking;
    arrangement.moveTo(rank);
    const { labels, nodes, ranks } = arrangement;
    let spent = 2 * labels.length;
    for (let place = 0; place < labels.length; place++) {
      const file = place * labelCount + labels[place];
      for (let entry = firstFiled[file], last = firstFiled[file + 1]; entry < last; entry++) {
        const move = filed[entry];
        let at = move + Field.Rest;
        let tests = code[move + Field.Tests];
        spent += 3;
        for (; tests > 0 && (code[at + 1] >> labels[code[at]]) & 1; at += 2) tests--;
        if (tests > 0) continue;
        // Outside the span the tokens are where they were, so those places add to the rank what they did.
        const first = code[move + Field.First];
        const span = code[move + Field.Span];
        let before = rank - ranks[first + span] + ranks[first];
        let node = nodes[first];
        for (const end = at + span; at < end; at++) {
          const label = labels[code[at]];
          before += offsets[node + label];
          node += stride - steps[label];
        }
        spent += 6 + span;
        const pays = (code[move + Field.Payers] >> labels[code[move + Field.Witness]]) & 1;
        const through = Math.min(distance + pays * code[move + Field.Cost], Distance.Most);
        if (through >= distances[before]) continue;
        distances[before] = through;
        this.isUsed[through] = 1;
        if (through > distance || before >= this.scanned) continue;
        if (this.missedCount === this.missed.length) this.missed = enlarged(this.missed, 0);
        this.missed[this.missedCount++] = before;
      }
    }
    return spent >> 2;
  }
}
