// Tables are weak where many goals each need a few steps of their own, and LM-cut is strong there. It is also hundreds of
// times slower to read, so it joins them only when the samples show that it more than makes up for that.
import type { Model } from "../model/model.ts";
import { landmarkCut } from "../relaxation/lm-cut.ts";
import type { Estimator } from "./family.ts";
import { WORK_PER_STATE } from "./portfolio.ts";
import type { Steps, Work } from "./work.ts";

/** A search is taken to shrink by e to this power for each typical move that LM-cut adds to the estimates. */
const LEVERAGE = 3;
const MOST_SAMPLES = 30;
/** Of a round's work. */
const SHARE = 0.15;
/** For each cut, and each test or change in a rule. */
const WORK_PER_MENTION = 0.2;

export interface Rival {
  estimate: Estimator;
  workToRead: number;
  typicalCost: number;
}

export class Landmarks {
  private cut: Estimator | undefined;

  constructor(private readonly model: Model) {}

  readonly estimate: Estimator = (values) => {
    this.cut ??= landmarkCut(this.model);
    return this.cut(values);
  };

  /** The work of one of its estimates if it should join these tables, or else 0. */
  *weigh({ estimate, workToRead, typicalCost }: Rival, samples: readonly Int32Array[], work: Work): Steps<number> {
    const mentions = this.model.rules.reduce(
      (sum, { when, set, also }) => sum + when.length + set.length + also.length,
      0,
    );
    const workFor = (cost: number): number => WORK_PER_MENTION * mentions * (5 + cost / typicalCost);
    let [gain, spent, count] = [0, 0, 0];
    for (let at = 0; at < samples.length; at += Math.ceil(samples.length / MOST_SAMPLES)) {
      const known = estimate(samples[at]);
      if (known === Infinity) continue;
      if (spent + workFor(known) > SHARE * work.budget) break;
      const found = this.estimate(samples[at]);
      const counted = found === Infinity ? known + typicalCost : found;
      gain += Math.max(0, counted - known) / typicalCost;
      spent += workFor(counted);
      count++;
      if (work.spend(workFor(counted))) yield;
    }
    if (count === 0) return 0;
    const slowdown = 1 + spent / count / (WORK_PER_STATE + workToRead);
    return (LEVERAGE * gain) / count > Math.log(slowdown) ? Math.ceil(spent / count) : 0;
  }
}
