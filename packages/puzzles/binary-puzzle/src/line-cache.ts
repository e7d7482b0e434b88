import type { Narrowing, Variable } from "@statespace/constraints";
import { narrow, type Options } from "./line-logic.ts";

// A line's options are packed two bits to a cell. No cell's are 0, so the words also tell the line's length.
const CELLS_PER_WORD = 16;
const WORDS = 4;
const ENTRY_BITS = 14;

/** Each entry is a line's words, then its words once narrowed: all 0 if it can't be finished. The newest wins a slot. */
const entries = /* @__PURE__ */ new Int32Array((2 * WORDS) << ENTRY_BITS);
const key = /* @__PURE__ */ new Int32Array(WORDS);
const scratchByLength: Options[] = [];

/** `narrow` for a line of variables. A hard search meets the same lines again and again, so it keeps its answers. */
export function narrowRemembering(domains: Narrowing, cells: readonly Variable[]): boolean {
  const entry = entryFor(domains, cells);
  if (entries[entry + WORDS] === 0) return false;
  for (let word = 0; word * CELLS_PER_WORD < cells.length; word++)
    for (let lost = entries[entry + word] ^ entries[entry + WORDS + word]; lost !== 0; lost &= lost - 1) {
      const bit = 31 - Math.clz32(lost & -lost);
      domains.fix(cells[word * CELLS_PER_WORD + (bit >> 1)], 1 - (bit & 1));
    }
  return true;
}

function entryFor(domains: Narrowing, cells: readonly Variable[]): number {
  let hash = 0;
  for (let word = 0; word < WORDS; word++) {
    const end = Math.min((word + 1) * CELLS_PER_WORD, cells.length);
    let packed = 0;
    for (let at = word * CELLS_PER_WORD; at < end; at++) packed |= domains.bits(cells[at]) << (at << 1);
    key[word] = packed;
    hash = Math.imul(hash ^ (hash >>> 15) ^ packed, 0x9e3779b1);
  }
  const entry = (hash >>> (32 - ENTRY_BITS)) * 2 * WORDS;
  let difference = 0;
  for (let word = 0; word < WORDS; word++) difference |= entries[entry + word] ^ key[word];
  if (difference !== 0) workOut(entry, cells.length);
  return entry;
}

function workOut(entry: number, length: number): void {
  scratchByLength[length] ??= new Uint8Array(length);
  const options = scratchByLength[length];
  // A shift counts modulo 32, so `2 * at` is the cell's place within its own word.
  for (let at = 0; at < length; at++) options[at] = (key[at >> 4] >> (2 * at)) & 3;
  for (let word = 0; word < WORDS; word++) {
    entries[entry + word] = key[word];
    entries[entry + WORDS + word] = 0;
  }
  if (narrow(options))
    for (let at = 0; at < length; at++) entries[entry + WORDS + (at >> 4)] |= options[at] << (2 * at);
}
