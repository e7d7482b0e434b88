import { ProblemError } from "@statespace/search";
import { describeBriefly } from "@statespace/search/internal";
import { byVariable, type Effect, type Model, type Rule, range, type Test } from "./model.ts";
import { Domain, nameRule, nameVariable, Vocabulary } from "./vocabulary.ts";
import type * as Written from "./written.ts";

export const LIMITS = {
  variables: 100_000,
  /** For one variable, together with those that `copy` joins it to. */
  values: 1_000_000,
  rules: 1_000_000,
  /** The values and variables that all of the conditions and effects name. */
  mentions: 30_000_000,
} as const;

const MODEL_MEMBERS = ["initial", "goal", "rules"];
const EFFECT_MEMBERS = ["when", "set", "copy"];
const RULE_MEMBERS = ["action", ...EFFECT_MEMBERS, "cost", "also"];
const NONE: readonly never[] = [];
const NEVER: readonly Test[] = [{ variable: 0, values: [] }];

export interface ReadModel {
  model: Model;
  vocabulary: Vocabulary;
  actions: unknown[];
}

/** Checks a model as it was written, and numbers its variables and values. */
export function readModel(written: Written.RulesModel): ReadModel {
  return new Reader(written).read();
}

function isObject(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === "[object Object]";
}

function isValue(value: unknown): value is Written.Value {
  return typeof value === "string" || typeof value === "boolean" || (typeof value === "number" && !Number.isNaN(value));
}

/** It goes over the model twice: to check it and gather each variable's values, and then to number them. */
class Reader {
  private names: (string | number)[] = [];
  private readonly variables = new Map<string, number>();
  private gathered: Set<Written.Value>[] = [];
  /** A union-find forest of the variables that `copy` joins. */
  private joined: number[] = [];
  private domains: Domain[] = [];
  private mentions = 0;
  /** What is being read, for an error to name: a member of the model, or a rule's position. */
  private place: string | number = "model";

  constructor(private readonly written: Written.RulesModel) {}

  read(): ReadModel {
    const { written } = this;
    if (!isObject(written)) this.fail("must be an object with initial, goal and rules");
    const missing = MODEL_MEMBERS.find((member) => written[member] === undefined);
    if (missing) throw new ProblemError(`The model lacks ${missing}.`, { code: "missing", member: missing });
    this.checkMembers(written, MODEL_MEMBERS);
    const { initial, goal, rules } = written;
    this.gatherInitial(initial);
    this.place = "goal";
    this.gatherCondition(goal, "");
    this.place = "rules";
    if (!Array.isArray(rules)) this.fail(`must be a list, not ${describeBriefly(rules)}`);
    this.checkLimit(rules.length, "rules");
    for (const [position, rule] of rules.entries()) {
      this.place = position;
      this.gatherRule(rule);
    }
    this.place = "model";
    this.domains = this.shareDomains();
    return {
      model: {
        sizes: this.domains.map(({ values }) => values.length),
        goal: this.tests(goal),
        rules: rules.map((rule) => this.rule(rule)),
      },
      vocabulary: new Vocabulary(this.names, this.domains, Array.isArray(initial)),
      actions: rules.map(({ action }, position) => (action === undefined ? position : action)),
    };
  }

  private gatherInitial(initial: Written.RulesState): void {
    this.place = "initial";
    if (!Array.isArray(initial) && !isObject(initial))
      this.fail(`must be an object or an array, not ${describeBriefly(initial)}`);
    const count = Array.isArray(initial) ? initial.length : Object.keys(initial).length;
    if (count === 0) this.fail("has no variables");
    this.checkLimit(count, "variables");
    this.names = Array.isArray(initial) ? range(count) : Object.keys(initial);
    this.gathered = this.names.map(() => new Set());
    this.joined = range(count);
    for (const [variable, name] of this.names.entries()) {
      this.variables.set(String(name), variable);
      this.gatherValue(variable, (initial as Record<string, unknown>)[name], "");
    }
  }

  private gatherRule(rule: Written.Rule): void {
    this.gatherEffect(rule, RULE_MEMBERS, "");
    const { cost = 1, also = NONE } = rule;
    if (!(typeof cost === "number" && cost >= 0))
      this.fail(`has the cost ${describeBriefly(cost)}. A cost must be a number, 0 or more`);
    if (!Array.isArray(also)) this.fail(`has an also that is ${describeBriefly(also)}, and not a list of effects`);
    for (const [position, effect] of also.entries()) this.gatherEffect(effect, EFFECT_MEMBERS, `also[${position}]`);
  }

  private gatherEffect(effect: Written.Effect, members: string[], path: string): void {
    if (!isObject(effect as unknown)) this.fail(`is ${describeBriefly(effect)}, and not an object`, path);
    this.checkMembers(effect, members, path);
    const [inWhen, inSet, inCopy] = path ? EFFECT_MEMBERS.map((member) => `${path}.${member}`) : EFFECT_MEMBERS;
    this.gatherCondition(effect.when, inWhen);
    this.each(effect.set, inSet, (variable, value) => this.gatherValue(variable, value, inSet));
    this.each(effect.copy, inCopy, (variable, source) => {
      const name = this.names[variable];
      if (effect.set && Object.hasOwn(effect.set, name) && Reflect.get(effect.set, name) !== undefined)
        this.fail(`both sets ${nameVariable(name)} and copies to it`, path);
      this.joined[this.rootOf(variable)] = this.rootOf(this.variableNamed(source, inCopy));
      this.checkLimit(++this.mentions, "mentions");
    });
  }

