// Where every move can be undone, the way out from the goal costs what the way back does. One search then fills a table,
// with no graph to keep, so tables can be several times larger than those that are solved again and again.
import { enlarged } from "@statespace/search/internal";
import { Effects } from "../../machine/effects.ts";
import { Layout } from "../../machine/layout.ts";
import type { Brief, Sum, Table } from "../family.ts";
import type { Steps } from "../work.ts";
import { type AbstractModel, abstractModel } from "./abstract-model.ts";
import { Cost } from "./distances.ts";
import { Matcher } from "./matcher.ts";
import { entriesFor, MOST_ENTRIES, weightsFor } from "./projection.ts";
import type { RuleIndex } from "./rule-index.ts";

/**
 * Tables of patterns that share no variable, each as large as half of the work that is left allows. A rule is charged to
 * the first that it changes. `order` lists the variables to cover, and breaks ties among them.
 */
export function* outwardSum(
  index: RuleIndex,
  order: readonly number[],
  costs: Int32Array,
  allowed: number,
  brief: Brief,
): Steps<Sum> {
  const { work } = brief;
  const end = work.spent + allowed;
  const remaining = costs.slice();
  const sum: Table[] = [];
  for (let left = order; left.length > 0 && work.spent < end; ) {
    const share = 0.9 * (end - work.spent);
    // A small trial tells what an entry costs, as that depends on how many of them can be reached.
    const began = work.spent;
    const trial = yield* sweepOutward(index, closelyLinked(index, left, share / 2000), remaining, share, brief);
    const most = trial ? (share * trial.distances.length) / (work.spent - began) : 0;
    const pattern = closelyLinked(index, left, Math.min(MOST_ENTRIES, most));
    const isLarger = pattern.length > (trial?.pattern.length ?? Infinity);
    const table = (isLarger ? yield* sweepOutward(index, pattern, remaining, 1.5 * share, brief) : undefined) ?? trial;
    if (table === undefined) break;
    sum.push(table);
    for (const variable of table.pattern) for (const rule of index.writers[variable]) remaining[rule] = 0;
    left = left.filter((variable) => !table.pattern.includes(variable));
  }
  return sum;
}

/** The first variable, and then each time the one with the most causal links to those so far, within a table's size. */
function closelyLinked(index: RuleIndex, order: readonly number[], mostEntries: number): number[] {
  const { sizes } = index.model;
  const links = new Int32Array(sizes.length);
  const pattern: number[] = [];
  for (let next: number | undefined = order[0]; next !== undefined; ) {
    pattern.push(next);
    for (const parent of index.parentsOf(next)) links[parent]++;
    const room = mostEntries / entriesFor(pattern, sizes);
    next = undefined;
    for (const variable of order)
      if (
        sizes[variable] <= room &&
        !pattern.includes(variable) &&
        (next === undefined || links[variable] > links[next])
      )
        next = variable;
  }
  return pattern.sort((a, b) => a - b);
}

/** Nothing, if it would take more than `allowed` work. */
function* sweepOutward(
  index: RuleIndex,
  pattern: readonly number[],
  costs: Int32Array,
  allowed: number,
  { work, roots: [goal] }: Brief,
): Steps<Table | undefined> {
  const end = work.spent + allowed;
  const entries = entriesFor(pattern, index.model.sizes);
  const model = entries <= MOST_ENTRIES ? abstractModel(index, pattern) : undefined;
  if (work.spend(2000 + 100 * (model?.rules.length ?? 0) + entries / 8)) yield;
  if (model === undefined) return undefined;
  const sweep = new Sweep(
    model,
    costs,
    pattern.map((variable) => goal[variable]),
  );
  while (!sweep.isDone) {
    if (work.spent > end) return undefined;
    if (work.spend(sweep.advance())) yield;
  }
  return { pattern, distances: sweep.distances };
}

/** Dijkstra's search, with a bucket of packed states for each distance. */
class Sweep {
  readonly distances: Uint16Array;
  private distance = 0;
  private readonly buckets: ({ words: Int32Array; size: number; taken: number } | undefined)[] = [];
  private readonly conditions: Matcher;
  private readonly effects: Effects;
  private readonly costs: Int32Array;
  private readonly workToApply: Int32Array;
  /** An index is linear in a state's bits, so it is the sum of what each of its bytes adds. */
  private readonly byteIndexes = new Int32Array(4 * 256);
  private readonly words = new Int32Array(2);

  constructor({ sizes, rules, labels, rulesOfLabel }: AbstractModel, costs: Int32Array, goal: number[]) {
    const layout = new Layout(sizes);
    const places = [...sizes.keys()];
    const weights = weightsFor(places, sizes);
    this.conditions = new Matcher(
      rules.map(({ when }) => when),
      layout,
    );
    this.effects = new Effects(rules, layout);
    const least = rulesOfLabel.map((alike) => alike.reduce((least, rule) => Math.min(least, costs[rule]), Cost.Most));
    this.costs = Int32Array.from(labels, (label) => least[label]);
    this.workToApply = Int32Array.from(rules, ({ also }) => 2 + also.length);
    for (const place of places)
      for (let at = 0; at < this.byteIndexes.length; at++) {
        const word = (at & 255) << (8 * (at >> 8));
        this.byteIndexes[at] += weights[place] * ((word >>> layout.shift[place]) & layout.mask[place]);
      }
    this.distances = new Uint16Array(entriesFor(places, sizes)).fill(Cost.Never);
    layout.pack(goal, this.words, 0);
    this.reach(this.words[0], 0);
  }

  get isDone(): boolean {
    return this.distance === this.buckets.length;
  }

  /** Expands some states, and returns the work that it took. */
  advance(): number {
    const { distance, conditions, effects, costs, words } = this;
    const bucket = this.buckets[distance];
    let spent = 1;
    while (bucket && bucket.taken < bucket.size) {
      if (spent > 4096) return spent;
      const word = bucket.words[bucket.taken++];
      if (this.distances[this.indexOf(word)] < distance) continue;
      words[0] = word;
      const count = conditions.match(word);
      for (let at = 0; at < count; at++) {
        const rule = conditions.matches[at];
        effects.apply(rule, words, 0, 1);
        spent += this.workToApply[rule];
        this.reach(words[1], Math.min(distance + costs[rule], Cost.Most));
      }
      spent += 2 + conditions.work;
    }
    this.buckets[this.distance++] = undefined;
    return spent;
  }

  private indexOf(word: number): number {
    const parts = this.byteIndexes;
    return (
      parts[word & 255] +
      parts[256 + ((word >> 8) & 255)] +
      parts[512 + ((word >> 16) & 255)] +
      parts[768 + (word >>> 24)]
    );
  }

  private reach(word: number, distance: number): void {
    const { buckets, distances } = this;
    const index = this.indexOf(word);
    if (distances[index] <= distance) return;
    distances[index] = distance;
    while (buckets.length <= distance) buckets.push(undefined);
    buckets[distance] ??= { words: new Int32Array(16), size: 0, taken: 0 };
    const bucket = buckets[distance];
    if (bucket.size === bucket.words.length) bucket.words = enlarged(bucket.words, 0);
    bucket.words[bucket.size++] = word;
  }
}
