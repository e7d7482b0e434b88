// A model with its variables and values numbered from 0, which is what everything past the reader works on.

export interface Test {
  readonly variable: number;
  /** The allowed values, in rising order. With none, the test is never met. */
  readonly values: readonly number[];
}

export interface Assignment {
  readonly variable: number;
  readonly value: number;
}

/** The two variables number their values alike. Only in a conditional effect may they be one variable. */
export interface Copy {
  readonly variable: number;
  readonly source: number;
}

/** Each list is in the order of the variables, and no variable is both set and copied to. */
export interface Effect {
  readonly when: readonly Test[];
  readonly set: readonly Assignment[];
  readonly copy: readonly Copy[];
}

export interface Rule extends Effect {
  /** 0 or more, and infinite only if `when` is never met. */
  readonly cost: number;
  /** Conditional effects. All read the old state, and a later one overrides an earlier one and the rule's own. */
  readonly also: readonly Effect[];
}

export interface Model {
  /** How many values each variable has. */
  readonly sizes: readonly number[];
  readonly goal: readonly Test[];
  /** In the author's order. A rule's position is its move's number. */
  readonly rules: readonly Rule[];
}

export const byVariable = (a: { variable: number }, b: { variable: number }): number => a.variable - b.variable;

export function isSatisfiable(tests: readonly Test[]): boolean {
  return tests.every(({ values }) => values.length > 0);
}

export function testOf(tests: readonly Test[], variable: number): Test | undefined {
  return tests.find((test) => test.variable === variable);
}

/** The value that the tests leave a variable, if they leave it just one. */
export function fixedValue(tests: readonly Test[], variable: number): number | undefined {
  const values = testOf(tests, variable)?.values;
  return values?.length === 1 ? values[0] : undefined;
}

export function holds(tests: readonly Test[], state: ArrayLike<number>): boolean {
  return tests.every(({ variable, values }) => values.includes(state[variable]));
}

/** The variables that a rule may give a value, each once. */
export function writtenBy(rule: Rule): number[] {
  const written: number[] = [];
  for (const { set, copy } of [rule, ...rule.also]) {
    for (const { variable } of set) written.push(variable);
    for (const { variable } of copy) written.push(variable);
  }
  return rule.also.length > 0 ? [...new Set(written)] : written;
}

/** The state after a rule, whose own condition is not tested. */
export function applied(rule: Rule, state: Int32Array): Int32Array {
  const next = state.slice();
  for (const { set, copy } of [rule, ...rule.also.filter(({ when }) => holds(when, state))]) {
    for (const { variable, value } of set) next[variable] = value;
    for (const { variable, source } of copy) next[variable] = state[source];
  }
  return next;
}

/** Every state that meets the tests, and is like `base` in the other variables. */
export function variations(base: Int32Array, tests: readonly Test[]): Int32Array[] {
  const count = isSatisfiable(tests) ? tests.reduce((count, { values }) => count * values.length, 1) : 0;
  return Array.from({ length: count }, (_, number) => {
    const state = base.slice();
    let rest = number;
    for (const { variable, values } of tests) {
      state[variable] = values[rest % values.length];
      rest = Math.floor(rest / values.length);
    }
    return state;
  });
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}
