import type { Brief, Choice, Sum, Table } from "../family.ts";
import type { Portfolio } from "../portfolio.ts";
import type { Steps } from "../work.ts";
import { forget } from "./forget.ts";
import { type Affinity, cutIntoGroups, regroup } from "./grouping.ts";
import { Indexer } from "./indexer.ts";
import { arrangementsOf } from "./ranking.ts";
import type { Charging } from "./reverse-moves.ts";
import { Distance, setUpWork, sweep } from "./sweep.ts";
import type { TokenModel } from "./token-model.ts";

/** Shares of a round's work: for trying each way of charging, and for measuring which kinds belong together. */
const TRIALS = 0.05;
const AFFINITY = 0.1;
/** The share of the rest that one grouping may have. */
const FIRST_GROUPING = 0.7;
const MOST_GROUPINGS = 8;
const CONTEXT_BONUS = 1.02;
/** Enough for a table of each single kind in a small model, which is the least that is of use. */
const LEAST_WORK = 2e5;
const MOST_ENTRIES = 2 ** 27;
/** A larger table doesn't fit in the processor's cache beside the others. */
const CACHED_ENTRIES = 2 ** 18;
const SWAPS_PER_KIND = 300;

/** A way of charging, with what has been learnt of it. */
interface Scheme {
  charging: Charging;
  /** In the largest table so far. */
  workPerEntry: number;
  largest: number;
  meanEstimate: number;
}

/** One round's choice: how to share out the costs, and then which kinds of token to keep together. */
export class Chooser {
  private readonly end: number;
  /** The kinds that the goal places somewhere, in the order of those places. */
  private readonly wanted: number[];

  constructor(
    private readonly model: TokenModel,
    private readonly chargings: readonly Charging[],
    private readonly portfolio: Portfolio,
    private readonly brief: Brief,
  ) {
    this.end = brief.work.spent + Math.max(brief.budget, LEAST_WORK);
    // Tokens that the goal leaves anywhere may still be in the way, so they come last.
    this.wanted = [...new Set([...model.goal.flatMap(({ kinds }) => kinds), ...model.kinds.keys()])];
  }

  private get left(): number {
    return this.end - this.brief.work.spent;
  }

  *choose(): Steps<Choice> {
    const { brief, portfolio } = this;
    for (const sum of brief.previous) portfolio.offer(sum, yield* this.estimatesBy(sum));
    portfolio.markPrevious();
    const schemes = this.chargings.map((charging) => ({ charging, workPerEntry: 20, largest: 0, meanEstimate: 0 }));
    const each = (TRIALS * brief.budget) / schemes.length;
    for (const scheme of schemes) {
      // A smaller trial first tells how large the real one can be.
      if (each > 10 * LEAST_WORK) yield* this.build(scheme, this.groupsWithin(scheme, each / 8), each / 4);
      if (this.left > 0) yield* this.build(scheme, this.groupsWithin(scheme, each), Math.max(2 * each, LEAST_WORK));
    }
    // Context matters more as groups grow and their tokens get in each other's way, which a small trial understates.
    const promise = ({ meanEstimate, charging }: Scheme): number =>
      meanEstimate * (charging.context.length > 0 ? CONTEXT_BONUS : 1);
    const best = schemes.reduce((best, scheme) => (promise(scheme) > promise(best) ? scheme : best));
    yield* this.buildGroupings(best, yield* this.measureAffinity(best));
    return portfolio.choose();
  }

  /** The largest of several sums beats one sum of larger tables (Holte and others, 2006), so none has all the work. */
  private *buildGroupings(scheme: Scheme, affinity: Affinity | undefined): Steps<void> {
    const tried = new Set<string>();
    let allowed = FIRST_GROUPING * this.left;
    for (let count = 0; count < MOST_GROUPINGS && this.left > 0; count++) {
      const sized = this.groupsWithin(scheme, allowed);
      const groups = affinity ? yield* this.regrouped(sized, affinity) : sized;
      const name = groups
        .map((group) => group.toSorted().join())
        .sort()
        .join(" ");
      if (tried.has(name)) return;
      tried.add(name);
      yield* this.build(scheme, groups, 2 * this.left);
      allowed = Math.min(allowed, this.left);
      // Another grouping adds most if it joins the kinds that this one parts.
      if (affinity) for (const group of groups) for (const a of group) for (const b of group) affinity[a][b] /= 2;
    }
  }

  private entriesFor({ charging }: Scheme, group: readonly number[]): number {
    return arrangementsOf([...charging.context, ...group], this.model);
  }

  private workFor(scheme: Scheme, groups: readonly number[][]): number {
    const fixed = setUpWork(this.model) + 4 * this.brief.samples.length;
    return groups.reduce((work, group) => work + fixed + scheme.workPerEntry * this.entriesFor(scheme, group), 0);
  }

