import { type Facts, factsOf } from "../../model/facts.ts";
import { isSatisfiable, type Model, type Rule, range, testOf, writtenBy } from "../../model/model.ts";
import type { Mutexes } from "../../model/mutexes.ts";
import type { Work } from "../work.ts";

/** What a rule is to one variable. Rules that only test and set, and have the same roles in a pattern, are one move. */
export interface Role {
  /** Counted from 1, for each variable. */
  number: number;
  /** The values at which the rule may fire. Nothing means any. */
  from: readonly number[] | undefined;
  /** The value that it sets, if it sets one. */
  to: number | undefined;
}

interface Cast {
  roles: Role[];
  known: Map<string, Role>;
  /** For each rule, the number of its role, or 0 until that is asked for. */
  numbers: Int32Array;
}

/**
 * What every projection of a model needs to know of its rules. With mutexes, a rule also needs whatever its condition
 * implies (Haslum, Bonet and Geffner, 2005). Two variables then get in each other's way in a pattern that lacks the
 * third one, such as a flag for "this place is free", through which the rules say so.
 */
export class RuleIndex {
  /** For each variable, the rules that can fire and may change it. */
  readonly writers: number[][];
  private readonly facts: Facts;
  private readonly casts: Cast[] = [];
  private readonly parentLists: number[][] = [];
  private readonly neighbourLists: number[][] = [];

  constructor(
    readonly model: Model,
    private readonly work: Work,
    private readonly mutexes?: Mutexes,
  ) {
    this.facts = factsOf(model);
    this.writers = model.sizes.map(() => []);
    for (const [number, rule] of model.rules.entries())
      if (isSatisfiable(rule.when)) for (const variable of writtenBy(rule)) this.writers[variable].push(number);
  }

  roleOf(rule: number, variable: number): Role {
    this.casts[variable] ??= { roles: [], known: new Map(), numbers: new Int32Array(this.model.rules.length) };
    const cast = this.casts[variable];
    cast.numbers[rule] ||= this.findRole(rule, variable, cast).number;
    return cast.roles[cast.numbers[rule] - 1];
  }

  /** A variable's parents in the causal graph: the others that its changes depend on. */
  parentsOf(variable: number): readonly number[] {
    if (this.parentLists[variable] === undefined) {
      const parents = new Set<number>();
      for (const rule of this.writers[variable])
        for (const parent of readToWrite(this.model.rules[rule], (written) => written === variable))
          parents.add(parent);
      parents.delete(variable);
      this.parentLists[variable] = [...parents];
    }
    return this.parentLists[variable];
  }

  /** Those that could add to a pattern with this variable: its parents, its rivals, and goals that change with it. */
  neighboursOf(variable: number): readonly number[] {
    if (this.neighbourLists[variable] === undefined) {
      const { model, mutexes } = this;
      const { offsets, variableOf, count } = this.facts;
      const found = new Set(this.parentsOf(variable));
      const together = new Set(this.writers[variable].flatMap((rule) => writtenBy(model.rules[rule])));
      for (const test of model.goal) if (together.has(test.variable)) found.add(test.variable);
      for (let fact = offsets[variable]; mutexes && fact < offsets[variable + 1]; fact++)
        for (let other = 0; other < count && mutexes.mayCoexist(fact, fact); other++)
          if (!mutexes.mayCoexist(fact, other) && mutexes.mayCoexist(other, other)) found.add(variableOf[other]);
      this.work.spend(30 * this.writers[variable].length + (mutexes ? model.sizes[variable] * count : 0));
      this.neighbourLists[variable] = [...found].filter((other) => other !== variable && model.sizes[other] > 1);
    }
    return this.neighbourLists[variable];
  }

  private findRole(rule: number, variable: number, { roles, known }: Cast): Role {
    const { model, mutexes } = this;
    const { when, set } = model.rules[rule];
    const offset = this.facts.offsets[variable];
    let from = testOf(when, variable)?.values;
    if (mutexes) {
      this.work.spend(from?.length ?? 2 * model.sizes[variable]);
      from = (from ?? range(model.sizes[variable])).filter((value) => mutexes.mayPrecede(offset + value, rule));
      if (from.length === model.sizes[variable]) from = undefined;
    }
    const to = set.find((change) => change.variable === variable)?.value;
    const key = `${from}>${to}`;
    this.work.spend(25);
    if (!known.has(key)) known.set(key, roles[roles.push({ number: roles.length + 1, from, to }) - 1]);
    return known.get(key) as Role;
  }
}

/** The variables that decide whether a rule fires, and what it then gives to some of those that it writes. */
export function readToWrite(rule: Rule, isWanted: (variable: number) => boolean): number[] {
  const read: number[] = [];
  for (const effect of [rule, ...rule.also]) {
    const copies = effect.copy.filter(({ variable }) => isWanted(variable));
    if (effect !== rule && copies.length === 0 && !effect.set.some(({ variable }) => isWanted(variable))) continue;
    for (const { variable } of effect.when) read.push(variable);
    for (const { source } of copies) read.push(source);
  }
  return read;
}
