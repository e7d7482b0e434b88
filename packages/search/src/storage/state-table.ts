import type { Solution } from "../result.ts";
import { allocate, enlarged, LimitReached } from "./allocate.ts";
import { NumberColumn } from "./columns.ts";
import { Records } from "./records.ts";

// Constants on the hot path are const enums throughout the engine. A bundler turns a top-level const into a variable
// that must be loaded and checked at every use, but writes an enum's value in place.

export const enum No {
  State = -1,
  Move = -1,
}

/** A record is its parent, a word of details, then the words that identify the state. */
export const enum Field {
  Parent,
  Details,
  Identity,
}

/**
 * The details are 20 bits of cost, a closed flag and 10 bits of move (plus one, so that 0 is no move). A cost or a
 * move that doesn't fit is marked as wide, and kept in a column of its own.
 */
const enum Detail {
  WideMove = 0x3ff,
  Closed = 0x400,
  CostShift = 11,
  WideCost = 0xfffff,
}

const LARGE_INDEX = 1 << 22;
const MOST_SLOTS = 1 << 30;
const batch = /* @__PURE__ */ new Int32Array(256);

/**
 * The reached states, numbered in order from 0, with the best known route to each. It reads and writes the cursor of
 * the space that made it; each form of problem says in a subclass how a state is identified and kept.
 *
 * The index is open-addressed with linear probing. A slot holds an id (plus one) in its low bits and the rest of the
 * hash in its high bits, so a probe rarely has to look at a record that doesn't match.
 */
export abstract class StateTable<State, Action> {
  protected readonly records: Records;
  private slots = new Int32Array(16);
  private mask = 15;
  private stagedHashes = new Int32Array(16);
  /** Keeps the compiler from dropping reads whose only purpose is to fill the cache. */
  protected touched = 0;
  private readonly wideCosts = new NumberColumn(0);
  private readonly wideMoves = new NumberColumn(0);

  constructor(identityWords: number) {
    this.records = new Records(Field.Identity + identityWords);
  }

  /** Works out the identity of the cursor's state, holds it at a place on the stage, and returns its hash. */
  protected abstract identify(place: number): number;
  /** Whether a record is of a staged state. Their hashes are known to agree in the high bits. */
  protected abstract matches(id: number, place: number, hash: number): boolean;
  /** Keeps a staged state in a new record. */
  protected abstract keep(id: number, place: number, hash: number): void;
  protected abstract hashOf(id: number): number;
  /** Moves the cursor to a state. */
  abstract load(id: number): void;
  /** A state that the search will not change. */
  abstract state(id: number): State;
  /** The action and cost of the move from a state's parent. */
  protected abstract arrival(id: number, parent: State): { action: Action; cost: number };

  get size(): number {
    return this.records.size;
  }

  /** Counts the index's next growth when it is near, so that a memory limit stops the search before it. */
  get bytes(): number {
    const index = 4 * (this.slots.length + (this.size > this.slots.length * 0.72 ? this.nextLength : 0));
    return this.records.bytes + index + this.wideCosts.bytes + this.wideMoves.bytes;
  }

  /** The id of the cursor's state, or `No.State`. */
  find(): number {
    return (this.slots[this.slotOf(this.identify(0), 0)] & this.mask) - 1;
  }

  /** The id of the cursor's state. If it is new, that is the table's size before the call. */
  intern(): number {
    this.stage(0);
    return this.internStaged(0);
  }

  /**
   * Notes the cursor's state for `internStaged`. In a large table nearly every look-up misses the cache, so a state's
   * successors are staged at places 0, 1, 2... and their slots are then fetched together.
   */
  stage(place: number): void {
    if (place === this.stagedHashes.length) this.stagedHashes = enlarged(this.stagedHashes, 0);
    this.stagedHashes[place] = this.identify(place);
  }

  /** Fetches the slots of the first `count` staged states, and the record of a state that will be wanted soon. */
  prefetch(count: number, soon: number): void {
    this.touched = this.records.get(soon, Field.Details) | touch(this.slots, this.mask, this.stagedHashes, count);
  }

  /** Fetches the records that the first slots of those states point to, wherever the hashes agree. */
  protected prefetchMatches(count: number): void {
    const { slots, mask, stagedHashes, records } = this;
    let touched = 0;
    for (let place = 0; place < count; place++) {
      const hash = stagedHashes[place];
      const slot = slots[hash & mask];
      // All ones if they agree. A branch here would be guessed wrong half the time, and hold up the next read.
      const agrees = (((slot ^ hash) >>> (32 - Math.clz32(mask))) - 1) >> 31;
      touched |= records.get(Math.max((slot & mask & agrees) - 1, 0), Field.Details);
    }
    this.touched = touched;
  }

  internStaged(place: number): number {
    const hash = this.stagedHashes[place];
    const at = this.slotOf(hash, place);
    const { slots, mask } = this;
    if (slots[at] !== 0) return (slots[at] & mask) - 1;
    const id = this.records.add();
    this.keep(id, place, hash);
    slots[at] = (hash & ~mask) | (id + 1);
    if (id > mask - (mask >> 2)) this.growIndex();
    return id;
  }

  /** For tree search: a new record for a staged state, seen before or not. The index never learns of it. */
  appendStaged(place: number): number {
    const id = this.records.add();
    this.keep(id, place, this.stagedHashes[place]);
    return id;
  }

