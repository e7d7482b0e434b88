import { type Encoder, Fidelity } from "./encoder.ts";

/** Where a part's bits lie, and those of the order of its Sets. */
class Span {
  part: unknown = undefined;
  from = 0;
  to = 0;
  orderFrom = 0;
  orderTo = 0;
}

/**
 * A state's successors mostly share their large parts, such as a Set that few moves change. So each part is compared,
 * by identity, with the one that was last written in its place, and if they are the same its bits are copied. That is
 * sound only while no code of the problem's can change a part, so all is forgotten between expansions.
 */
export class SharedParts {
  private readonly spans: Span[] = [];
  private known = 0;
  private next = 0;

  constructor(private readonly encoder: Encoder) {}

  forget(): void {
    this.known = 0;
  }

  /** For the state at a place on the stage. */
  startState(place: number): void {
    if (place === 0) this.known = 0;
    this.next = 0;
  }

  /** Writes the next part if it is known. If not, the caller writes it and then calls `keep`. */
  repeat(part: unknown): boolean {
    const { encoder, spans } = this;
    const place = this.next++;
    if (place === spans.length) spans.push(new Span());
    const span = spans[place];
    if (place < this.known && span.part === part && span.to > span.from) {
      encoder.repeat(span.from, span.to);
      if (span.orderTo > span.orderFrom) encoder.order.repeat(span.orderFrom, span.orderTo);
      return true;
    }
    span.from = encoder.bits;
    span.orderFrom = encoder.order.bits;
    return false;
  }

  keep(part: unknown): void {
    const { encoder, next } = this;
    const span = this.spans[next - 1];
    // Bits that leave something out are not all that writing the part does. Nor does `===` tell 0 from -0.
    const mayRepeat = encoder.fidelity === Fidelity.Whole && part !== 0;
    span.part = part;
    span.to = mayRepeat ? encoder.bits : span.from;
    span.orderTo = encoder.order.bits;
    if (next > this.known) this.known = next;
  }
}
