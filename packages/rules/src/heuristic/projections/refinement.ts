import { applied, type Rule } from "../../model/model.ts";
import type { Brief } from "../family.ts";
import type { Steps } from "../work.ts";
import { type Distances, distancesIn } from "./distances.ts";
import { indexIn, type Projection, project } from "./projection.ts";
import { type RuleIndex, readToWrite } from "./rule-index.ts";

export interface Refinement {
  /** The state whose estimate is to be raised. */
  target: Int32Array;
  costs: Int32Array;
  /** The work that it may take in all. */
  allowed: number;
  pick(flaws: number[]): number;
  onProjection(projection: Projection): void;
}

/**
 * Grows a pattern by counterexamples (Rovner, Sievers and Helmert, 2019): it tries the projection's cheapest solution on
 * the real state, and adds a variable that makes it fail. So a pattern grows only along the causal graph, from a goal.
 */
export function* refine(
  index: RuleIndex,
  seed: Projection,
  { target, costs, allowed, pick, onProjection }: Refinement,
  { work, roots }: Brief,
): Steps<Distances> {
  const end = work.spent + allowed;
  const ignored = new Set(seed.pattern);
  let best = yield* distancesIn(seed, costs, work, true);
  let lastSpent = 0;
  while (work.spent + lastSpent < end) {
    const { flaws, steps } = findFlaws(index, best, target, costs, ignored);
    if (work.spend(50 * steps + target.length)) yield;
    if (flaws.length === 0) break;
    const variable = pick(flaws);
    ignored.add(variable);
    const began = work.spent;
    // The next graph is rarely less than this many times the last, and finding that out by trying is dear.
    if (lastSpent * Math.min(4, index.model.sizes[variable] * 0.7) > end - began) continue;
    const pattern = [...best.projection.pattern, variable].sort((a, b) => a - b);
    const larger = yield* project(index, pattern, roots, end - began, work);
    if (larger === undefined) continue;
    onProjection(larger);
    best = yield* distancesIn(larger, costs, work, true);
    lastSpent = work.spent - began;
  }
  return best;
}

/** The variables on which the first failing step of the projection's solution fails, or else the unmet goals. */
function findFlaws(
  { model }: RuleIndex,
  { projection, ways = new Int32Array(0) }: Distances,
  target: Int32Array,
  costs: Int32Array,
  ignored: Set<number>,
): { flaws: number[]; steps: number } {
  const { stateAt, labels, rulesOfLabel, pattern } = projection;
  const failing = (tests: Rule["when"], values: Int32Array): number[] =>
    tests
      .filter((test) => !ignored.has(test.variable) && !test.values.includes(values[test.variable]))
      .map(({ variable }) => variable);
  let values = target;
  let steps = 0;
  for (
    let state = stateAt[indexIn(projection, values)];
    state >= 0 && ways[2 * state] >= 0;
    state = ways[2 * state + 1]
  ) {
    const alike = rulesOfLabel[labels[ways[2 * state]]];
    const cheapest = alike.reduce((least, rule) => Math.min(least, costs[rule]), Infinity);
    let flaws: number[] | undefined;
    let chosen = model.rules[alike[0]];
    for (const number of alike) {
      if (costs[number] > cheapest || flaws?.length === 0) continue;
      const own = failing(model.rules[number].when, values);
      if (flaws === undefined || own.length < flaws.length) [flaws, chosen] = [own, model.rules[number]];
      steps++;
    }
    if (flaws?.length) return { flaws, steps };
    values = applied(chosen, values);
    if (stateAt[indexIn(projection, values)] === ways[2 * state + 1]) continue;
    // The rule had another outcome, which something outside the pattern decided.
    const deciding = readToWrite({ ...chosen, when: [] }, (variable) => pattern.includes(variable));
    return { flaws: deciding.filter((variable) => !ignored.has(variable)), steps };
  }
  return { flaws: failing(model.goal, values), steps };
}
