import { enlarged } from "../storage/allocate.ts";

/** A count is written three bits at a time, with a fourth that says whether more follow. */
const enum Count {
  Bits = 3,
  More = 8,
}

/** Writes numbers of any width one after another. The last word is padded with zeros. */
export class BitWriter {
  words = new Int32Array(8);
  bits = 0;

  /** In words. */
  get length(): number {
    return (this.bits + 31) >>> 5;
  }

  /** Starts afresh, after some bits that are left as zeros. */
  restart(reserved: number): void {
    this.words[0] = 0;
    this.bits = reserved;
  }

  /** The value must fit the width, which is at most 32. */
  put(value: number, width: number): void {
    const end = this.bits;
    const at = end >>> 5;
    if (at + 1 >= this.words.length) this.words = enlarged(this.words, 0);
    const { words } = this;
    words[at] |= value << end;
    words[at + 1] = (value >>> 1) >>> (31 - (end & 31));
    this.bits = end + width;
  }

  putCount(count: number): void {
    let rest = count;
    for (; rest >= Count.More; rest >>>= Count.Bits) this.put((rest & (Count.More - 1)) | Count.More, Count.Bits + 1);
    this.put(rest, Count.Bits + 1);
  }

  /** Writes the width of the widest of some codes, and then each at that width. `union` is all of them or-ed together. */
  putPacked(codes: Int32Array, count: number, union: number): void {
    const width = 32 - Math.clz32(union);
    this.putCount(width);
    let word = 0;
    let filled = 0;
    for (let i = 0; i < count; i++) {
      if (filled + width > 32) {
        this.put(word, filled);
        word = filled = 0;
      }
      word |= codes[i] << filled;
      filled += width;
    }
    this.put(word, filled);
  }
}

export class BitReader {
  private words: Int32Array = new Int32Array(2);
  private first = 0;
  private next = 0;

  open(words: Int32Array, first: number, reserved: number): void {
    this.words = words;
    this.first = first;
    this.next = reserved;
  }

  /** A value of 32 bits comes back signed. */
  take(width: number): number {
    const { words, next } = this;
    const at = this.first + (next >>> 5);
    const used = next & 31;
    let bits = (words[at] >>> used) | 0;
    if (used + width > 32) bits |= words[at + 1] << (32 - used);
    this.next = next + width;
    return width === 32 ? bits : bits & ~(-1 << width);
  }

  takeCount(): number {
    let count = 0;
    for (let shift = 0; ; shift += Count.Bits) {
      const group = this.take(Count.Bits + 1);
      count |= (group & (Count.More - 1)) << shift;
      if (group < Count.More) return count;
    }
  }
}
