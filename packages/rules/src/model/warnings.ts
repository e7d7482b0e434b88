import { describeBriefly } from "@statespace/search/internal";
import type { Effect, Model, Test } from "./model.ts";
import type { ReadModel } from "./read.ts";
import { nameRule } from "./vocabulary.ts";

/** What is likely to be a slip: a goal value that nothing can produce, and a rule that can never fire. */
export function warningsOn({ model, vocabulary, actions }: ReadModel, start: Int32Array): string[] {
  const reachable = reachableValues(model, start);
  const unmet = (tests: readonly Test[]): Test | undefined =>
    tests.find(({ variable, values }) => !values.some((value) => reachable[variable].has(value)));
  const reason = ({ variable, values }: Test): string => {
    const wanted = values.map((value) => describeBriefly(vocabulary.domains[variable].values[value])).join(" or ");
    const name = vocabulary.nameOf(variable);
    return wanted ? `it needs ${name} to be ${wanted}, which nothing can produce` : `it allows ${name} no value`;
  };
  const goal = unmet(model.goal);
  const dead = model.rules.flatMap(({ when, cost }, move) => {
    const test = cost < Infinity && unmet(when);
    return test ? [{ move, test }] : [];
  });
  const warnings = goal ? [`The goal can never be met: ${reason(goal)}.`] : [];
  for (const { move, test } of dead.slice(0, 3))
    warnings.push(`${nameRule(actions[move], move)} can never fire: ${reason(test)}.`);
  if (dead.length > 3) warnings.push(`In all, ${dead.length} rules can never fire.`);
  return warnings;
}

/** The values that each variable could come to hold if no value were ever lost. No other can be reached. */
function reachableValues({ sizes, rules }: Model, start: Int32Array): Set<number>[] {
  const reachable = sizes.map(() => new Set<number>());
  const waiting = sizes.map(() => new Map<number, (() => void)[]>());
  const copiedTo = sizes.map(() => new Set<number>());
  const agenda = Array.from(start, (value, variable) => ({ variable, value }));
  const fire = ({ set, copy }: Effect): void => {
    for (const assignment of set) agenda.push(assignment);
    for (const { variable, source } of copy) {
      if (copiedTo[source].has(variable)) continue;
      copiedTo[source].add(variable);
      for (const value of reachable[source]) agenda.push({ variable, value });
    }
  };
  const fireOnceMet = (tests: readonly Test[], effect: Effect): void => {
    const unmet = new Set(tests);
    if (unmet.size === 0) fire(effect);
    for (const test of unmet)
      for (const value of test.values) {
        const waiters = waiting[test.variable].get(value) ?? [];
        waiting[test.variable].set(value, waiters);
        waiters.push(() => unmet.delete(test) && unmet.size === 0 && fire(effect));
      }
  };
  for (const rule of rules) {
    fireOnceMet(rule.when, rule);
    for (const effect of rule.also) fireOnceMet([...rule.when, ...effect.when], effect);
  }
  for (let next = agenda.pop(); next; next = agenda.pop()) {
    const { variable, value } = next;
    if (reachable[variable].has(value)) continue;
    reachable[variable].add(value);
    for (const waiter of waiting[variable].get(value) ?? []) waiter();
    for (const target of copiedTo[variable]) agenda.push({ variable: target, value });
  }
  return reachable;
}
