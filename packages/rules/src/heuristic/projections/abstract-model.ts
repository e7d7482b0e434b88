import { type Effect, type Rule, range, type Test, testOf } from "../../model/model.ts";
import type { RuleIndex } from "./rule-index.ts";

/** A rule that depends on what a pattern leaves out has an outcome for each possibility, up to this many. */
const MOST_OUTCOMES = 4096;
/** Matching takes a bit for each rule at each value. */
const MOST_MATCHING_BITS = 2 ** 28;
const NONE: readonly never[] = [];

/** A model with only a pattern's variables, numbered by their place in the pattern. */
export interface AbstractModel {
  sizes: number[];
  goal: Test[];
  rules: Rule[];
  /** For each of its rules, the label: a group of real rules that look alike from within the pattern. */
  labels: number[];
  rulesOfLabel: number[][];
}

/** The pattern must be in rising order. Rules that change nothing in it are left out. */
export function abstractModel(index: RuleIndex, pattern: readonly number[]): AbstractModel | undefined {
  const { model } = index;
  const places = new Map(pattern.map((variable, place) => [variable, place]));
  const sizes = pattern.map((variable) => model.sizes[variable]);
  const values = sizes.reduce((sum, size) => sum + size);
  // A variable's own rules are seldom alike, so their count tells of a hopeless pattern before any work is done.
  if (pattern.some((variable) => values * index.writers[variable].length > 8 * MOST_MATCHING_BITS)) return undefined;
  const rulesOfLabel = groupAlike(index, pattern);
  const rules: Rule[] = [];
  const labels: number[] = [];
  for (const [label, [number]] of rulesOfLabel.entries()) {
    const rule = model.rules[number];
    const when: Test[] = [];
    const set: Effect["set"][number][] = [];
    for (let place = 0; place < pattern.length; place++) {
      const { from, to } = index.roleOf(number, pattern[place]);
      if (from !== undefined) when.push({ variable: place, values: from });
      if (to !== undefined) set.push({ variable: place, value: to });
    }
    const outcomes = isPlain(rule) ? [NONE] : outcomesOf(rule, places, model.sizes);
    if (outcomes === undefined) return undefined;
    for (const also of outcomes) {
      rules.push({ when, set, copy: NONE, cost: rule.cost, also });
      labels.push(label);
    }
  }
  if (values * rules.length > MOST_MATCHING_BITS) return undefined;
  return { sizes, goal: testsWithin(model.goal, places), rules, labels, rulesOfLabel };
}

function isPlain({ copy, also }: Rule): boolean {
  return copy.length === 0 && also.length === 0;
}

/** The rules that write the pattern, split by their role in one variable after another. */
function groupAlike(index: RuleIndex, pattern: readonly number[]): number[][] {
  const { writers, model } = index;
  const all = new Int32Array(pattern.reduce((count, variable) => count + writers[variable].length, 0));
  pattern.reduce((at, variable) => {
    all.set(writers[variable], at);
    return at + writers[variable].length;
  }, 0);
  const rules = pattern.length > 1 ? all.sort().filter((rule, at) => at === 0 || rule !== all[at - 1]) : all;
  const groups = rules.map((rule, at) => (isPlain(model.rules[rule]) ? 0 : at + 1));
  for (const variable of pattern) {
    const known = new Map<number, number>();
    for (let at = 0; at < rules.length; at++) {
      const key = index.roleOf(rules[at], variable).number * (rules.length + 1) + groups[at];
      groups[at] = known.get(key) ?? known.size;
      if (groups[at] === known.size) known.set(key, known.size);
    }
  }
  const lists: number[][] = [];
  for (let at = 0; at < rules.length; at++)
    if (groups[at] === lists.length) lists.push([rules[at]]);
    else lists[groups[at]].push(rules[at]);
  return lists;
}

function testsWithin(tests: readonly Test[], places: Map<number, number>): Test[] {
  const within: Test[] = [];
  for (const { variable, values } of tests) {
    const place = places.get(variable);
    if (place !== undefined) within.push({ variable: place, values });
  }
  return within;
}

function setWithin({ set }: Effect, places: Map<number, number>): Effect["set"] {
  return set
    .filter(({ variable }) => places.has(variable))
    .map(({ variable, value }) => ({ variable: places.get(variable) as number, value }));
}

/** A copy from outside the pattern may bring any value, and an effect that tests something outside may not happen. */
function outcomesOf(rule: Rule, places: Map<number, number>, sizes: readonly number[]): Effect[][] | undefined {
  let outcomes: Effect[][] = [[]];
  for (const effect of [rule, ...rule.also]) {
    const tests = effect === rule ? [] : testsWithin(effect.when, places);
    let ways: Effect[] = [{ when: tests, set: setWithin(effect, places), copy: [] }];
    let writes = ways[0].set.length > 0;
    for (const copy of effect.copy) {
      const [variable, source] = [places.get(copy.variable), places.get(copy.source)];
      if (variable === undefined) continue;
      writes = true;
      if (source !== undefined) {
        ways = ways.map((way) => ({ ...way, copy: [...way.copy, { variable, source }] }));
        continue;
      }
      const values = testOf(rule.when, copy.source)?.values;
      if (ways.length * (values?.length ?? sizes[copy.source]) > MOST_OUTCOMES) return undefined;
      const possible = values ?? range(sizes[copy.source]);
      ways = ways.flatMap((way) => possible.map((value) => ({ ...way, set: [...way.set, { variable, value }] })));
    }
    if (!writes) continue;
    const mayNotHappen = effect !== rule && tests.length < effect.when.length;
    if (outcomes.length * (ways.length + Number(mayNotHappen)) > MOST_OUTCOMES) return undefined;
    outcomes = outcomes.flatMap((earlier) => [
      ...ways.map((way) => [...earlier, way]),
      ...(mayNotHappen ? [earlier] : []),
    ]);
  }
  return outcomes;
}
