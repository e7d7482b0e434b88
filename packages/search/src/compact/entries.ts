import { Arena } from "../storage/arena.ts";
import { hashWords, mix } from "../storage/hash.ts";
import type { Records } from "../storage/records.ts";
import { Field } from "../storage/state-table.ts";
import type { BitReader, BitWriter } from "./bits.ts";

/** The low bits of an entry's first word, which an identity leaves free. */
export const enum Header {
  /** The identity's length in words. A longer one has 0 here, and its length in the word before. */
  Length = 15,
  HasCopy = 16,
  Bits = 5,
}

/** A record whose entry didn't fit holds this mark, which no short entry begins with, and then a position. */
const enum Spilled {
  Mark = 0,
  Words = 2,
}

const MOST_WORDS_IN_RECORD = 8;

/** The words to set aside in each record, for states that are about this long. */
export function roomFor(bits: number): number {
  const words = Math.ceil((1.1 * bits) / 32);
  return words > MOST_WORDS_IN_RECORD ? Spilled.Words : Math.max(words, Spilled.Words);
}

/** Fills in the header of an identity, and returns its hash. */
export function seal({ words, length }: BitWriter): number {
  if (length <= Header.Length) words[0] |= length;
  return hashEntry(words, 0, length);
}

/**
 * The stored states. An entry is a state's identity, and then its copy if the identity is not the whole of it. It lies in
 * the state's record if it fits, which saves a cache miss, and in an arena if not.
 */
export class Entries {
  private readonly arena = new Arena();

  constructor(
    private readonly records: Records,
    private readonly room: number,
  ) {}

  get bytes(): number {
    return this.arena.bytes;
  }

  set(id: number, { words, length }: BitWriter, copy: BitWriter | undefined): void {
    const total = copy === undefined ? length : length + copy.length;
    let chunk = this.records.chunkOf(id);
    let at = this.records.offsetOf(id) + Field.Identity;
    if (total > this.room) {
      const before = length > Header.Length ? 1 : 0;
      const position = this.arena.reserve(before + total) + before;
      chunk[at] = Spilled.Mark;
      chunk[at + 1] = position;
      chunk = this.arena.chunkOf(position);
      at = this.arena.offsetOf(position);
      if (before > 0) chunk[at - 1] = length;
    }
    for (let i = 0; i < length; i++) chunk[at + i] = words[i];
    if (copy === undefined) return;
    chunk[at] |= Header.HasCopy;
    for (let i = length; i < total; i++) chunk[at + i] = copy.words[i - length];
  }

  removeNewest(id: number): void {
    if (this.records.get(id, Field.Identity) !== Spilled.Mark) return;
    const isLong = (this.chunkOf(id)[this.offsetOf(id)] & Header.Length) === 0;
    this.arena.release(this.positionOf(id) - Number(isLong));
  }

  /** Whether a record holds just this identity and no copy. That is the usual case, and the quickest to tell. */
  holdsOnly(id: number, { words, length }: BitWriter): boolean {
    return (
      length <= this.room &&
      areSame(this.records.chunkOf(id), this.records.offsetOf(id) + Field.Identity, words, length)
    );
  }

  hasCopy(id: number): boolean {
    return (this.chunkOf(id)[this.offsetOf(id)] & Header.HasCopy) !== 0;
  }

  hasIdentity(id: number, { words, length }: BitWriter): boolean {
    const chunk = this.chunkOf(id);
    const at = this.offsetOf(id);
    return (chunk[at] & ~Header.HasCopy) === words[0] && areSame(chunk, at, words, length, 1);
  }

  hasSameCopy(id: number, { words, length }: BitWriter): boolean {
    const chunk = this.chunkOf(id);
    const at = this.offsetOf(id);
    return (chunk[at] & Header.HasCopy) !== 0 && areSame(chunk, at + identityLength(chunk, at), words, length);
  }

  hashOf(id: number): number {
    const chunk = this.chunkOf(id);
    const at = this.offsetOf(id);
    return hashEntry(chunk, at, identityLength(chunk, at));
  }

  /** Points a reader at the whole of a state. */
  open(id: number, reader: BitReader): void {
    const chunk = this.chunkOf(id);
    const at = this.offsetOf(id);
    if ((chunk[at] & Header.HasCopy) === 0) reader.open(chunk, at, Header.Bits);
    else reader.open(chunk, at + identityLength(chunk, at), 0);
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
function areSame(chunk: Int32Array, at: number, words: Int32Array, length: number, first = 0): boolean {
  for (let i = first; i < length; i++) if (chunk[at + i] !== words[i]) return false;
  return true;
}

function identityLength(chunk: Int32Array, at: number): number {
  return chunk[at] & Header.Length || chunk[at - 1];
}

function hashEntry(words: Int32Array, at: number, length: number): number {
  return hashWords(words, at + 1, length - 1, mix(0, words[at] & ~Header.HasCopy));
}
