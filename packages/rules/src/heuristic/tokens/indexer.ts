import type { Term } from "../linear-reader.ts";
import { isByPlace } from "./pointers.ts";
import { Ranker } from "./ranker.ts";
import type { TokenModel } from "./token-model.ts";

/** Turns a state into the numbers that some patterns' indexes are sums of: ranks, and then each kind's place. */
export class Indexer {
  readonly numbers: Int32Array;
  private readonly ranked: string[];
  private readonly ranker: Ranker | undefined;
  private readonly variables: Int32Array;
  /** For each place, and then each of its values: where in `numbers` that kind's place goes. */
  private readonly firstValue: Int32Array;
  private readonly slots: Int32Array;

  constructor(
    patterns: readonly (readonly number[])[],
    private readonly model: TokenModel,
  ) {
    const ranked = new Map(patterns.filter((one) => !isByPlace(one, model)).map((one) => [one.join(), one]));
    this.ranked = [...ranked.keys()];
    this.ranker = ranked.size > 0 ? new Ranker([...ranked.values()], model) : undefined;
    this.numbers = new Int32Array(ranked.size + model.kinds.length);
    this.variables = Int32Array.from(model.places, ({ variable }) => variable);
    const slots: number[] = [];
    this.firstValue = Int32Array.from(model.places, ({ kinds }) => {
      for (const kind of kinds) slots.push(ranked.size + kind);
      return slots.length - kinds.length;
    });
    this.slots = new Int32Array(slots);
  }

  termsOf(pattern: readonly number[]): Term[] {
    const rank = this.ranked.indexOf(pattern.join());
    if (rank >= 0) return [{ number: rank, weight: 1 }];
    return pattern.map((kind, at) => ({ number: this.ranked.length + kind, weight: this.model.places.length ** at }));
  }

  /** The state must have the model's tokens. */
  numbersOf(values: Int32Array): Int32Array {
    const { numbers, variables, firstValue, slots } = this;
    this.ranker?.rank(values, numbers);
    for (let place = 0; place < variables.length; place++)
      numbers[slots[firstValue[place] + values[variables[place]]]] = place;
    return numbers;
  }
}
