import { type Model, writtenBy } from "../../model/model.ts";
import { findMutexes } from "../../model/mutexes.ts";
import type { Brief, Choice, Estimator, Family, Sum } from "../family.ts";
import { linearReader } from "../linear-reader.ts";
import { Portfolio } from "../portfolio.ts";
import { workToFetch } from "../sum-reader.ts";
import { type WholeCosts, wholeCosts } from "../whole-costs.ts";
import type { Steps } from "../work.ts";
import { Chooser } from "./choose.ts";
import { Cost } from "./distances.ts";
import { weightsFor } from "./projection.ts";
import { RuleIndex } from "./rule-index.ts";

/**
 * Among the samples of a walk from the start, a small rise in the mean is mostly a whole move at the few states that
 * are underestimated, which are those that a search spends its time on.
 */
const LEVERAGE_FROM_START = 10;

/** Tables of abstractions that keep some variables whole, and drop the others. They suit any model. */
export class Projections implements Family {
  readonly name = "projections";
  readonly patience = 0.1;
  /** Tables that serve only one start must pay for themselves in its search. */
  readonly fromStart = { patience: 0.8, appetite: 0.5 };
  readonly bytesPerWork = 1;
  readonly unit: number;
  readonly typicalCost: number;
  private readonly whole: WholeCosts;

  constructor(private readonly model: Model) {
    this.whole = wholeCosts(model.rules, 256, Cost.Most);
    this.unit = this.whole.unit;
    this.typicalCost = this.whole.typical * this.unit;
  }

  covers(): boolean {
    return true;
  }

  *choose(brief: Brief): Steps<Choice> {
    const { roots, previous, work } = brief;
    // The first round's tables are read for any state at all, and mutexes hold only of those that the roots lead to.
    const mutexes = previous.length > 0 ? yield* findMutexes(this.model, roots, work) : undefined;
    const index = new RuleIndex(this.model, work, mutexes);
    const samples = brief.isFromGoal ? this.withFarStates(brief) : brief.samples;
    const leverage = brief.isFromGoal ? undefined : LEVERAGE_FROM_START;
    const portfolio = new Portfolio(samples.length, this.whole.typical, (sums) => this.workToRead(sums), leverage);
    return yield* new Chooser(index, this.whole.costs, portfolio, { ...brief, samples }).choose();
  }

  estimator(sums: readonly Sum[]): Estimator {
    return linearReader(sums, (pattern) =>
      weightsFor(pattern, this.model.sizes).map((weight, place) => ({ number: pattern[place], weight })),
    );
  }

  workToRead(sums: readonly Sum[]): number {
    let terms = this.model.sizes.length;
    for (const pattern of new Set(sums.flatMap((sum) => sum.map(({ pattern }) => pattern))))
      terms += 1 + pattern.length;
    return workToFetch(sums) + 0.15 * terms;
  }

  /**
   * A random walk from the goal may never get far, as when each move must make way for the next. So states with random
   * values take the place of the samples, but for those that the tables so far show to be impossible.
   */
  private withFarStates({ samples, previous, random }: Brief): Int32Array[] {
    const { sizes } = this.model;
    const estimate = this.estimator(previous);
    const written = new Set(this.model.rules.flatMap(writtenBy));
    return samples.map((sample, at) => {
      const far = sample.map((value, variable) => (written.has(variable) ? random(sizes[variable]) : value));
      return at % 4 < 3 && estimate(far) < Infinity ? far : sample;
    });
  }
}
