import { MOST_LEVELS } from "../space/value-equality.ts";
import { compileWriter, type QuickWriter } from "./compile-writer.ts";
import type { Dialect } from "./dialect.ts";
import { type Encoder, Fidelity } from "./encoder.ts";
import { ANY_LAYOUT, common, hasArrays, type Layout, layoutOf } from "./layout.ts";
import { explained } from "./only-data.ts";
import type { SharedParts } from "./shared-parts.ts";

const enum Tuning {
  /** Compiling is repaid only after some thousands of states. */
  SlowWrites = 4096,
  /** The last of those widen the layout. */
  Samples = 64,
  /** States that still surprise it after this many rounds have no layout worth having. */
  MostRounds = 8,
}

/**
 * Writes states, by code that it compiles for the layout of those that it has met. A state of another layout is written
 * the general way, to the same bits, and when there have been many such the layout is widened to take them.
 */
export class TunedWriter {
  private quick: QuickWriter = () => false;
  private layout: Layout | undefined = undefined;
  private slowWritesLeft: number = Tuning.SlowWrites;
  private rounds = 0;
  private skipsFields = false;

  constructor(
    private readonly encoder: Encoder,
    private readonly dialect: Dialect,
    private readonly onTuned: (layout: Layout) => void,
    private readonly parts?: SharedParts,
  ) {}

  /** The place's word is cleared first. */
  write(state: unknown, place: number): void {
    const { encoder } = this;
    const { fieldWatch } = this.dialect;
    const orderBits = encoder.order.bits;
    encoder.fidelity = Fidelity.Whole;
    fieldWatch.startState();
    const mayBeQuick = !(this.skipsFields && fieldWatch.isLooking);
    try {
      if (!(mayBeQuick && this.quick(state, place))) this.writeSlowly(state, place, orderBits, mayBeQuick);
    } catch (error) {
      throw explained(error, state);
    }
  }

  private writeSlowly(state: unknown, place: number, orderBits: number, isSurprise: boolean): void {
    const { encoder } = this;
    this.parts?.forget();
    encoder.restart(place);
    encoder.order.rewind(orderBits);
    encoder.fidelity = Fidelity.Whole;
    encoder.write(state, MOST_LEVELS);
    if (isSurprise && --this.slowWritesLeft < Tuning.Samples) this.learnFrom(state);
  }

  private learnFrom(state: unknown): void {
    const { encoder, dialect, parts } = this;
    const seen = layoutOf(state, dialect);
    this.layout = common(this.layout ?? seen, seen);
    if (this.slowWritesLeft > 0) return;
    if (++this.rounds === Tuning.MostRounds) this.layout = ANY_LAYOUT;
    const compiled = compileWriter(this.layout, { ...dialect, encoder, parts });
    this.quick = compiled ?? this.quick;
    this.slowWritesLeft = compiled === undefined ? Infinity : Tuning.SlowWrites;
    this.skipsFields = hasArrays(this.layout);
    this.onTuned(this.layout);
  }
}