  private gatherCondition(condition: Written.Condition | undefined, path: string): void {
    this.each(condition, path, (variable, allowed) => {
      if (Array.isArray(allowed)) for (const value of allowed) this.gatherValue(variable, value, path);
      else this.gatherValue(variable, allowed, path);
    });
  }

  private gatherValue(variable: number, value: unknown, path: string): void {
    if (!isValue(value))
      this.fail(
        `gives ${nameVariable(this.names[variable])} the value ${describeBriefly(value)}. ` +
          "A value must be a string, a number or a boolean",
        path,
      );
    this.checkLimit(this.gathered[variable].add(value).size, "values");
    this.checkLimit(++this.mentions, "mentions");
  }

  private shareDomains(): Domain[] {
    const { gathered } = this;
    for (const [variable, values] of gathered.entries()) {
      const shared = gathered[this.rootOf(variable)];
      if (shared !== values) for (const value of values) shared.add(value);
      this.checkLimit(shared.size, "values");
    }
    const domains: Domain[] = [];
    return gathered.map((_, variable) => {
      const root = this.rootOf(variable);
      domains[root] ??= new Domain(gathered[root]);
      return domains[root];
    });
  }

  private rootOf(variable: number): number {
    const { joined } = this;
    let root = variable;
    while (joined[root] !== root) root = joined[root] = joined[joined[root]];
    return root;
  }

  /** As in any problem, a move of infinite cost can't be made. */
  private rule(rule: Written.Rule): Rule {
    const { cost = 1, also = NONE } = rule;
    if (cost === Infinity) return { when: NEVER, set: NONE, copy: NONE, cost, also: NONE };
    // A copy to itself changes nothing, unless it overrides an earlier effect.
    const { when, set, copy } = this.effect(rule);
    return {
      when,
      set,
      copy: copy.length > 0 ? copy.filter(({ variable, source }) => variable !== source) : NONE,
      cost,
      also: also.length > 0 ? also.map((effect) => this.effect(effect)) : NONE,
    };
  }

  private effect({ when, set, copy }: Written.Effect): Effect {
    return {
      when: this.tests(when),
      set: this.list(set, (variable, value) => ({ variable, value: this.numberOf(variable, value) })),
      copy: this.list(copy, (variable, source) => ({ variable, source: this.variableNamed(source, "") })),
    };
  }

  private tests(condition: Written.Condition | undefined): readonly Test[] {
    return this.list(condition, (variable, allowed) => ({
      variable,
      values: Array.isArray(allowed)
        ? [...new Set(allowed.map((value) => this.numberOf(variable, value)))].sort((a, b) => a - b)
        : [this.numberOf(variable, allowed)],
    }));
  }

  private numberOf(variable: number, value: unknown): number {
    return this.domains[variable].numbers.get(value as Written.Value) as number;
  }

  private list<Item extends { variable: number }>(
    entries: unknown,
    make: (variable: number, item: unknown) => Item,
  ): readonly Item[] {
    if (entries === undefined) return NONE;
    const items: Item[] = [];
    this.each(entries, "", (variable, item) => items.push(make(variable, item)));
    return items.sort(byVariable);
  }

  private each(entries: unknown, path: string, visit: (variable: number, item: unknown) => void): void {
    if (entries === undefined) return;
    const isByPosition = Array.isArray(entries) && typeof this.names[0] === "number";
    if (!isByPosition && !isObject(entries))
      this.fail(`has ${describeBriefly(entries)} where it needs an object whose keys are variables`, path);
    for (const name of Object.keys(entries)) {
      const item = (entries as Record<string, unknown>)[name];
      // A gap in an array is a way to skip a position. By name, a missing value is far more likely to be a slip.
      if (item !== undefined || !isByPosition) visit(this.variableNamed(name, path), item);
    }
  }

  private variableNamed(name: unknown, path: string): number {
    const isName = typeof name === "string" || typeof name === "number";
    const variable = isName ? this.variables.get(String(name)) : undefined;
    if (variable !== undefined) return variable;
    const { names } = this;
    const known =
      typeof names[0] === "number"
        ? `the positions 0 to ${names.length - 1}`
        : `${names.slice(0, 12).join(", ")}${names.length > 12 ? ` and ${names.length - 12} more` : ""}`;
    return this.fail(`names ${describeBriefly(name)}, which is not a variable. initial has ${known}`, path);
  }

  private checkMembers(owner: object, members: string[], path = ""): void {
    const stranger = Object.keys(owner).find((name) => !members.includes(name));
    if (stranger !== undefined)
      this.fail(`has the member ${describeBriefly(stranger)}. It may have ${members.join(", ")}`, path);
  }

  private checkLimit(count: number, what: keyof typeof LIMITS): void {
    if (count <= LIMITS[what]) return;
    const noun = { values: "values for one variable", mentions: "values in its conditions and effects" };
    const most = `${LIMITS[what].toLocaleString("en")} ${noun[what as keyof typeof noun] ?? what}`;
    throw new ProblemError(`The model is too large: it may have at most ${most}.`, {
      member: what === "variables" ? "initial" : "rules",
    });
  }

  private fail(predicate: string, path = ""): never {
    const { place } = this;
    const isRule = typeof place === "number";
    const subject = isRule
      ? nameRule(this.written.rules[place]?.action, place)
      : `The model${place === "model" ? "" : `'s ${place}`}`;
    throw new ProblemError(`${subject}${path && `, in ${path},`} ${predicate}.`, {
      member: isRule ? "rules" : place === "model" ? undefined : place,
    });
  }
}
