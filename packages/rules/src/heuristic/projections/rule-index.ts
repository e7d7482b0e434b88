import { isSatisfiable, type Model, type Rule, writtenBy } from "../../model/model.ts";

/** What every projection of a model needs to know of its rules, worked out once. */
export class RuleIndex {
  /** For each variable, the rules that can fire and may change it. */
  readonly writers: number[][];
  /**
   * For each rule that only tests and sets: the variables that it names, each followed by a number above 0 for what it
   * does with that variable. Rules whose numbers agree on a pattern are one move of the projection.
   */
  readonly roles: (number[] | undefined)[];
  /** For each variable, one more than its highest such number. */
  readonly roleCounts: number[];
  private readonly parentLists: number[][] = [];

  constructor(readonly model: Model) {
    this.writers = model.sizes.map(() => []);
    const known = model.sizes.map(() => new Map<string | number, number>());
    const numbered = (variable: number, role: string | number): number => {
      const roles = known[variable];
      if (!roles.has(role)) roles.set(role, roles.size + 1);
      return roles.get(role) as number;
    };
    this.roles = model.rules.map((rule, number) => {
      if (!isSatisfiable(rule.when)) return undefined;
      for (const variable of writtenBy(rule)) this.writers[variable].push(number);
      if (rule.copy.length > 0 || rule.also.length > 0) return undefined;
      const roles: number[] = [];
      let at = 0;
      const addSetBefore = (limit: number): void => {
        for (; at < rule.set.length && rule.set[at].variable < limit; at++)
          roles.push(rule.set[at].variable, numbered(rule.set[at].variable, -1 - rule.set[at].value));
      };
      for (const { variable, values } of rule.when) {
        addSetBefore(variable);
        const value = rule.set[at]?.variable === variable ? rule.set[at++].value + 1 : 0;
        const role = values.length === 1 ? values[0] * (model.sizes[variable] + 1) + value : `${values}>${value}`;
        roles.push(variable, numbered(variable, role));
      }
      addSetBefore(Infinity);
      return roles;
    });
    this.roleCounts = known.map(({ size }) => size + 1);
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
