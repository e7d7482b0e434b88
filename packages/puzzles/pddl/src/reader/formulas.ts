// Conditions and effects.
import {
  asList,
  type Expression,
  fault,
  headOf,
  type List,
  numberIn,
  operandsOf,
  quote,
  unsupported,
} from "./expression.ts";
import type { Atom, Effect, Formula } from "./lifted-task.ts";
import type { Scope, Vocabulary } from "./vocabulary.ts";

export const TOTAL_COST = "total-cost";
export const ALWAYS: Formula = { kind: "and", parts: [] };

const COMPARISONS = ["<", ">", "<=", ">="];
const ASSIGNMENTS = ["increase", "decrease", "assign", "scale-up", "scale-down"];
const DUAL = { and: "or", or: "and", forall: "exists", exists: "forall" } as const;

export function readCondition(words: Vocabulary, expression: Expression, scope: Scope, negated = false): Formula {
  const list = asList(expression, "a condition");
  const head = list.items.length === 0 ? "and" : (headOf(list) ?? "");
  const read = (part: Expression, isNegated = negated): Formula => readCondition(words, part, scope, isNegated);
  switch (head) {
    case "and":
    case "or":
      return { kind: negated ? DUAL[head] : head, parts: list.items.slice(1).map((part) => read(part)) };
    case "not":
      return read(operandsOf(list, 1, "(not CONDITION)")[0], !negated);
    case "imply": {
      const [premise, conclusion] = operandsOf(list, 2, "(imply CONDITION CONDITION)");
      return { kind: negated ? "and" : "or", parts: [read(premise, !negated), read(conclusion)] };
    }
    case "forall":
    case "exists": {
      const [variables, body] = operandsOf(list, 2, `(${head} (VARIABLES) CONDITION)`);
      const inner = words.within(scope, variables);
      const kind = negated ? DUAL[head] : head;
      return { kind, variables: inner.slice(scope.length), body: readCondition(words, body, inner, negated) };
    }
    case "=": {
      const sides = operandsOf(list, 2, "(= OBJECT OBJECT)");
      if (sides.some((side) => side.items)) throw unsupported(list, "numeric fluents", quote(list));
      return { kind: "equal", negated, terms: sides.map((side) => words.term(side, scope)) };
    }
  }
  if (!words.predicates.has(head)) {
    if (COMPARISONS.includes(head)) throw unsupported(list, "numeric fluents", quote(list));
    if (head === "preference") throw unsupported(list, "preferences", quote(list));
    if (head === "when") throw fault(list, '"when" belongs in an effect. In a condition, use "imply".');
    refuseBareList(list);
  }
  return { kind: "atom", negated, ...words.atom(list, scope) };
}

/** One effect for each `forall` and `when`, after one for whatever is outside them all. */
export function readEffects(words: Vocabulary, whole: Expression, parameters: Scope): Effect[] {
  const effects: Effect[] = [];
  const begin = (scope: Scope, condition: Formula): Effect => {
    const effect = { variables: scope.slice(parameters.length), condition, adds: [], deletes: [], costs: [] };
    effects.push(effect);
    return effect;
  };
  const read = (expression: Expression, scope: Scope, effect: Effect): void => {
    const list = asList(expression, "an effect");
    const head = list.items.length === 0 ? "and" : (headOf(list) ?? "");
    if (head === "and") for (const part of list.items.slice(1)) read(part, scope, effect);
    else if (head === "forall") {
      const [variables, body] = operandsOf(list, 2, "(forall (VARIABLES) EFFECT)");
      const inner = words.within(scope, variables);
      read(body, inner, begin(inner, effect.condition));
    } else if (head === "when") {
      const [condition, body] = operandsOf(list, 2, "(when CONDITION EFFECT)");
      const parts = [effect.condition, readCondition(words, condition, scope)];
      read(body, scope, begin(scope, { kind: "and", parts }));
    } else if (head === "not") {
      const [atom] = operandsOf(list, 1, "(not ATOM)");
      effect.deletes.push(changedAtom(words, asList(atom, "an atom"), scope));
    } else if (ASSIGNMENTS.includes(head) && !words.predicates.has(head)) effect.costs.push(costIn(words, list, scope));
    else effect.adds.push(changedAtom(words, list, scope));
  };
  read(whole, parameters, begin(parameters, ALWAYS));
  return effects.filter(({ adds, deletes, costs }) => adds.length + deletes.length + costs.length > 0);
}

function changedAtom(words: Vocabulary, list: List, scope: Scope): Atom {
  const head = headOf(list) ?? "";
  if (!words.predicates.has(head)) {
    if (head === "oneof" || head === "probabilistic") throw unsupported(list, "uncertain effects", quote(list));
    if (["and", "or", "not", "imply", "exists", "forall", "when", "="].includes(head))
      throw fault(list, `an effect adds or deletes single atoms, so "${head}" can't be used here.`);
    refuseBareList(list);
  }
  return words.atom(list, scope);
}

function refuseBareList(list: List): void {
  if (list.items[0]?.items) throw fault(list, `${quote(list)} begins with two brackets. Is an "and" missing?`);
}

function costIn(words: Vocabulary, list: List, scope: Scope): number | Atom {
  const [, target] = list.items;
  if (headOf(list) !== "increase" || (headOf(target) ?? target?.text) !== TOTAL_COST)
    throw unsupported(list, "numeric fluents other than an increasing total-cost", quote(list));
  const [, amount] = operandsOf(list, 2, "(increase (total-cost) AMOUNT)");
  const number = numberIn(amount);
  if (number !== undefined && number < 0) throw fault(amount, `a cost can't be negative, as ${number} is.`);
  if (["+", "-", "*", "/", TOTAL_COST].includes(headOf(amount) ?? ""))
    throw unsupported(amount, "numeric expressions", `a cost is a number or a fixed function, not ${quote(amount)}`);
  return number ?? words.atom(asList(amount, "a number, or a function"), scope, "function");
}