  /** Nothing was added after the newest state, so no probe passes over its slot, and emptying that is enough. */
  removeNewest(): void {
    const id = --this.records.size;
    const { slots, mask } = this;
    let at = this.hashOf(id) & mask;
    while ((slots[at] & mask) !== id + 1) at = (at + 1) & mask;
    slots[at] = 0;
  }

  /** Records that `move`, just listed for `parent`, leads to this state at `cost` in all. The state is then open. */
  link(id: number, parent: number, move: number, cost: number): void {
    const chunk = this.records.chunkOf(id);
    const at = this.records.offsetOf(id);
    chunk[at + Field.Parent] = parent;
    const fits = (cost | 0) === cost && cost < Detail.WideCost && move + 1 < Detail.WideMove;
    chunk[at + Field.Details] = fits ? (cost << Detail.CostShift) | (move + 1) : this.widen(id, move, cost);
  }

  /** For depth-first search, which keeps its path elsewhere: the pass that last visited a state, and at what cost. */
  markVisit(id: number, pass: number, cost: number): void {
    StateTable.prototype.link.call(this, id, pass, No.Move, cost);
  }

  lastPass(id: number): number {
    return this.records.get(id, Field.Parent);
  }

  parent(id: number): number {
    return this.records.get(id, Field.Parent);
  }

  cost(id: number): number {
    const cost = this.records.get(id, Field.Details) >> Detail.CostShift;
    return cost === Detail.WideCost ? this.wideCosts.get(id) : cost;
  }

  move(id: number): number {
    const move = this.records.get(id, Field.Details) & Detail.WideMove;
    return move === Detail.WideMove ? this.wideMoves.get(id) | 0 : move - 1;
  }

  isClosed(id: number): boolean {
    return (this.records.get(id, Field.Details) & Detail.Closed) !== 0;
  }

  close(id: number): void {
    this.records.chunkOf(id)[this.records.offsetOf(id) + Field.Details] |= Detail.Closed;
  }

  /** The cost is summed afresh, as a state on the way may have got cheaper since this one was linked. */
  pathTo(id: number): Solution<State, Action> {
    const ids: number[] = [];
    for (let at = id; at !== No.State; at = this.parent(at)) ids.push(at);
    const states = ids.reverse().map((at) => this.state(at));
    const actions: Action[] = [];
    let cost = 0;
    for (let i = 1; i < ids.length; i++) {
      const step = this.arrival(ids[i], states[i - 1]);
      actions.push(step.action);
      cost += step.cost;
    }
    return { actions, states, cost };
  }

  /** The slot that holds a staged state, or else the empty one where it belongs. */
  private slotOf(hash: number, place: number): number {
    const { slots, mask } = this;
    for (let at = hash & mask; ; at = (at + 1) & mask) {
      const slot = slots[at];
      if (slot === 0 || (((slot ^ hash) & ~mask) === 0 && this.matches((slot & mask) - 1, place, hash))) return at;
    }
  }

  private widen(id: number, move: number, cost: number): number {
    const costFits = (cost | 0) === cost && cost < Detail.WideCost;
    if (!costFits) this.wideCosts.set(id, cost);
    if (move + 1 >= Detail.WideMove) this.wideMoves.set(id, move);
    return ((costFits ? cost : Detail.WideCost) << Detail.CostShift) | Math.min(move + 1, Detail.WideMove);
  }

  /** A small index grows faster, as rebuilding it costs more than the spare slots do. */
  private get nextLength(): number {
    return this.slots.length * (this.slots.length < LARGE_INDEX ? 4 : 2);
  }

  /**
   * The index is rebuilt from the records, so it can grow where it is. A large one reserves room for that, which costs
   * nothing until it is written to, and spares holding the old index beside the new.
   */
  private largerSlots(): Int32Array<ArrayBuffer> {
    const length = this.nextLength;
    let { buffer } = this.slots;
    if (buffer.byteLength < 4 * length)
      buffer = allocate(Int32Array, length === LARGE_INDEX ? 4 * length : length).buffer;
    return new Int32Array(buffer, 0, length);
  }

  private growIndex(): void {
    if (this.slots.length === MOST_SLOTS) throw new LimitReached("memory");
    const slots = this.largerSlots();
    // A fresh page that is read before it is written faults twice.
    slots.fill(0);
    const mask = slots.length - 1;
    for (let first = 0, size = this.size; first < size; first += batch.length) {
      const count = Math.min(batch.length, size - first);
      for (let i = 0; i < count; i++) batch[i] = this.hashOf(first + i);
      this.touched = touch(slots, mask, batch, count);
      for (let i = 0; i < count; i++) {
        let at = batch[i] & mask;
        while (slots[at] !== 0) at = (at + 1) & mask;
        slots[at] = (batch[i] & ~mask) | (first + i + 1);
      }
    }
    this.slots = slots;
    this.mask = mask;
  }
}

/** JavaScript has no prefetch, but a loop that does nothing but read has many cache misses in flight at once. */
function touch(slots: Int32Array, mask: number, hashes: Int32Array, count: number): number {
  let touched = 0;
  for (let i = 0; i < count; i++) touched |= slots[hashes[i] & mask];
  return touched;
}
