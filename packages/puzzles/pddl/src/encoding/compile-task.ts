import { onceEach } from "@statespace/puzzle-kit/reading";
import {
  type Assignment,
  type Compiled,
  compileNumbered,
  Domain,
  type Test,
  Vocabulary,
} from "@statespace/rules/internal";
import type { PddlAction } from "../grounding/ground-task.ts";
import type { EncodedTask } from "./encode.ts";
import type { PddlState } from "./variables.ts";

export type CompiledTask = Compiled<PddlState, PddlAction>;

const NONE: readonly never[] = [];

/** A rule for each operator, in order. A variable has only the values that it starts with or is given. */
export function compileTask({ initial, goal, operators }: EncodedTask, checkLimits: () => void): CompiledTask {
  const held = initial.map((value) => new Set([value]));
  for (const operator of operators) {
    checkLimits();
    for (const { set } of [operator, ...operator.effects])
      for (const { variable, value } of set) held[variable].add(value);
  }
  const domains = held.map((values) => new Domain(values));
  const numberedTest = onceEach(
    ({ variable, values }: Test): Test => ({
      variable,
      values: values.flatMap((value) => domains[variable].numbers.get(value) ?? []),
    }),
  );
  const numberedChange = onceEach(
    ({ variable, value }: Assignment): Assignment => ({ variable, value: domains[variable].numbers.get(value) ?? 0 }),
  );
  const rules = operators.map(({ action, when, set, effects }) => ({
    when: when.map(numberedTest),
    set: set.map(numberedChange),
    copy: NONE,
    cost: action.cost,
    also: effects.map((effect) => ({
      when: effect.when.map(numberedTest),
      set: effect.set.map(numberedChange),
      copy: NONE,
    })),
  }));
  const model = { sizes: held.map(({ size }) => size), goal: goal.map(numberedTest), rules };
  const vocabulary = new Vocabulary([...initial.keys()], domains, true);
  return compileNumbered({ model, vocabulary, actions: operators.map(({ action }) => action.label) }, initial);
}
