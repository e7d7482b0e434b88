// What a search from the goals needs: the goal states, and the states from which a rule leads to a given one.
import { holds, isSatisfiable, type Model, type Rule, range, testOf, variations, writtenBy } from "./model.ts";

/** The most values in all of the goal states together. They are listed for every model, so it must be quick. */
const MOST_GOAL_VALUES = 2 ** 17;
/** The most states to try as the one that a rule came from. */
const MOST_GUESSES = 2 ** 12;

/** Every goal state, unless they are too many. */
export function listGoals({ sizes, goal }: Model): Int32Array[] | undefined {
  const allowed = new Map(goal.map(({ variable, values }) => [variable, values]));
  const count = sizes.reduce((product, size, variable) => product * (allowed.get(variable)?.length ?? size), 1);
  if (!isSatisfiable(goal)) return [];
  if (count > 1 && count * sizes.length > MOST_GOAL_VALUES) return undefined;
  const choices = sizes.map((size, variable) => ({ variable, values: allowed.get(variable) ?? range(size) }));
  return variations(new Int32Array(sizes.length), choices);
}

/** The copies that always happen, and so tell what their sources held. */
function keptValues(rule: Rule): Rule["copy"] {
  const overridden = rule.also.flatMap(({ set, copy }) => [...set, ...copy].map(({ variable }) => variable));
  return rule.copy.filter(({ variable }) => !overridden.includes(variable));
}

function forgottenBy(rule: Rule): number[] {
  const sources = new Set(keptValues(rule).map(({ source }) => source));
  return writtenBy(rule).filter((variable) => !sources.has(variable));
}

/** Whether every rule forgets so little that the states before it can be listed. */
export function canRegress({ sizes, rules }: Model): boolean {
  const guesses = (rule: Rule): number =>
    forgottenBy(rule).reduce((count, at) => count * (testOf(rule.when, at)?.values.length ?? sizes[at]), 1);
  return rules.every((rule) => guesses(rule) <= MOST_GUESSES);
}

/** The states that meet a rule's condition and might lead by it to `state`. Only making the move tells which do. */
export function statesPerhapsBefore(state: Int32Array, rule: Rule, sizes: readonly number[]): Int32Array[] {
  if (rule.also.length === 0 && rule.set.some(({ variable, value }) => state[variable] !== value)) return [];
  const before = state.slice();
  for (const { variable, source } of keptValues(rule)) before[source] = state[variable];
  const choices = forgottenBy(rule).map(
    (variable) => testOf(rule.when, variable) ?? { variable, values: range(sizes[variable]) },
  );
  return variations(before, choices).filter((guess) => holds(rule.when, guess));
}
