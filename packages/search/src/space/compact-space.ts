import { Decoder } from "../compact/decoder.ts";
import { createDialect } from "../compact/dialect.ts";
import { Encoder, Fidelity } from "../compact/encoder.ts";
import { Entries, Header, roomFor, seal } from "../compact/entries.ts";
import { lateFieldError, refuseUnlessData } from "../compact/only-data.ts";
import { addCosts, cheaper } from "../costs.ts";
import type { PlainProblem } from "../problem.ts";
import type { Solution } from "../result.ts";
import { No, StateTable } from "../storage/state-table.ts";
import { type PlainCursor, PlainSpace } from "./plain-space.ts";
import { moveBetween, retrace } from "./retrace.ts";
import { keyOf, listSuccessors } from "./successors.ts";
import { equalValues } from "./value-equality.ts";

/** The encoder can't see a hidden field, so the first few states are looked over for those. */
const STATES_LOOKED_OVER = 4;
/** The digest of a key takes two words, before the state's own. */
const KEY_BITS = 64;

/** A plain problem whose states are only data. */
export class CompactSpace<State, Action> extends PlainSpace<State, Action> {
  override readonly heapBytesPerState = 0;

  override createTable(): StateTable<State, Action> {
    const { initial, key } = this.problem;
    refuseUnlessData(initial);
    const sample = new Encoder(createDialect(), true);
    sample.encode(initial, Header.Bits);
    return new CompactTable(this.problem, this.cursor, roomFor(sample.bits + (key === undefined ? 0 : KEY_BITS)));
  }
}

/**
 * Keeps each state as a few words, and makes an object of it again only when it is wanted. No action is kept: a
 * path's moves are found again among the successors.
 */
class CompactTable<State, Action> extends StateTable<State, Action> {
  private readonly dialect = createDialect();
  private readonly entries: Entries;
  private readonly decoder = new Decoder(this.dialect);
  private readonly copier = new Encoder(this.dialect, true);
  /** For each place on the stage: its identity, and where that is not the whole of it, its state and key. */
  private readonly identities: Encoder[] = [];
  private readonly stagedStates: State[] = [];
  private readonly stagedKeys: unknown[] = [];
  /** A stored state that was just found equal to a staged one, but may not look the same, and the place of that. */
  private lookAlike: number = No.State;
  private lookAlikePlace = 0;
  private hasReplacedParent = false;

  constructor(
    private readonly problem: PlainProblem<State, Action>,
    private readonly cursor: PlainCursor<State, Action>,
    room: number,
  ) {
    super(room);
    this.entries = new Entries(this.records, room);
  }

  override get bytes(): number {
    return super.bytes + this.entries.bytes;
  }

  protected identify(place: number): number {
    const { state } = this.cursor;
    if (place === this.identities.length) this.identities.push(new Encoder(this.dialect, false));
    const identity = this.identities[place];
    this.lookAlike = No.State;
    if (this.problem.key === undefined) this.encode(identity, state, Header.Bits);
    else {
      this.stagedKeys[place] = keyOf(this.problem, state);
      identity.encodeDigest(this.stagedKeys[place], Header.Bits);
    }
    if (this.size < STATES_LOOKED_OVER) refuseUnlessData(state);
    if (identity.fidelity !== Fidelity.Whole) this.stagedStates[place] = state;
    return seal(identity);
  }

  /** A plain problem has no `inverse` to skip, so about half of its successors have been reached before. */
  override prefetch(count: number, soon: number): void {
    super.prefetch(count, soon);
    this.prefetchMatches(count);
  }

  protected matches(id: number, place: number): boolean {
    const identity = this.identities[place];
    this.lookAlike = No.State;
    if (identity.fidelity === Fidelity.Whole && this.entries.holdsOnly(id, identity)) return true;
    return this.entries.hasIdentity(id, identity) && this.confirm(id, place);
  }

  protected keep(id: number, place: number): void {
    const identity = this.identities[place];
    const copy = identity.fidelity === Fidelity.Whole ? undefined : this.copyOf(place);
    this.entries.set(id, identity, copy);
  }

  protected hashOf(id: number): number {
    return this.entries.hashOf(id);
  }

  /** Equal states may differ, so the state is replaced along with the move that gave it. */
  override link(id: number, parent: number, move: number, cost: number): void {
    if (id === this.lookAlike) {
      if (this.problem.key !== undefined && this.isClosed(id)) this.hasReplacedParent = true;
      this.keep(id, this.lookAlikePlace);
    }
    super.link(id, parent, move, cost);
  }

  override removeNewest(): void {
    super.removeNewest();
    this.entries.removeNewest(this.size);
  }

  override pathTo(id: number): Solution<State, Action> {
    const path = super.pathTo(id);
    return this.hasReplacedParent ? retrace(this.problem, path) : path;
  }

  load(id: number): void {
    this.cursor.place(this.state(id));
  }

  state(id: number): State {
    this.entries.open(id, this.decoder);
    return this.decoder.read() as State;
  }

  /** The move's number may be out of date: the parent was since replaced, or lists its moves in a random order. */
  protected arrival(id: number, parent: State): { action: Action; cost: number } {
    const { problem } = this;
    const state = this.state(id);
    const listed = listSuccessors(problem, parent)[this.move(id)];
    const isRight =
      listed !== undefined &&
      equalValues(keyOf(problem, listed.state), keyOf(problem, state)) &&
      !cheaper(this.cost(id), addCosts(this.cost(this.parent(id)), listed.cost ?? 1));
    const { action, cost = 1 } = isRight ? listed : moveBetween(problem, parent, state, listed?.action);
    return { action, cost };
  }

  /** Whether a stored state equals a staged one of the same identity. It notes one that may look different. */
  private confirm(id: number, place: number): boolean {
    const { fidelity } = this.identities[place];
    if (fidelity === Fidelity.Whole && !this.entries.hasCopy(id)) return true;
    if (fidelity === Fidelity.Digest) {
      if (this.entries.hasSameCopy(id, this.copyOf(place))) return true;
      const staged = this.problem.key === undefined ? this.stagedStates[place] : this.stagedKeys[place];
      if (!equalValues(keyOf(this.problem, this.state(id)), staged)) return false;
    }
    this.lookAlike = id;
    this.lookAlikePlace = place;
    return true;
  }

  private copyOf(place: number): Encoder {
    this.encode(this.copier, this.stagedStates[place], 0);
    return this.copier;
  }

  private encode(encoder: Encoder, state: State, reserved: number): void {
    try {
      encoder.encode(state, reserved);
    } catch (error) {
      refuseUnlessData(state);
      throw error;
    }
    if (this.dialect.fieldWatch.wasSurprised) throw lateFieldError(state);
  }
}
