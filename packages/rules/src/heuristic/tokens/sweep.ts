import { enlarged } from "@statespace/search/internal";
import type { Table } from "../family.ts";
import type { Steps, Work } from "../work.ts";
import { type Pointer, pointerFor } from "./pointers.ts";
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
  if (work.spend(setUpWork(model) + search.ranking.offsets.length + search.distances.length / 16)) yield;
  while (!search.hasGoals) if (work.spend(search.findGoals())) yield;
  while (search.distance <= Distance.Most && work.spent < end) if (work.spend(search.advance())) yield;
  const { distances, distance } = search;
  if (distance <= Distance.Most)
    for (let index = 0; index < distances.length; index++) {
      if (distances[index] > distance) distances[index] = distance;
      if (index % SLICE === 0 && work.spend(SLICE / 8)) yield;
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
  private readonly pointer: Pointer;
  private readonly everyPlace: Int32Array;
  private readonly goalBits: Int32Array;
  private goalsFoundTo = 0;
  /** Whether any entry has been given each distance. */
  private readonly isUsed = new Uint8Array(Distance.Never + 1);
  /** The scan has passed every index below this. */
  private scanned = 0;
  /** Indexes that a free move reached after the scan had passed them. */
  private missed = new Int32Array(64);
  private missedCount = 0;

  constructor(pattern: readonly number[], model: TokenModel, charging: Charging) {
    this.ranking = new Ranking(pattern, model);
    this.pointer = pointerFor(this.ranking, model);
    this.everyPlace = Int32Array.from(model.places.keys());
    this.words = new Int32Array((this.pointer.size >> 2) + 1).fill(-1);
    this.distances = new Uint8Array(this.words.buffer, 0, this.pointer.size);
    this.moves = new ReverseMoves(pattern, model, charging);
    this.arrangement = new Arrangement(this.ranking, model.places.length);
    this.goalBits = new Int32Array(model.places.length).fill(-1);
    for (const test of model.goal) this.goalBits[test.place] = labelBits(test, pattern, model);
  }

  get hasGoals(): boolean {
    return this.goalsFoundTo === this.ranking.size;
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
      else this.distances[this.pointer.indexOf(this.goalsFoundTo++, labels)] = 0;
    }
    return spent;
  }

  /** Expands some more entries, and returns the work that it took. */
  advance(): number {
    const { words, distances, distance } = this;
    const fourTimes = Math.imul(distance, 0x01010101);
    let spent = 0;
    while (spent < SLICE) {
      if (this.missedCount > 0) {
        spent += this.expand(this.missed[--this.missedCount]);
        continue;
      }
      let index = this.scanned;
      const limit = Math.min(distances.length, index + SLICE);
      while (index < limit && distances[index] !== distance)
        if ((++index & 3) === 0)
          // Four entries at a time, until one of the bytes of their difference is 0.
          for (; index < limit; index += 4) {
            const difference = words[index >> 2] ^ fourTimes;
            if (((difference - 0x01010101) & ~difference & 0x80808080) !== 0) break;
          }
      spent += (index - this.scanned) >> 5;
      if (index < limit) {
        this.scanned = index + 1;
        spent += this.expand(index);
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

  private expand(index: number): number {
    const { pointer, distances, distance } = this;
    const { code, firstFiled, filed } = this.moves;
    const labelCount = this.ranking.labels;
    let spent = pointer.moveTo(index);
    const { labels } = pointer;
    const places = this.moves.filesOthers ? this.everyPlace : pointer.occupied;
    for (let next = 0; next < places.length; next++) {
      const file = places[next] * labelCount + labels[places[next]];
      for (let entry = firstFiled[file], last = firstFiled[file + 1]; entry < last; entry++) {
        const move = filed[entry];
        let at = move + Field.Rest;
        let tests = code[move + Field.Tests];
        spent += 3;
        for (; tests > 0 && (code[at + 1] >> labels[code[at]]) & 1; at += 2) tests--;
        if (tests > 0) continue;
        const span = code[move + Field.Span];
        const before = pointer.indexAfter(code[move + Field.First], span, code, at);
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
