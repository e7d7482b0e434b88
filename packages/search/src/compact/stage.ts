import { shortLived } from "../short-lived.ts";
import { enlarged } from "../storage/allocate.ts";
import { USUAL_PLACES } from "../storage/state-table.ts";
import type { Dialect } from "./dialect.ts";
import { Encoder, Fidelity } from "./encoder.ts";
import { Header, hashEntry, type Staged } from "./entries.ts";
import type { Layout } from "./layout.ts";
import { SharedParts } from "./shared-parts.ts";
import { TunedWriter } from "./tuned-writer.ts";

/** The entries of the states that are about to be looked up, side by side at places 0, 1, 2... None has its copy yet. */
export class Stage implements Staged {
  readonly encoder: Encoder;
  starts = new Int32Array(USUAL_PLACES);
  /** For each entry that needs a copy: its state, and how much the entry tells of that. */
  readonly states: unknown[] = [];
  readonly fidelities: Fidelity[] = [];
  /** For each identity that is too long for its header. */
  private readonly longLengths: number[] = [];
  readonly parts: SharedParts;
  private readonly writer: TunedWriter;

  constructor(dialect: Dialect, onTuned: (layout: Layout) => void) {
    this.encoder = new Encoder(dialect, false);
    this.parts = new SharedParts(this.encoder);
    this.writer = new TunedWriter(this.encoder, dialect, onTuned, this.parts);
  }

  /** Each returns the hash. A state at place 0 clears the stage. */
  readonly putState = shortLived((place: number, state: unknown): number => {
    const { order } = this.encoder;
    const start = this.starts[place];
    if (place === 0 && order.bits > 0) order.restart(0);
    const orderStart = order.bits;
    this.parts.startState(place);
    this.writer.write(state, (start << 5) | Header.Bits);
    const hash = this.seal(place, start, state);
    if (order.bits > orderStart) this.addOrder(place, orderStart >> 5);
    return hash;
  });

  putKey(place: number, state: unknown, key: unknown): number {
    const start = this.starts[place];
    this.encoder.restart((start << 5) | Header.Bits);
    this.encoder.writeDigest(key);
    return this.seal(place, start, state);
  }

  header(place: number): number {
    return this.encoder.words[this.starts[place]];
  }

  identityLength(place: number): number {
    return this.header(place) & Header.Length || this.longLengths[place];
  }

  private seal(place: number, start: number, state: unknown): number {
    const { words, length: end, fidelity } = this.encoder;
    const length = (end - start) | 0;
    const isUsual = length <= Header.Length && fidelity === Fidelity.Whole && place + 1 < this.starts.length;
    words[start] |= isUsual ? length : this.unusualHeader(place, length, state);
    this.starts[place + 1] = end;
    return hashEntry(words, start, length);
  }

  private unusualHeader(place: number, length: number, state: unknown): number {
    const { fidelity } = this.encoder;
    if (place + 1 === this.starts.length) this.starts = enlarged(this.starts, 0);
    this.longLengths[place] = length;
    this.states[place] = state;
    this.fidelities[place] = fidelity;
    return (length > Header.Length ? 0 : length) | (fidelity === Fidelity.Whole ? 0 : Header.HasCopy);
  }

  /** None is needed by a state that will have a copy, or whose Sets were all in order. */
  private addOrder(place: number, first: number): void {
    const { encoder } = this;
    const end = encoder.order.align();
    const { words } = encoder.order;
    let union = 0;
    for (let at = first; at < end; at++) union |= words[at];
    if (union === 0 || encoder.fidelity !== Fidelity.Whole) return;
    encoder.words[this.starts[place]] |= Header.HasOrder;
    encoder.align();
    for (let at = first; at < end; at++) encoder.put(words[at], 32);
    this.starts[place + 1] = encoder.length;
  }
}
