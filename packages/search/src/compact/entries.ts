import { Arena } from "../storage/arena.ts";
import { hashWords, mix } from "../storage/hash.ts";
import type { BitReader, BitWriter } from "./bits.ts";

/** The low bits of an entry's first word, which an identity leaves free. */
export const enum Header {
  /** The identity's length in words. A longer one has 0 here, and its length in the word before. */
  Length = 15,
  HasCopy = 16,
  Bits = 5,
}

/** Fills in the header of an identity, and returns its hash. */
export function seal({ words, length }: BitWriter): number {
  if (length <= Header.Length) words[0] |= length;
  return hashEntry(words, 0, length);
}

/** The stored states. An entry is a state's identity, and then its copy if the identity is not the whole of it. */
export class Entries extends Arena {
  /** Returns the entry's position. */
  add({ words, length }: BitWriter, copy: BitWriter | undefined): number {
    const before = length > Header.Length ? 1 : 0;
    const position = this.reserve(before + length + (copy === undefined ? 0 : copy.length)) + before;
    const chunk = this.chunkOf(position);
    const at = this.offsetOf(position);
    if (before > 0) chunk[at - 1] = length;
    for (let i = 0; i < length; i++) chunk[at + i] = words[i];
    if (copy === undefined) return position;
    chunk[at] |= Header.HasCopy;
    for (let i = 0; i < copy.length; i++) chunk[at + length + i] = copy.words[i];
    return position;
  }

  removeNewest(position: number): void {
    this.release((this.headerOf(position) & Header.Length) === 0 ? position - 1 : position);
  }

  hasCopy(position: number): boolean {
    return (this.headerOf(position) & Header.HasCopy) !== 0;
  }

  /** No value's bits begin with another's, so two that differ do so before either ends. */
  hasIdentity(position: number, { words, length }: BitWriter): boolean {
    const chunk = this.chunkOf(position);
    const at = this.offsetOf(position);
    if ((chunk[at] & ~Header.HasCopy) !== words[0]) return false;
    for (let i = 1; i < length; i++) if (chunk[at + i] !== words[i]) return false;
    return true;
  }

  hasSameCopy(position: number, { words, length }: BitWriter): boolean {
    if (!this.hasCopy(position)) return false;
    const chunk = this.chunkOf(position);
    const at = this.offsetOf(position);
    const copy = at + identityLength(chunk, at);
    for (let i = 0; i < length; i++) if (chunk[copy + i] !== words[i]) return false;
    return true;
  }

  hashOf(position: number): number {
    const chunk = this.chunkOf(position);
    const at = this.offsetOf(position);
    return hashEntry(chunk, at, identityLength(chunk, at));
  }

  /** Points a reader at the whole of a state. */
  open(position: number, reader: BitReader): void {
    const chunk = this.chunkOf(position);
    const at = this.offsetOf(position);
    if ((chunk[at] & Header.HasCopy) === 0) reader.open(chunk, at, Header.Bits);
    else reader.open(chunk, at + identityLength(chunk, at), 0);
  }

  private headerOf(position: number): number {
    return this.chunkOf(position)[this.offsetOf(position)];
  }
}

function identityLength(chunk: Int32Array, at: number): number {
  return chunk[at] & Header.Length || chunk[at - 1];
}

function hashEntry(words: Int32Array, at: number, length: number): number {
  return hashWords(words, at + 1, length - 1, mix(0, words[at] & ~Header.HasCopy));
}
