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
  /** Only for an identity that is too long for its header. */
  private readonly longLengths: number[] = [];
  readonly parts: SharedParts;
  private readonly writer: TunedWriter;

  constructor(dialect: Dialect, onTuned: (layout: Layout) => void) {
    this.encoder = new Encoder(dialect, false);
    this.parts = new SharedParts(this.encoder);
    this.writer = new TunedWriter(this.encoder, dialect, onTuned, this.parts);
  }

  /** Each returns the hash. A state at place 0 clears the stage. */
  readonly putState = (place: number, state: unknown): number => {
    const { order } = this.encoder;
    const start = this.starts[place];
    if (place === 0 && order.bits > 0) order.restart(0);
    const orderStart = order.bits;
    this.parts.startState(place);
    this.writer.write(state, (start << 5) | Header.Bits);
    const hash = this.seal(place, start);
    if (order.bits > orderStart) this.addOrder(place, orderStart >> 5);
    return hash;
  };

  putKey(place: number, key: unknown): number {
    const start = this.starts[place];
    this.encoder.restart((start << 5) | Header.Bits);
    this.encoder.writeDigest(key);
    return this.seal(place, start);
  }

  header(place: number): number {
    return this.encoder.words[this.starts[place]];
  }

  identityLength(place: number): number {
    return this.header(place) & Header.Length || this.longLengths[place];
  }

  private seal(place: number, start: number): number {
    const { words, length: end, fidelity } = this.encoder;
    const length = (end - start) | 0;
    if (place + 1 === this.starts.length) this.starts = enlarged(this.starts, 0);
    this.starts[place + 1] = end;
    if (length > Header.Length) this.longLengths[place] = length;
    words[start] |= (length > Header.Length ? 0 : length) | (fidelity === Fidelity.Whole ? 0 : Header.HasCopy);
    return hashEntry(words, start, length);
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
