import { range } from "../../model/model.ts";
import type { Brief, Choice, Sum, Table } from "../family.ts";
import type { Portfolio } from "../portfolio.ts";
import { shuffled } from "../random.ts";
import type { Steps } from "../work.ts";
import { Cost, type Distances, distancesIn, saturatedCosts, subtract, tableOf } from "./distances.ts";
import { Pool } from "./pool.ts";
import { indexIn, type Projection, project, weightsFor } from "./projection.ts";
import { refine } from "./refinement.ts";
import type { RuleIndex } from "./rule-index.ts";

/** Shares of a round's work: for the pool's pairs of variables, and for the largest projection. */
const PAIRS = 0.08;
const LARGEST = 0.45;
/** A projection joins the pool if its arcs are no more than this share of the work. */
const POOLED = 1 / 4000;

/** One order of saturated cost partitioning: each table takes only the costs that it needs, and leaves the rest. */
class Partition {
  readonly sum: Table[] = [];
  readonly remaining: Int32Array;

  constructor(
    costs: Int32Array,
    private readonly brief: Brief,
  ) {
    this.remaining = costs.slice();
    brief.work.spend(costs.length / 8);
  }

  /** The distances must be under the costs that remain. */
  *take(solved: Distances): Steps<void> {
    const { work } = this.brief;
    const isUseful = solved.distances.some((distance) => distance > 0 && distance !== Cost.Never);
    const isOnlyDeadEnds = !isUseful && solved.distances.includes(Cost.Never);
    if (!isUseful && !isOnlyDeadEnds) return;
    this.sum.push(yield* tableOf(solved, this.brief));
    subtract(this.remaining, solved.projection, yield* saturatedCosts(solved, work));
  }

  *takeAll(projections: readonly Projection[]): Steps<void> {
    for (const projection of projections)
      yield* this.take(yield* distancesIn(projection, this.remaining, this.brief.work));
  }
}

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
    yield* this.fillPool();
    yield* this.tryOrder(samples[0]);
    // The variables that depend on the most others are the hardest to put right, so the first attempt favours them.
    const depth = (variable: number): number => this.index.parentsOf(variable).length;
    const deepestFirst = (variables: number[]): number[] => variables.toSorted((a, b) => depth(b) - depth(a));
    yield* this.tryRefining(samples[0], LARGEST * budget, deepestFirst);
    for (let attempt = 1; this.left > budget / 50; attempt++) {
      const target = samples[attempt % samples.length];
      const allowed = Math.min(this.left / 2, budget / (8 << random(6)));
      if (attempt % 2 === 0) yield* this.tryOrder(target);
      else yield* this.tryRefining(target, allowed, (variables) => shuffled(variables, random));
    }
    return portfolio.choose();
  }

  /** Each goal variable, alone and with each of its parents in the causal graph. */
  private *fillPool(): Steps<void> {
    const { index, brief, goals } = this;
    for (const goal of goals) yield* this.addToPool([goal], Math.max(brief.budget, 1e6) / 8);
    const end = brief.work.spent + PAIRS * brief.budget;
    const most = goals.reduce((most, goal) => Math.max(most, index.parentsOf(goal).length), 0);
    for (const turn of range(most))
      for (const goal of goals) {
        const parent = index.parentsOf(goal)[turn];
        if (brief.work.spent > end) return;
        if (parent !== undefined)
          yield* this.addToPool([Math.min(goal, parent), Math.max(goal, parent)], end - brief.work.spent);
      }
  }

  private *addToPool(pattern: number[], allowed: number): Steps<void> {
    const { roots, work } = this.brief;
    const projection = this.pool.get(pattern) ?? (yield* project(this.index, pattern, roots, allowed, work));
    if (projection) yield* this.pool.add(projection);
  }

  private *tryOrder(target: Int32Array): Steps<void> {
    const partition = new Partition(this.costs, this.brief);
    yield* partition.takeAll(yield* this.pool.orderFor(target));
    yield* this.offer(partition.sum);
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
      const refinement = {
        target,
        costs: partition.remaining,
        allowed: 0.8 * (end - brief.work.spent),
        pick: (flaws: number[]) => ranked(flaws).find((flaw) => !covered.has(flaw)) ?? ranked(flaws)[0],
        onProjection(projection: Projection) {
          if (projection.sources.length + projection.stateAt.length <= POOLED * brief.budget) small.push(projection);
        },
      };
      const solved = yield* refine(index, seed, refinement, brief);
      yield* partition.take(solved);
      for (const variable of solved.projection.pattern) covered.add(variable);
    }
    for (const projection of small) yield* pool.add(projection);
    yield* partition.takeAll(yield* pool.orderFor(target));
    yield* this.offer(partition.sum);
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
