import type { Model } from "../../model/model.ts";
import type { Brief, Choice, Estimator, Family, Sum } from "../family.ts";
import { linearReader } from "../linear-reader.ts";
import { Portfolio } from "../portfolio.ts";
import { workToFetch } from "../sum-reader.ts";
import { wholeCosts } from "../whole-costs.ts";
import type { Steps } from "../work.ts";
import { chargingsFor } from "./chargings.ts";
import { Chooser } from "./choose.ts";
import { Indexer } from "./indexer.ts";
import { isByPlace } from "./pointers.ts";
import type { Charging } from "./reverse-moves.ts";
import type { TokenModel } from "./token-model.ts";

/** Tables of abstractions that keep some kinds of token apart, and let all of the others look alike. */
export class Tokens implements Family {
  readonly name = "tokens";
  /** Larger tables nearly always pay, and serve every start. */
  readonly patience = 0.03;
  /** Each further kind makes a table many times larger, and it takes several groupings to make the most of a size. */
  readonly appetite = 3;
  readonly bytesPerWork = 0.1;
  readonly unit: number;
  readonly typicalCost: number;
  private readonly chargings: Charging[];

  constructor(
    { rules }: Model,
    private readonly model: TokenModel,
  ) {
    const { costs, unit, typical } = wholeCosts(rules, 10, 250);
    this.unit = unit;
    this.typicalCost = typical * unit;
    this.chargings = chargingsFor(model, costs);
  }

  /** Which values are one token depends on their names, and how many there are on the start. */
  get basis(): ArrayLike<number>[] {
    const { places, kinds } = this.model;
    return [
      kinds.map(({ count }) => count),
      places.map(({ variable }) => variable),
      ...places.map(({ kinds }) => kinds),
    ];
  }

  covers(values: Int32Array): boolean {
    const { places, kinds } = this.model;
    const left = kinds.map(({ count }) => count);
    return places.every(({ variable, kinds }) => kinds[values[variable]] >= 0 && left[kinds[values[variable]]]-- > 0);
  }

  choose(brief: Brief): Steps<Choice> {
    const portfolio = new Portfolio(brief.samples.length, this.typicalCost / this.unit, (sums) =>
      this.workToRead(sums),
    );
    return new Chooser(this.model, this.chargings, portfolio, brief).choose();
  }

  estimator(sums: readonly Sum[]): Estimator {
    const indexer = new Indexer(
      sums.flat().map(({ pattern }) => pattern),
      this.model,
    );
    const read = linearReader(sums, (pattern) => indexer.termsOf(pattern));
    return (values) => read(indexer.numbersOf(values));
  }

  workToRead(sums: readonly Sum[]): number {
    const { places, kinds } = this.model;
    let work = workToFetch(sums) + 0.4 * places.length;
    for (const { pattern } of sums.flat())
      for (const kind of pattern) work += isByPlace(pattern, this.model) ? 0.08 : 0.6 * kinds[kind].count;
    return work;
  }
}
