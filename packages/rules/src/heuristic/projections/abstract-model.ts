import { type Effect, type Model, type Rule, range, type Test, testOf } from "../../model/model.ts";
import type { RuleIndex } from "./rule-index.ts";

/** A rule that depends on what a pattern leaves out has an outcome for each possibility, up to this many. */
const MOST_OUTCOMES = 4096;

/** A model with only a pattern's variables, numbered by their place in the pattern. */
export interface AbstractModel extends Model {
  /** For each of its rules, the label: a group of real rules that look alike from within the pattern. */
  labels: number[];
  rulesOfLabel: number[][];
}

/** The pattern must be in rising order. Rules that change nothing in it are left out. */
export function abstractModel(index: RuleIndex, pattern: readonly number[]): AbstractModel | undefined {
  const { model } = index;
  const places = new Map(pattern.map((variable, place) => [variable, place]));
  const rulesOfLabel = groupAlike(index, pattern);
  const rules: Rule[] = [];
  const labels: number[] = [];
  for (const [label, [rule]] of rulesOfLabel.entries()) {
    const outcomes = outcomesOf(model.rules[rule], places, model.sizes);
    if (outcomes === undefined) return undefined;
    for (const outcome of outcomes) {
      rules.push(outcome);
      labels.push(label);
    }
  }
  const sizes = pattern.map((variable) => model.sizes[variable]);
  return { sizes, goal: testsWithin(model.goal, places), rules, labels, rulesOfLabel };
}

function groupAlike({ writers, roles, roleCounts }: RuleIndex, pattern: readonly number[]): number[][] {
  const weights = new Float64Array(writers.length);
  const keys = pattern.reduce((weight, variable) => {
    weights[variable] = weight;
    return weight * roleCounts[variable];
  }, 1);
  const groups = new Map<number, number[]>();
  const all = new Int32Array(pattern.reduce((count, variable) => count + writers[variable].length, 0));
  pattern.reduce((at, variable) => {
    all.set(writers[variable], at);
    return at + writers[variable].length;
  }, 0);
  let last = -1;
  for (const rule of pattern.length > 1 ? all.sort() : all) {
    if (rule === last) continue;
    last = rule;
    const own = Number.isSafeInteger(keys) ? roles[rule] : undefined;
    let key = own ? 0 : -1 - rule;
    if (own) for (let at = 0; at < own.length; at += 2) key += weights[own[at]] * own[at + 1];
    const group = groups.get(key);
    if (group) group.push(rule);
    else groups.set(key, [rule]);
  }
  return [...groups.values()];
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
function outcomesOf(rule: Rule, places: Map<number, number>, sizes: readonly number[]): Rule[] | undefined {
  const when = testsWithin(rule.when, places);
  if (rule.copy.length === 0 && rule.also.length === 0) return [{ ...rule, when, set: setWithin(rule, places) }];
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
  return outcomes.map((also) => ({ when, set: [], copy: [], cost: rule.cost, also }));
}
