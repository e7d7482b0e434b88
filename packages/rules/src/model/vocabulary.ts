import { ProblemError } from "@statespace/search";
import { describeBriefly } from "@statespace/search/internal";
import type { RulesState, Value } from "./written.ts";

/** The values that some variables share, in an order that doesn't depend on where the model first names them. */
export class Domain {
  readonly values: readonly Value[];
  readonly numbers: ReadonlyMap<Value, number>;

  constructor(values: Iterable<Value>) {
    this.values = [...values].sort(compareValues);
    this.numbers = new Map(this.values.map((value, number) => [value, number]));
  }
}

export function compareValues(a: Value, b: Value): number {
  if (typeof a !== typeof b) return typeof a < typeof b ? -1 : 1;
  return a < b ? -1 : a > b ? 1 : 0;
}

/** The author's names and values, and the way between their states and numbered ones. */
export class Vocabulary {
  /** Copying it is the quickest way to an object with these keys, and is safe for one such as `__proto__`. */
  private readonly template: Record<string, Value> | undefined;

  constructor(
    readonly names: readonly (string | number)[],
    readonly domains: readonly Domain[],
    isArray: boolean,
  ) {
    this.template = isArray ? undefined : Object.fromEntries(names.map((name) => [name, ""]));
  }

  encode(state: RulesState): Int32Array {
    const { names, domains } = this;
    const numbers = new Int32Array(names.length);
    for (let variable = 0; variable < names.length; variable++) {
      const value = (state as Record<string, Value> | undefined)?.[names[variable]] as Value;
      const number = domains[variable].numbers.get(value);
      if (number === undefined)
        throw new ProblemError(
          `A state gives ${this.nameOf(variable)} the value ${describeBriefly(value)}, which its model never names for it.`,
        );
      numbers[variable] = number;
    }
    return numbers;
  }

  decode(numbers: ArrayLike<number>): RulesState {
    const { names, domains, template } = this;
    if (template === undefined) return domains.map(({ values }, variable) => values[numbers[variable]]);
    const state = { ...template };
    for (let variable = 0; variable < names.length; variable++)
      state[names[variable]] = domains[variable].values[numbers[variable]];
    return state;
  }

  nameOf(variable: number): string {
    return nameVariable(this.names[variable]);
  }
}

export function nameVariable(name: string | number): string {
  return typeof name === "number" ? `position ${name}` : describeBriefly(name);
}

/** The subject of a sentence about a rule. */
export function nameRule(action: unknown, position: number): string {
  return action === undefined
    ? `The rule at rules[${position}]`
    : `The rule ${describeBriefly(action)} (rules[${position}])`;
}
