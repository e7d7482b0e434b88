import type { Brief, Choice, Sum } from "../family.ts";
import type { Portfolio } from "../portfolio.ts";
import { shuffled } from "../random.ts";
import type { Steps } from "../work.ts";
import { climb } from "./climb.ts";
import { Cost } from "./distances.ts";
import { outwardSum } from "./outward.ts";
import { Partition } from "./partition.ts";
import { Pool, PRICES } from "./pool.ts";
import { indexIn, type Projection, project, weightsFor, workToSolve } from "./projection.ts";
import { refine } from "./refinement.ts";
import type { RuleIndex } from "./rule-index.ts";

/**
 * Shares of a round's work: for climbing, for the first refinement, and at most for a later one. Tables from the goal
 * serve every start, which takes a few large ones. Those for one start do better as many small ones, in many orders.
 */
const SHARES = {
  fromStart: { climbing: 0.3, first: 0.15, later: 1 / 16 },
  fromGoal: { climbing: 0.03, first: 0.45, later: 1 / 8 },
};
/** The share that solving the whole pool once may take. Climbing fills half of that. */
const POOL = 1 / 40;
/** Of each refinement, the pool gets the last projection that takes no more than this share to solve. */
const POOLED = POOL / 16;

/** In a smaller round, patterns that are grown and measured one by one do better than a few large ones. */
const LEAST_FOR_OUTWARD = 1e7;
const OUTWARD = 0.7;

/** However small the round, this much may go on the goal's own variables. */
const LEAST_FOR_GOALS = 2e6;

/** One round's choice of patterns and of the orders in which they share out the costs. */
export class Chooser {
  private readonly pool: Pool;
  private readonly goals: number[];
  private readonly end: number;

  constructor(
    private readonly index: RuleIndex,
    private readonly costs: Int32Array,
    private readonly portfolio: Portfolio,
    private readonly brief: Brief,
  ) {
    this.pool = new Pool(costs, brief.work);
    this.end = brief.work.spent + brief.budget;
    this.goals = index.model.goal.map(({ variable }) => variable);
  }

  private get left(): number {
    return this.end - this.brief.work.spent;
  }

  *choose(): Steps<Choice> {
    const { brief, portfolio } = this;
    const { samples, budget, random } = brief;
    for (const sum of brief.previous) yield* this.offer(sum);
    portfolio.markPrevious();
    // The variables that depend on the most others are the hardest to put right, so the first attempts favour them.
    const depth = (variable: number): number => this.index.parentsOf(variable).length;
    const deepestFirst = (variables: number[]): number[] => variables.toSorted((a, b) => depth(b) - depth(a));
    if (brief.isReversible && budget >= LEAST_FOR_OUTWARD && (yield* this.tryOutward(deepestFirst(this.goals))))
      return portfolio.choose();
    const shares = brief.isFromGoal ? SHARES.fromGoal : SHARES.fromStart;
    yield* this.fillPool(shares.climbing * budget);
    yield* this.tryOrder(samples[0], 0);
    yield* this.tryRefining(samples[0], shares.first * budget, deepestFirst);
    for (let attempt = 1, orders = 1; this.left > budget / 50; attempt++) {
      const target = samples[attempt < 3 ? 0 : attempt % samples.length];
      const allowed = Math.min(this.left / 2, (shares.later * budget) / (1 << random(5)));
      if (attempt % (brief.isFromGoal ? 2 : 3) > 0) yield* this.tryOrder(target, orders++);
      else yield* this.tryRefining(target, allowed, (variables) => shuffled(variables, random));
    }
    return portfolio.choose();
  }

  /** Returns whether a few large tables raise the estimates by a move or more, which leaves others little to add. */
  private *tryOutward(order: number[]): Steps<boolean> {
    const sum = yield* outwardSum(this.index, order, this.costs, OUTWARD * this.left, this.brief);
    return (yield* this.offer(sum)) >= this.portfolio.typicalCost;
  }

  /** Each goal variable alone, and what climbing finds from those. */
  private *fillPool(allowed: number): Steps<void> {
    const { index, brief, pool, costs, portfolio } = this;
    const { budget, roots, work } = brief;
    const end = work.spent + Math.max(budget / 2, LEAST_FOR_GOALS);
    for (const goal of this.goals) {
      const projection = work.spent < end ? yield* project(index, [goal], roots, end - work.spent, work) : undefined;
      if (projection) yield* pool.add(projection);
    }
    const { typicalCost } = portfolio;
    yield* climb(index, pool, { costs, typicalCost, allowed, poolWork: pool.work + (POOL * budget) / 2 }, brief);
  }

  /** The attempts take turns among the ways to order the pool and to saturate its tables. */
  private *tryOrder(target: Int32Array, turn: number): Steps<void> {
    const partition = new Partition(this.costs, this.brief);
    const order = yield* this.pool.orderFor(target, PRICES[turn % PRICES.length], this.brief.random);
    yield* partition.takeAll(order, turn % 2 === 0 && !this.brief.isFromGoal ? target : undefined);
    yield* this.offer(yield* partition.sum());
  }

  /** Grows a pattern from each goal that no earlier one covers, under the costs that those left. */
  private *tryRefining(target: Int32Array, allowed: number, ranked: (variables: number[]) => number[]): Steps<void> {
    const { index, brief, pool } = this;
    const end = brief.work.spent + allowed;
    const partition = new Partition(this.costs, brief);
    const covered = new Set<number>();
    const small: Projection[] = [];
    for (const goal of ranked(this.goals)) {
      const seed = pool.get([goal]);
      if (seed === undefined || covered.has(goal) || brief.work.spent >= end) continue;
      let last: Projection | undefined;
      const refinement = {
        target,
        costs: partition.remaining,
        allowed: 0.8 * (end - brief.work.spent),
        pick: (flaws: number[]) => ranked(flaws).find((flaw) => !covered.has(flaw)) ?? ranked(flaws)[0],
        onProjection(projection: Projection) {
          if (workToSolve(projection) <= POOLED * brief.budget) last = projection;
        },
      };
      const solved = yield* refine(index, seed, refinement, brief);
      yield* partition.take(solved);
      if (last) small.push(last);
      for (const variable of solved.projection.pattern) covered.add(variable);
    }
    for (const projection of small) if (pool.work < POOL * brief.budget) yield* pool.add(projection);
    yield* partition.takeAll(yield* pool.orderFor(target, PRICES[brief.random(PRICES.length)], brief.random));
    yield* this.offer(yield* partition.sum());
  }

  private *offer(sum: Sum): Steps<number> {
    const { samples, work, isFromGoal } = this.brief;
    const estimates = new Float64Array(samples.length);
    for (const { pattern, distances } of sum) {
      const indexed = { pattern, weights: weightsFor(pattern, this.index.model.sizes) };
      for (let sample = 0; sample < samples.length; sample++) {
        const distance = distances[indexIn(indexed, samples[sample])];
        if (estimates[sample] < 0) continue;
        if (distance === Cost.Unknown) estimates[sample] = -1;
        else estimates[sample] += distance === Cost.Never ? Infinity : distance;
      }
      if (work.spend((samples.length * (2 + pattern.length)) / 4)) yield;
    }
    if (work.spend(200 + samples.length)) yield;
    // Where every move can be undone, a search that has a solution meets no dead end.
    const isVoid = (estimate: number): boolean => estimate < 0 || (isFromGoal && estimate === Infinity);
    return this.portfolio.offer(
      sum,
      estimates.map((estimate) => (isVoid(estimate) ? 0 : estimate)),
    );
  }
}
