import type { Solution } from "../result.ts";
import { allocate, LimitReached } from "./allocate.ts";
import { NumberColumn } from "./columns.ts";
import { Records } from "./records.ts";

/** No state, or no move. */
export const NONE = -1;

// A record is its parent, a word of details, then the words that identify the state.
const PARENT = 0;
const DETAILS = 1;
export const IDENTITY = 2;

// The details are 22 bits of cost, a closed flag and 8 bits of move (plus one, so that 0 is NONE). A cost or a move
// that doesn't fit is marked as wide, and kept in a column of its own.
const WIDE_MOVE = 0xff;
const CLOSED = 0x100;
const COST_SHIFT = 9;
const WIDE_COST = 0x3fffff;

const MOST_SLOTS = 1 << 30;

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
  private readonly wideCosts = new NumberColumn(0);
  private readonly wideMoves = new NumberColumn(0);

  constructor(identityWords: number) {
    this.records = new Records(IDENTITY + identityWords);
  }

  /** Works out the identity of the cursor's state, and returns its hash. */
  protected abstract identify(): number;
  /** Whether this record is of the state last identified. */
  protected abstract matches(id: number): boolean;
  /** Keeps the state last identified in a new record. */
  protected abstract keep(id: number): void;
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

  /** Counts the index's next doubling when it is near, so that a memory limit stops the search before it. */
  get bytes(): number {
    const index = this.slots.byteLength * (this.size > this.slots.length * 0.72 ? 3 : 1);
    return this.records.bytes + index + this.wideCosts.bytes + this.wideMoves.bytes;
  }

  /** The id of the cursor's state, or NONE. */
  find(): number {
    return (this.slots[this.slotOf(this.identify())] & this.mask) - 1;
  }

  /** The id of the cursor's state. If it is new, that is the table's size before the call. */
  intern(): number {
    const hash = this.identify();
    const at = this.slotOf(hash);
    const { slots, mask } = this;
    if (slots[at] !== 0) return (slots[at] & mask) - 1;
    const id = this.records.add();
    this.keep(id);
    slots[at] = (hash & ~mask) | (id + 1);
    if (id > mask - (mask >> 2)) this.growIndex();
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

  /** Records that the cursor came to this state by `move` from `parent`, at `cost` in all. The state is then open. */
  link(id: number, parent: number, move: number, cost: number): void {
    const chunk = this.records.chunkOf(id);
    const at = this.records.offsetOf(id);
    chunk[at + PARENT] = parent;
    const fits = (cost | 0) === cost && cost < WIDE_COST && move + 1 < WIDE_MOVE;
    chunk[at + DETAILS] = fits ? (cost << COST_SHIFT) | (move + 1) : this.widen(id, move, cost);
  }

  /** For depth-first search, which keeps its path elsewhere: the pass that last visited a state, and at what cost. */
  markVisit(id: number, pass: number, cost: number): void {
    StateTable.prototype.link.call(this, id, pass, NONE, cost);
  }

  lastPass(id: number): number {
    return this.records.get(id, PARENT);
  }

  parent(id: number): number {
    return this.records.get(id, PARENT);
  }

  cost(id: number): number {
    const cost = this.records.get(id, DETAILS) >> COST_SHIFT;
    return cost === WIDE_COST ? this.wideCosts.get(id) : cost;
  }

  move(id: number): number {
    const move = this.records.get(id, DETAILS) & WIDE_MOVE;
    return move === WIDE_MOVE ? this.wideMoves.get(id) | 0 : move - 1;
  }

  isClosed(id: number): boolean {
    return (this.records.get(id, DETAILS) & CLOSED) !== 0;
  }

  close(id: number): void {
    this.records.chunkOf(id)[this.records.offsetOf(id) + DETAILS] |= CLOSED;
  }

  /** The cost is summed afresh, as a state on the way may have got cheaper since this one was linked. */
  pathTo(id: number): Solution<State, Action> {
    const ids: number[] = [];
    for (let at = id; at !== NONE; at = this.parent(at)) ids.push(at);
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

  /** The slot that holds the state last identified, or else the empty one where it belongs. */
  private slotOf(hash: number): number {
    const { slots, mask } = this;
    for (let at = hash & mask; ; at = (at + 1) & mask) {
      const slot = slots[at];
      if (slot === 0 || (((slot ^ hash) & ~mask) === 0 && this.matches((slot & mask) - 1))) return at;
    }
  }

  private widen(id: number, move: number, cost: number): number {
    const costFits = (cost | 0) === cost && cost < WIDE_COST;
    if (!costFits) this.wideCosts.set(id, cost);
    if (move + 1 >= WIDE_MOVE) this.wideMoves.set(id, move);
    return ((costFits ? cost : WIDE_COST) << COST_SHIFT) | Math.min(move + 1, WIDE_MOVE);
  }

  private growIndex(): void {
    if (this.slots.length === MOST_SLOTS) throw new LimitReached("memory");
    // Small tables grow faster, as rebuilding costs more there than the spare slots do.
    const slots = allocate(Int32Array, this.slots.length * (this.slots.length < 1 << 20 ? 4 : 2));
    const mask = slots.length - 1;
    for (let id = 0, size = this.size; id < size; id++) {
      const hash = this.hashOf(id);
      let at = hash & mask;
      while (slots[at] !== 0) at = (at + 1) & mask;
      slots[at] = (hash & ~mask) | (id + 1);
    }
    this.slots = slots;
    this.mask = mask;
  }
}
