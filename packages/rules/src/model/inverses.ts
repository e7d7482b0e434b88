import {
  applied,
  byVariable,
  type Effect,
  fixedValue,
  holds,
  isSatisfiable,
  type Model,
  type Rule,
  range,
  testOf,
  variations,
} from "./model.ts";

/** The most values, in all of the states on which rules with conditional effects are tried. */
const MOST_TRIED = 2 ** 21;

/**
 * For each rule, the rule that leads straight back at the same cost, if every rule has one. The rules are paired, so
 * that each is its inverse's inverse.
 */
export function findInverses({ sizes, rules }: Model): Int32Array | undefined {
  const inverses = new Int32Array(rules.length);
  const unpaired = new Map<string, number[]>();
  for (const [move, rule] of rules.entries()) {
    inverses[move] = move;
    if (!isSatisfiable(rule.when)) continue;
    if (rule.also.length > 0) {
      if (undoesItself(rule, sizes, MOST_TRIED / rules.length)) continue;
      return undefined;
    }
    const forward = simplified(rule, sizes);
    const backward = reversed(forward);
    if (!backward) return undefined;
    const [own, wanted] = [forward, backward].map((effect) => signature(effect, rule.cost));
    if (own === wanted) continue;
    const partner = unpaired.get(wanted)?.pop();
    if (partner !== undefined) [inverses[move], inverses[partner]] = [partner, move];
    else if (unpaired.has(own)) unpaired.get(own)?.push(move);
    else unpaired.set(own, [move]);
  }
  return [...unpaired.values()].every((moves) => moves.length === 0) ? inverses : undefined;
}

/** Tries the rule twice over on every combination of the values that it reads and writes, if those are few enough. */
function undoesItself(rule: Rule, sizes: readonly number[], mostValues: number): boolean {
  const named = [rule, ...rule.also].flatMap(({ when, set, copy }) => [
    ...[...when, ...set, ...copy].map(({ variable }) => variable),
    ...copy.map(({ source }) => source),
  ]);
  const variables = [...new Set(named)];
  if (variables.reduce((count, variable) => count * sizes[variable], sizes.length) > mostValues) return false;
  const choices = variables.map(
    (variable) => testOf(rule.when, variable) ?? { variable, values: range(sizes[variable]) },
  );
  return variations(new Int32Array(sizes.length), choices).every((state) => {
    const next = applied(rule, state);
    const back = applied(rule, next);
    return holds(rule.when, next) && variables.every((variable) => back[variable] === state[variable]);
  });
}

/** One way of writing each effect: what the condition fixes is set and not copied, and what changes nothing is gone. */
export function simplified({ when, set, copy }: Rule, sizes: readonly number[]): Effect {
  const known = (variable: number): number | undefined => (sizes[variable] === 1 ? 0 : fixedValue(when, variable));
  const settled = copy.flatMap(({ variable, source }) => {
    const value = known(source);
    return value === undefined ? [] : [{ variable, value }];
  });
  return {
    when: when.filter(({ variable, values }) => values.length < sizes[variable]),
    set: [...set, ...settled].filter(({ variable, value }) => known(variable) !== value).sort(byVariable),
    copy: copy.filter(({ source }) => known(source) === undefined),
  };
}

/** There is a way back if each value that is overwritten was either known, or copied to just one other place. */
function reversed({ when, set, copy }: Effect): Effect | undefined {
  const written = new Set([...set, ...copy].map(({ variable }) => variable));
  const sources = new Set(copy.map(({ source }) => source));
  if (sources.size < copy.length || copy.some(({ source }) => !written.has(source))) return undefined;
  const restored = [...written]
    .filter((variable) => !sources.has(variable))
    .map((variable) => ({ variable, value: fixedValue(when, variable) ?? -1 }));
  if (restored.some(({ value }) => value < 0)) return undefined;
  return {
    when: [
      ...when.filter(({ variable }) => !written.has(variable)),
      ...set.map(({ variable, value }) => ({ variable, values: [value] })),
      ...copy.flatMap(({ variable, source }) => {
        const test = testOf(when, source);
        return test ? [{ variable, values: test.values }] : [];
      }),
    ].sort(byVariable),
    set: restored.sort(byVariable),
    copy: copy.map(({ variable, source }) => ({ variable: source, source: variable })).sort(byVariable),
  };
}

function signature({ when, set, copy }: Effect, cost: number): string {
  let text = String(cost);
  for (const { variable, values } of when) text += ` ${variable}?${values}`;
  for (const { variable, value } of set) text += ` ${variable}=${value}`;
  for (const { variable, source } of copy) text += ` ${variable}<${source}`;
  return text;
}
