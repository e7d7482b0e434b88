// Where rules only move values among some variables, the values are tokens, and the variables are places for them.
import { simplified } from "../../model/inverses.ts";
import { fixedValue, isSatisfiable, type Model, type Rule, range, type Test, writtenBy } from "../../model/model.ts";
import { compareValues, type Domain } from "../../model/vocabulary.ts";
import type { Value } from "../../model/written.ts";

/** Tokens that can't be told apart. */
export interface Kind {
  /** Places are in one orbit if tokens can move between them. */
  orbit: number;
  count: number;
}

export interface Place {
  variable: number;
  orbit: number;
  /** For each of the variable's values, its kind, or -1 if there is no such token. */
  kinds: Int32Array;
}

export interface PlaceTest {
  place: number;
  kinds: readonly number[];
}

export interface TokenRule {
  /** The model's own number for it. */
  number: number;
  when: readonly PlaceTest[];
  moves: readonly { from: number; to: number }[];
}

/** Any other variable is left out, with the conditions on it. */
export interface TokenModel {
  places: readonly Place[];
  kinds: readonly Kind[];
  goal: readonly PlaceTest[];
  rules: readonly TokenRule[];
}

type Move = { from: number; to: number };

/** Nothing, if no variables keep the values that they have between them. */
export function findTokens(model: Model, domains: readonly Domain[], initial: Int32Array): TokenModel | undefined {
  const orbits = range(model.sizes.length);
  const orbitOf = (variable: number): number => {
    let root = variable;
    while (orbits[root] !== root) root = orbits[root] = orbits[orbits[root]];
    return root;
  };
  const leaking = new Set<number>();
  const moved = new Set<number>();
  const movesOfRule = model.rules.map((rule) => {
    const moves = isSatisfiable(rule.when) ? movesIn(rule, model, domains, leaking) : [];
    for (const { from, to } of moves) {
      const roots = [orbitOf(from), orbitOf(to)];
      orbits[Math.max(...roots)] = Math.min(...roots);
      moved.add(to);
    }
    return moves;
  });
  const leakingOrbits = new Set([...leaking].map(orbitOf));
  const variables = [...moved].filter((variable) => !leakingOrbits.has(orbitOf(variable))).sort((a, b) => a - b);
  if (variables.length === 0) return undefined;

  const held = new Map<number, Value[]>(variables.map((variable) => [orbitOf(variable), []]));
  for (const variable of variables) held.get(orbitOf(variable))?.push(domains[variable].values[initial[variable]]);
  const kinds: Kind[] = [];
  const kindOfValue = new Map<number, Map<Value, number>>();
  for (const [orbit, values] of held) {
    const numbers = new Map<Value, number>();
    kindOfValue.set(orbit, numbers);
    for (const value of values.sort(compareValues)) {
      if (!numbers.has(value)) numbers.set(value, kinds.push({ orbit, count: 0 }) - 1);
      kinds[kinds.length - 1].count++;
    }
  }
  const places = variables.map((variable) => {
    const numbers = kindOfValue.get(orbitOf(variable));
    const kinds = Int32Array.from(domains[variable].values, (value) => numbers?.get(value) ?? -1);
    return { variable, orbit: orbitOf(variable), kinds };
  });
  const placeOf = new Map(variables.map((variable, place) => [variable, place]));
  const onPlaces = (tests: readonly Test[]): PlaceTest[] =>
    tests.flatMap(({ variable, values }) => {
      const place = placeOf.get(variable);
      if (place === undefined) return [];
      return { place, kinds: values.map((value) => places[place].kinds[value]).filter((kind) => kind >= 0) };
    });
  const rules = movesOfRule.flatMap((all, number) => {
    const moves = all
      .filter(({ to }) => placeOf.has(to))
      .map(({ from, to }) => ({ from: placeOf.get(from) as number, to: placeOf.get(to) as number }));
    return moves.length > 0 ? { number, when: onPlaces(model.rules[number].when), moves } : [];
  });
  return { places, kinds, goal: onPlaces(model.goal), rules };
}

/**
 * A copy is a move, and so is setting a value that the rule is known to overwrite elsewhere. A variable that gains or
 * loses a value in any other way is added to `leaking`.
 */
function movesIn(rule: Rule, { sizes }: Model, domains: readonly Domain[], leaking: Set<number>): Move[] {
  if (writtenBy(rule).every((variable) => leaking.has(variable))) return [];
  const { set, copy } = rule.also.length === 0 ? simplified(rule, sizes) : { set: [], copy: [] };
  if (rule.also.length > 0) for (const variable of writtenBy(rule)) leaking.add(variable);
  const vacated = new Set([...set, ...copy].map(({ variable }) => variable));
  const moves: Move[] = [];
  const move = (from: number | undefined, to: number): void => {
    if (from !== undefined && vacated.delete(from)) moves.push({ from, to });
    else leaking.add(to);
  };
  for (const { variable, source } of copy) move(source, variable);
  const oldValue = (variable: number): Value | undefined =>
    domains[variable].values[fixedValue(rule.when, variable) ?? -1];
  for (const { variable, value } of set)
    move(
      [...vacated].find((other) => oldValue(other) === domains[variable].values[value]),
      variable,
    );
  for (const variable of vacated) leaking.add(variable);
  return moves;
}
