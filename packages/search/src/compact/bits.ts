import { enlarged, LimitReached } from "../storage/allocate.ts";

/** A count is written three bits at a time, with a fourth that says whether more follow. */
const enum Count {
  Bits = 3,
  More = 8,
}

/** The place of a bit is a signed word. */
const MOST_WORDS = 1 << 26;

/** The 32 bits from a place on. */
function wordAt(words: Int32Array, place: number): number {
  const at = place >> 5;
  return (words[at] >>> place) | ((words[at + 1] << 1) << ~place);
}

function lowBits(word: number, width: number): number {
  return width === 32 ? word : word & ~(-1 << width);
}

export function widthOf(value: number): number {
  return 32 - Math.clz32(value);
}

/** Writes numbers of any width one after another. The last word is padded with zeros. */
export class BitWriter {
  words = new Int32Array(1024);
  bits = 0;

  /** In words. */
  get length(): number {
    return (this.bits + 31) >> 5;
  }

  /** Goes on from a place, with zeros before it in its word. */
  restart(place: number): void {
    if (place >> 5 >= this.words.length) this.grow();
    this.words[place >> 5] = 0;
    this.bits = place;
  }

  /** Forgets all from a place on. */
  rewind(place: number): void {
    this.words[place >> 5] &= ~(-1 << place);
    this.bits = place;
  }

  /** Goes on to the next whole word, and returns its index. */
  align(): number {
    this.put(0, -this.bits & 31);
    return this.bits >> 5;
  }

  /** The value must fit the width, which is at most 32. */
  put(value: number, width: number): void {
    const end = this.bits;
    const at = end >> 5;
    if (at + 1 >= this.words.length) this.grow();
    const { words } = this;
    words[at] |= value << end;
    words[at + 1] = (value >>> 1) >>> ~end;
    this.bits = (end + width) | 0;
  }

  putCount(count: number): void {
    let rest = count;
    for (; rest >= Count.More; rest >>>= Count.Bits) this.put((rest & (Count.More - 1)) | Count.More, Count.Bits + 1);
    this.put(rest, Count.Bits + 1);
  }

  /** Writes the width of the widest of some codes, and then each at that width. `union` is all of them or-ed together. */
  putPacked(codes: Int32Array, count: number, union: number): void {
    const width = widthOf(union);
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

  /** Writes a count of bits, and then that many, of which those at some sorted places are set. */
  putFlags(places: Int32Array, count: number): void {
    const end = places[count - 1] + 1;
    this.putCount(end);
    for (let first = 0, i = 0; first < end; first += 32) {
      let flags = 0;
      for (; i < count && places[i] < first + 32; i++) flags |= 1 << places[i];
      this.put(flags, Math.min(end - first, 32));
    }
  }

  /** Writes again what lies between two earlier places. */
  repeat(from: number, to: number): void {
    for (let place = from; place < to; place += 32) {
      const width = Math.min(to - place, 32);
      this.put(lowBits(wordAt(this.words, place), width), width);
    }
  }

  private grow(): void {
    if (this.words.length >= MOST_WORDS) throw new LimitReached("memory");
    this.words = enlarged(this.words, 0);
  }
}

export class BitReader {
  words: Int32Array = new Int32Array(2);
  /** The place of the next bit. */
  next = 0;

  open(words: Int32Array, first: number, reserved: number): void {
    this.words = words;
    this.next = (first << 5) + reserved;
  }

  /** The next 32 bits, which stay unread. */
  peek(): number {
    return wordAt(this.words, this.next);
  }

  skip(width: number): void {
    this.next = (this.next + width) | 0;
  }

  /** A value of 32 bits comes back signed. */
  take(width: number): number {
    const word = this.peek();
    this.skip(width);
    return lowBits(word, width);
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
