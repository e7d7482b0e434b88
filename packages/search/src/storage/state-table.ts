import type { Solution } from "../result.ts";
import { shortLived } from "../short-lived.ts";
import { enlarged } from "./allocate.ts";
import { NumberColumn } from "./columns.ts";
import { HashIndex } from "./hash-index.ts";
import { Records } from "./records.ts";

// Constants on the hot path are const enums throughout the engine. A bundler turns a top-level const into a variable
// that must be loaded and checked at every use, but writes an enum's value in place.

export const enum No {
  State = -1,
  Move = -1,
  Place = -1,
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

/** For each place on the stage: its hash, how far into the index its probe has got, and its id if that is known. */
export const enum Probe {
  Hash,
  Distance,
  Id,
  Size = 4,
}

export function probeOf(place: number): number {
  return Math.imul(place, Probe.Size);
}

/** The stage starts this large, as V8 makes a constant of an array that is never replaced. */
export const USUAL_PLACES = 128;

/**
 * The reached states, numbered in order from 0, with the best known route to each. It reads and writes the cursor of
 * the space that made it; each form of problem says in a subclass how a state is identified and kept.
 */
export abstract class StateTable<State, Action> {
  /** Whether `link` reads the successors that the cursor has just listed. */
  readonly linksByCursor: boolean = false;
  protected readonly records: Records;
  protected readonly index = new HashIndex((id) => this.hashOf(id));
  protected probes = new Int32Array(Probe.Size * USUAL_PLACES);
  /** The place of the state that was last interned, unless that was new. */
  protected lastInterned: number = No.Place;
  /** Keeps the compiler from dropping reads whose only purpose is to fill the cache. */
  protected touched = 0;
  private readonly wideCosts = new NumberColumn(0);
  private readonly wideMoves = new NumberColumn(0);

  constructor(identityWords: number) {
    this.records = new Records(Field.Identity + identityWords, () => Field.Identity + this.roomAfter(identityWords));
  }

  /** The words of identity in each of the next records, given those in the first. */
  protected roomAfter(first: number): number {
    return first;
  }

  /** Works out the identity of a state, holds it at a place on the stage, and returns its hash. */
  protected abstract identify(place: number, state?: State): number;
  /** Whether a record is of a staged state. Their hashes are known to agree in some bits. */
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

  get bytes(): number {
    return this.records.bytes + this.index.bytesFor(this.size) + this.wideCosts.bytes + this.wideMoves.bytes;
  }

  /** The id of the cursor's state, or `No.State`. */
  find(): number {
    this.stage(0);
    return this.findStaged(0);
  }

  /** The id of the cursor's state. If it is new, that is the table's size before the call. */
  intern(): number {
    this.stage(0);
    return this.internStaged(0);
  }

  /**
   * Notes the cursor's state for `internStaged`. In a large table nearly every look-up misses the cache, so a state's
   * successors are staged at places 0, 1, 2... and their slots are then fetched together. A plain problem's table may be
   * given the state itself.
   */
  stage(place: number, state?: State): void {
    const hash = this.identify(place, state);
    const at = probeOf(place);
    if (at === this.probes.length) this.probes = enlarged(this.probes, 0);
    const { probes } = this;
    probes[at | Probe.Id] = No.State;
    probes[at | Probe.Distance] = 0;
    probes[at] = hash;
  }

  /** Fetches the slots of the first `count` staged states. */
  prefetch(count: number): void {
    this.index.prefetch(this.probes, probeOf(count), Probe.Size);
  }

  /** Fetches a record that will be wanted soon. */
  touch(id: number): void {
    this.touched = this.records.get(id, Field.Details);
  }

  internStaged(place: number): number {
    const id = this.probes[probeOf(place) | Probe.Id];
    this.lastInterned = place;
    return id === No.State ? this.findOrAdd(place) : id;
  }

  private readonly findOrAdd = shortLived((place: number): number => {
    const found = this.findStaged(place);
    if (found !== No.State) return found;
    const { probes } = this;
    const id = this.appendStaged(place);
    if (this.index.add(probes[probeOf(place)], probes[probeOf(place) | Probe.Distance], id))
      for (let at = Probe.Distance; at < probes.length; at += Probe.Size) probes[at] = 0;
    return id;
  });

  /** For tree search: a new record for a staged state, seen before or not. The index never learns of it. */
  appendStaged(place: number): number {
    const id = this.records.add();
    this.lastInterned = No.Place;
    this.keep(id, place, this.probes[probeOf(place)]);
    return id;
  }

  removeNewest(): void {
    this.index.removeNewest(--this.records.size);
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

  /** If the state is new, its probe is left at the empty slot where it belongs. */
  private findStaged(place: number): number {
    const { index, probes } = this;
    const hash = probes[probeOf(place)];
    for (let distance = probes[probeOf(place) | Probe.Distance]; ; distance++) {
      distance = index.probe(hash, distance);
      const id = index.idAt(hash, distance);
      if (id === No.State) probes[probeOf(place) | Probe.Distance] = distance;
      if (id === No.State || this.matches(id, place, hash)) return id;
    }
  }

  private widen(id: number, move: number, cost: number): number {
    const costFits = (cost | 0) === cost && cost < Detail.WideCost;
    if (!costFits) this.wideCosts.set(id, cost);
    if (move + 1 >= Detail.WideMove) this.wideMoves.set(id, move);
    return ((costFits ? cost : Detail.WideCost) << Detail.CostShift) | Math.min(move + 1, Detail.WideMove);
  }
}
