import { allocate, LimitReached } from "./allocate.ts";

/** A slot is an id plus one, then more bits of its hash, and on top how far it lies from its home. 0 is an empty slot. */
const enum Slot {
  DistanceShift = 28,
  HashBits = (1 << 28) - 1,
  /** This far, or further. */
  Far = 15,
}

const LARGE_INDEX = 1 << 22;
const MOST_SLOTS = 1 << 30;

/**
 * Finds ids by their hashes, with open addressing and linear probing. An id's home is the low bits of its hash, and a
 * slot is named by its distance from there. Slots tell enough of the hashes that a probe rarely offers a wrong id, and
 * that the index can grow in one pass in order, with no cache misses.
 */
export class HashIndex {
  /** Keeps the compiler from dropping reads whose only purpose is to fill the cache. */
  protected touched = 0;
  private slots = new Int32Array(16);
  private mask = 15;

  constructor(private readonly hashOf: (id: number) => number) {}

  /** Counts the next growth when it is near, so that a memory limit stops the search before it. */
  bytesFor(size: number): number {
    return 4 * (this.slots.length + (size > this.slots.length * 0.72 ? this.nextLength : 0));
  }

  /** The first distance, from a given one on, whose slot is empty or may be of this hash. */
  probe(hash: number, from: number): number {
    const { slots, mask } = this;
    for (let distance = from; ; distance = (distance + 1) | 0) {
      const slot = slots[(hash + distance) & mask];
      if (slot === 0 || ((slot ^ marks(hash, distance)) & ~mask) === 0) return distance;
    }
  }

  /** -1 for an empty slot. */
  idAt(hash: number, distance: number): number {
    return ((this.slots[(hash + distance) & this.mask] & this.mask) - 1) | 0;
  }

  /** Ids are added in order from 0, each at an empty slot that `probe` gave. It says whether all the slots then moved. */
  add(hash: number, distance: number, id: number): boolean {
    const { mask } = this;
    this.slots[(hash + distance) & mask] = (marks(hash, distance) & ~mask) | (id + 1);
    if (id <= mask - (mask >> 2)) return false;
    this.grow();
    return true;
  }

  /** No probe for an older id passes over the newest's slot, so emptying that is enough. */
  removeNewest(id: number): void {
    const { slots, mask } = this;
    let at = this.hashOf(id) & mask;
    while ((slots[at] & mask) !== id + 1) at = (at + 1) & mask;
    slots[at] = 0;
  }

  /** JavaScript has no prefetch, but a loop that does nothing but read has many cache misses in flight at once. */
  prefetch(hashes: Int32Array, end: number, stride: number): void {
    const { slots, mask } = this;
    let touched = 0;
    for (let at = 0; at < end; at = (at + stride) | 0) touched |= slots[hashes[at] & mask];
    this.touched = touched;
  }

  /** A small index grows faster, as rebuilding it costs more than the spare slots do. */
  private get nextLength(): number {
    return this.slots.length * (this.slots.length < LARGE_INDEX ? 4 : 2);
  }

  /**
   * A large index reserves room to grow where it is, which costs nothing until it is written to, and spares holding the
   * old slots beside the new.
   */
  private largerSlots(): Int32Array<ArrayBuffer> {
    const length = this.nextLength;
    const { buffer } = this.slots;
    // A fresh page that is read before it is written faults twice.
    if (buffer.byteLength >= 4 * length) return new Int32Array(buffer, 0, length).fill(0, this.slots.length);
    return allocate(Int32Array, length === LARGE_INDEX ? 4 * length : length)
      .subarray(0, length)
      .fill(0);
  }

  /**
   * An id moves no further from its home than it was, so it lands on no slot that is yet to be moved. The run of slots
   * at the start may have wrapped round from the end, so it goes last.
   */
  private grow(): void {
    if (this.slots.length === MOST_SLOTS) throw new LimitReached("memory");
    const { slots: old, mask: oldMask } = this;
    this.slots = this.largerSlots();
    this.mask = (this.slots.length - 1) | 0;
    const firstRun = old.slice(0, old.indexOf(0));
    old.fill(0, 0, firstRun.length);
    this.move(old, firstRun.length, oldMask);
    this.move(firstRun, 0, oldMask);
  }

  private move(old: Int32Array, first: number, oldMask: number): void {
    const { slots, mask } = this;
    // In an index of hundreds of millions, the ids have left no room for more of the hash.
    const far = mask > Slot.HashBits ? 0 : Slot.Far;
    for (let at = first; at < old.length; at++) {
      const slot = old[at];
      if (slot === 0) continue;
      old[at] = 0;
      const was = slot >>> Slot.DistanceShift;
      const hash = was < far ? (slot & ~oldMask) | ((at - was) & oldMask) : this.hashOf((slot & oldMask) - 1);
      let distance = 0;
      while (slots[(hash + distance) & mask] !== 0) distance++;
      slots[(hash + distance) & mask] = (marks(hash, distance) & ~mask) | (slot & oldMask);
    }
  }
}

/** All of a slot but its id, which overwrites the low bits. */
function marks(hash: number, distance: number): number {
  return (hash & Slot.HashBits) | (Math.min(distance, Slot.Far) << Slot.DistanceShift);
}
