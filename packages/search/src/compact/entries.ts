import { Arena } from "../storage/arena.ts";
import { finish, mix } from "../storage/hash.ts";
import type { Records } from "../storage/records.ts";
import { Field } from "../storage/state-table.ts";
import type { BitWriter } from "./bits.ts";
import type { Decoder } from "./decoder.ts";

/** The low bits of an entry's first word, which an identity leaves free. */
export const enum Header {
  /** The identity's length in words. A longer one has 0 here, and its length in the word before. */
  Length = 15,
  /** What follows the identity, if anything. */
  HasCopy = 16,
  HasOrder = 32,
  HasTail = 48,
  Bits = 6,
}

/** A record whose entry didn't fit holds this mark, which no short entry begins with, and then a position. */
const enum Spilled {
  Mark = 0,
  Words = 2,
}

/** What a spilled entry's extra cache miss is reckoned to cost, in words. */
const SPILL_PENALTY = 2;

/** The words to set aside in the first records, for states that are about this long. */
export function roomFor(bits: number): number {
  const words = Math.ceil((1.1 * bits) / 32);
  return words > Header.Length ? Spilled.Words : Math.max(words, Spilled.Words);
}

export function hashEntry(words: Int32Array, at: number, length: number): number {
  let hash = mix(0, words[at] & ~Header.HasTail);
  for (let i = 1; i < length; i++) hash = mix(hash, words[(at + i) | 0]);
  return finish(hash);
}

/** Entries that lie side by side, yet to be stored. */
export interface Staged {
  readonly encoder: BitWriter;
  /** For each place, the first word of its entry. One ends where the next starts. */
  readonly starts: Int32Array;
  identityLength(place: number): number;
}

/**
 * The stored states. An entry is a state's identity, and then its Sets' order or its copy if the identity is not the
 * whole of it. It lies in the state's record if it fits, which saves a cache miss, and in an arena if not.
 */
export class Entries {
  private readonly arena = new Arena();
  /** How many entries of each length were stored lately. The last count is of all that no record could hold. */
  private readonly census = new Int32Array(Header.Length + 2);

  constructor(
    private readonly records: Records,
    private readonly staged: Staged,
  ) {}

  get bytes(): number {
    return this.arena.bytes;
  }

  /** The room in a record that would have suited the latest entries best. States often grow as a search goes on. */
  bestRoom(): number {
    const costs = Array.from({ length: Header.Length + 1 }, (_, room) =>
      room < Spilled.Words
        ? Infinity
        : this.census.reduce(
            (sum, count, length) => sum + count * (length > room ? room + length + SPILL_PENALTY : room),
            0,
          ),
    );
    this.census.fill(0);
    return costs.indexOf(Math.min(...costs));
  }

  set(id: number, place: number, copy: BitWriter | undefined): void {
    const { records, staged } = this;
    const { words } = staged.encoder;
    const start = staged.starts[place];
    const length = staged.starts[place + 1] - start;
    const total = copy === undefined ? length : length + copy.length;
    let chunk = records.chunkOf(id);
    let at = records.offsetOf(id) + Field.Identity;
    this.census[Math.min(total, Header.Length + 1)]++;
    if (Field.Identity + total > records.strideOf(id)) {
      const position = this.spill(staged.identityLength(place), total);
      chunk[at] = Spilled.Mark;
      chunk[at + 1] = position;
      chunk = this.arena.chunkOf(position);
      at = this.arena.offsetOf(position);
    }
    for (let i = 0; i < length; i++) chunk[at + i] = words[start + i];
    if (copy !== undefined) for (let i = length; i < total; i++) chunk[at + i] = copy.words[i - length];
  }

  removeNewest(id: number): void {
    if (this.records.get(id, Field.Identity) !== Spilled.Mark) return;
    const isLong = (this.chunkOf(id)[this.offsetOf(id)] & Header.Length) === 0;
    this.arena.release(this.positionOf(id) - Number(isLong));
  }