  /** The largest groups whose tables can all be built with this much work, or failing that the cheapest. */
  private groupsWithin(scheme: Scheme, allowed: number): number[][] {
    const kinds = this.wanted.filter((kind) => !scheme.charging.context.includes(kind) && !this.isTested(scheme, kind));
    let best: number[][] = [];
    for (
      let most = 16;
      most <= MOST_ENTRIES && (most * scheme.workPerEntry) / 2 <= Math.max(allowed, LEAST_WORK);
      most *= 2
    ) {
      const groups = cutIntoGroups(kinds, (group) => this.entriesFor(scheme, group) <= most);
      const work = this.workFor(scheme, groups);
      if (best.length === 0 || work <= Math.max(allowed, this.workFor(scheme, best))) best = groups;
    }
    return best;
  }

  /** Such a kind never pays, so a sum has no use for it but as context. */
  private isTested({ charging }: Scheme, kind: number): boolean {
    return charging.witnessOf !== undefined && this.chargings.some(({ context }) => context.includes(kind));
  }

  /** Builds the groups' tables, as many as `allowed` has room for, and offers them. */
  private *build(scheme: Scheme, groups: readonly number[][], allowed: number): Steps<void> {
    const { work, samples } = this.brief;
    const end = work.spent + allowed;
    const tables: Table[] = [];
    for (const group of groups)
      if (work.spent < end) tables.push(yield* this.tableFor(scheme, group, end - work.spent));
    const best = new Float64Array(samples.length);
    for (const sum of scheme.charging.witnessOf ? [tables] : tables.map((table) => [table])) {
      const estimates = yield* this.estimatesBy(sum);
      this.portfolio.offer(sum, estimates);
      for (const [sample, estimate] of estimates.entries()) best[sample] = Math.max(best[sample], estimate);
    }
    scheme.meanEstimate = finiteMean(best);
  }

  private *tableFor(scheme: Scheme, group: readonly number[], allowed: number): Steps<Table> {
    const { model, brief } = this;
    const began = brief.work.spent;
    const { context, witnessOf } = scheme.charging;
    const table = yield* sweep([...context, ...group], model, scheme.charging, allowed, brief.work);
    const length = this.entriesFor(scheme, group);
    const forgets = context.length > 0 && witnessOf !== undefined && length > CACHED_ENTRIES;
    const kept = yield* forget(table, forgets ? context.length : 0, model, brief.work);
    if (length >= scheme.largest) {
      scheme.largest = length;
      scheme.workPerEntry = Math.max(1, (brief.work.spent - began - setUpWork(model)) / length);
    }
    return kept;
  }

  /** For each two kinds, how much more their joint table estimates than their own two do. */
  private *measureAffinity(scheme: Scheme): Steps<Affinity | undefined> {
    const groups = this.groupsWithin(scheme, FIRST_GROUPING * this.left);
    const kinds = groups.flat();
    const allowed = AFFINITY * this.brief.budget;
    if (groups.length < 2 || groups.every(({ length }) => length < 3)) return undefined;
    if ((kinds.length ** 2 / 2) * setUpWork(this.model) > allowed) return undefined;
    const pairs = kinds.flatMap((a, at) => kinds.slice(0, at).map((b) => [a, b]));
    if (this.workFor(scheme, pairs) > allowed) return undefined;
    const means = new Map<string, number>();
    for (const group of [...kinds.map((kind) => [kind]), ...pairs])
      means.set(group.join(), finiteMean(yield* this.estimatesBy([yield* this.tableFor(scheme, group, allowed)])));
    const meanOf = (...group: number[]): number => means.get(group.join()) as number;
    const gains = pairs.map(([a, b]) => meanOf(a, b) - meanOf(a) - meanOf(b));
    const least = gains.reduce((a, b) => Math.min(a, b));
    const affinity = this.model.kinds.map(() => new Float64Array(this.model.kinds.length));
    for (const [at, [a, b]] of pairs.entries()) affinity[a][b] = affinity[b][a] = gains[at] - least;
    return affinity;
  }

  private *regrouped(groups: readonly number[][], affinity: Affinity): Steps<number[][]> {
    const { kinds } = this.model;
    const alike = (a: number, b: number): boolean =>
      kinds[a].orbit === kinds[b].orbit && kinds[a].count === kinds[b].count;
    const tries = SWAPS_PER_KIND * kinds.length;
    if (this.brief.work.spend(20 * tries)) yield;
    return regroup(groups, affinity, alike, tries, this.brief.random);
  }

  private *estimatesBy(sum: Sum): Steps<Float64Array> {
    const { samples, work } = this.brief;
    const indexer = new Indexer(
      sum.map(({ pattern }) => pattern),
      this.model,
    );
    const terms = sum.map(({ pattern }) => indexer.termsOf(pattern));
    const estimates = new Float64Array(samples.length);
    for (const [sample, values] of samples.entries()) {
      const numbers = indexer.numbersOf(values);
      for (let table = 0; table < sum.length; table++) {
        const index = terms[table].reduce((index, { number, weight }) => index + weight * numbers[number], 0);
        const distance = sum[table].distances[index];
        estimates[sample] += distance === Distance.Never ? Infinity : distance;
      }
      if (work.spend(4 * sum.length + this.model.places.length / 4)) yield;
    }
    return estimates;
  }
}

function finiteMean(estimates: Float64Array): number {
  const finite = estimates.filter(Number.isFinite);
  return finite.reduce((sum, estimate) => sum + estimate, 0) / Math.max(1, finite.length);
}
