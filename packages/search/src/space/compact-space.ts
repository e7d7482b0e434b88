import { compileReader, type QuickReader } from "../compact/compile-reader.ts";
import { Decoder } from "../compact/decoder.ts";
import { createDialect } from "../compact/dialect.ts";
import { Encoder, Fidelity } from "../compact/encoder.ts";
import { Entries, Header, roomFor } from "../compact/entries.ts";
import type { Layout } from "../compact/layout.ts";
import { refuseUnlessData } from "../compact/only-data.ts";
import { Stage } from "../compact/stage.ts";
import { TunedWriter } from "../compact/tuned-writer.ts";
import { addCosts, cheaper } from "../costs.ts";
import type { PlainProblem } from "../problem.ts";
import type { Solution } from "../result.ts";
import { shortLived } from "../short-lived.ts";
import { No, Probe, probeOf, StateTable } from "../storage/state-table.ts";
import { type PlainCursor, PlainSpace } from "./plain-space.ts";
import { moveBetween, retrace } from "./retrace.ts";
import { keyOf, listSuccessors } from "./successors.ts";
import { equalValues, MOST_LEVELS } from "./value-equality.ts";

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
    sample.write(initial, MOST_LEVELS);
    return new CompactTable(
      this.problem,
      this.cursor,
      roomFor(sample.bits + (key === undefined ? Header.Bits : KEY_BITS)),
    );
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
  private quickReader: QuickReader | undefined = undefined;
  private readonly copyWriter = new TunedWriter(this.copier, this.dialect, (layout) => this.readAs(layout));
  private readonly staged = new Stage(this.dialect, (layout) => this.readAs(layout));
  private readonly stagedKeys: unknown[] = [];
  private hasReplacedParent = false;

  constructor(
    private readonly problem: PlainProblem<State, Action>,
    private readonly cursor: PlainCursor<State, Action>,
    room: number,
  ) {
    super(room);
    this.entries = new Entries(this.records, this.staged);
  }

  override get bytes(): number {
    return super.bytes + this.entries.bytes;
  }

  protected override roomAfter(): number {
    return this.entries.bestRoom();
  }

  protected identify(place: number, state: State = this.cursor.state): number {
    if (this.size < STATES_LOOKED_OVER) refuseUnlessData(state);
    return this.problem.key === undefined ? this.staged.putState(place, state) : this.identifyByKey(place, state);
  }

  private identifyByKey(place: number, state: State): number {
    this.stagedKeys[place] = keyOf(this.problem, state);
    return this.staged.putKey(place, state, this.stagedKeys[place]);
  }

  /** A plain problem has no `inverse` to skip, so about half of its successors have been reached before. */
  override prefetch(count: number): void {
    super.prefetch(count);
    this.recognise(count);
  }

  /** Notes the id of each staged state that the first record offered holds, to the bit. Their cache misses overlap. */
  private readonly recognise = shortLived((count: number): void => {
    const { index, probes, entries } = this;
    for (let place = 0; place < count; place++) {
      const hash = probes[probeOf(place)];
      const distance = index.probe(hash, 0);
      const id = index.idAt(hash, distance);
      probes[probeOf(place) | Probe.Distance] = distance;
      if (id !== No.State) probes[probeOf(place) | Probe.Id] = id | entries.mismatch(id, place);
    }
  });

  protected matches(id: number, place: number): boolean {
    return this.entries.mismatch(id, place) === 0 || (this.entries.hasIdentity(id, place) && this.confirm(id, place));
  }

  protected keep(id: number, place: number): void {
    this.entries.set(id, place, this.staged.header(place) & Header.HasCopy ? this.copyOf(place) : undefined);
  }

  protected hashOf(id: number): number {
    return this.entries.hashOf(id);
  }

  /** Equal states may differ, so the state is replaced along with the move that gave it. */
  override link(id: number, parent: number, move: number, cost: number): void {
    if (this.lastInterned !== No.Place && this.looksDifferent(id, this.lastInterned)) {
      if (this.problem.key !== undefined && this.isClosed(id)) this.hasReplacedParent = true;
      this.keep(id, this.lastInterned);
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
    this.staged.parts.forget();
    this.cursor.place(this.state(id));
  }

  state(id: number): State {
    this.entries.open(id, this.decoder);
    return (this.quickReader?.() ?? this.readSlowly(id)) as State;
  }

  private readSlowly(id: number): unknown {
    if (this.quickReader !== undefined) this.entries.open(id, this.decoder);
    return this.decoder.read();
  }

  private readAs(layout: Layout): void {
    this.quickReader = compileReader(layout, this.decoder);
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

  /** Whether a stored state equals a staged one of the same identity. */
  private confirm(id: number, place: number): boolean {
    const isDigest =
      (this.staged.header(place) & Header.HasCopy) !== 0 && this.staged.fidelities[place] === Fidelity.Digest;
    if (!isDigest || this.entries.hasSameCopy(id, this.copyOf(place))) return true;
    const staged = this.problem.key === undefined ? this.staged.states[place] : this.stagedKeys[place];
    return equalValues(keyOf(this.problem, this.state(id)), staged);
  }

  /** For a stored state that equals a staged one. It may err towards yes. */
  private looksDifferent(id: number, place: number): boolean {
    const header = this.staged.header(place);
    if ((header & Header.HasCopy) !== 0) return !this.entries.hasSameCopy(id, this.copyOf(place));
    return (header & Header.HasOrder) !== 0 || this.entries.hasTail(id);
  }

  private copyOf(place: number): Encoder {
    this.copyWriter.write(this.staged.states[place], 0);
    return this.copier;
  }
}