  /**
   * 0 if a record holds just what is staged and no copy, which is the usual case, and otherwise -1. No branch depends on
   * the record, so the processor goes on while that is fetched.
   */
  mismatch(id: number, place: number): number {
    const { records, staged } = this;
    const { words } = staged.encoder;
    const start = staged.starts[place];
    const length = (staged.starts[place + 1] - start) | 0;
    if (Field.Identity + length > records.strideOf(id)) return -1;
    const chunk = records.chunkOf(id);
    const at = (records.offsetOf(id) + Field.Identity) | 0;
    let difference = words[start] & Header.HasCopy;
    for (let i = 0; i < length; i++) difference |= chunk[(at + i) | 0] ^ words[(start + i) | 0];
    return (difference | -difference) >> 31;
  }

  hasTail(id: number): boolean {
    return (this.chunkOf(id)[this.offsetOf(id)] & Header.HasTail) !== 0;
  }

  hasIdentity(id: number, place: number): boolean {
    const { encoder, starts } = this.staged;
    const start = starts[place];
    const chunk = this.chunkOf(id);
    const at = this.offsetOf(id);
    if (((chunk[at] ^ encoder.words[start]) & ~Header.HasTail) !== 0) return false;
    return areSame(chunk, at + 1, encoder.words, start + 1, this.staged.identityLength(place) - 1);
  }

  hasSameCopy(id: number, { words, length }: BitWriter): boolean {
    const chunk = this.chunkOf(id);
    const at = this.offsetOf(id);
    return (chunk[at] & Header.HasCopy) !== 0 && areSame(chunk, at + identityLength(chunk, at), words, 0, length);
  }

  hashOf(id: number): number {
    let chunk = this.records.chunkOf(id);
    let at = this.records.offsetOf(id) + Field.Identity;
    if (chunk[at] === Spilled.Mark) {
      chunk = this.chunkOf(id);
      at = this.offsetOf(id);
    }
    return hashEntry(chunk, at, identityLength(chunk, at));
  }

  /** Points a decoder at the whole of a state. */
  open(id: number, decoder: Decoder): void {
    let chunk = this.records.chunkOf(id);
    let at = this.records.offsetOf(id) + Field.Identity;
    if (chunk[at] === Spilled.Mark) {
      chunk = this.chunkOf(id);
      at = this.offsetOf(id);
    }
    const header = chunk[at];
    decoder.hasOrder = (header & Header.HasOrder) !== 0;
    if (decoder.hasOrder) decoder.order.open(chunk, at + identityLength(chunk, at), 0);
    if ((header & Header.HasCopy) === 0) decoder.open(chunk, at, Header.Bits);
    else decoder.open(chunk, at + identityLength(chunk, at), 0);
  }

  /** The position in the arena of room for an entry. */
  private spill(identityWords: number, total: number): number {
    const { arena } = this;
    if (identityWords <= Header.Length) return arena.reserve(total);
    const position = arena.reserve(1 + total);
    arena.set(position, identityWords);
    return position + 1;
  }

  private chunkOf(id: number): Int32Array {
    const chunk = this.records.chunkOf(id);
    const isSpilled = chunk[this.records.offsetOf(id) + Field.Identity] === Spilled.Mark;
    return isSpilled ? this.arena.chunkOf(this.positionOf(id)) : chunk;
  }

  private offsetOf(id: number): number {
    const at = this.records.offsetOf(id) + Field.Identity;
    return this.records.chunkOf(id)[at] === Spilled.Mark ? this.arena.offsetOf(this.positionOf(id)) : at;
  }

  private positionOf(id: number): number {
    return this.records.get(id, Field.Identity + 1);
  }
}

/** No value's bits begin with another's, so two that differ do so before either ends. */
function areSame(chunk: Int32Array, at: number, words: Int32Array, start: number, length: number): boolean {
  for (let i = 0; i < length; i++) if (chunk[at + i] !== words[start + i]) return false;
  return true;
}

function identityLength(chunk: Int32Array, at: number): number {
  return chunk[at] & Header.Length || chunk[at - 1];
}
