// A rule's condition gives each variable a list of values. Any other condition must be split into cases of that form.
import {
  atomOf,
  type Condition,
  conjunctsOf,
  isNegative,
  junction,
  type Literal,
  literalsIn,
  substitute,
} from "../grounding/condition.ts";
import { LIMITS, tooLarge } from "../limits.ts";
import type { Variables } from "./variables.ts";

/** The values that some variables may have. */
export type Case = ReadonlyMap<number, readonly number[]>;

const ANY: Case = /* @__PURE__ */ new Map();

/** The case in which the literals hold as well, unless they can't. */
export function narrowed(variables: Variables, given: Case, literals: readonly Literal[]): Case | undefined {
  const result = new Map(given);
  for (const literal of literals) {
    const [variable, value] = [variables.variableFor[atomOf(literal)], variables.valueFor[atomOf(literal)]];
    const allowed =
      result.get(variable) ??
      (isNegative(literal) ? [...variables.atoms[variable].keys(), variables.none(variable)] : [value]);
    const left = allowed.filter((one) => (one === value) !== isNegative(literal));
    if (left.length === 0) return undefined;
    result.set(variable, left);
  }
  return result;
}

/** What is left of a condition in a case. */
export function within(variables: Variables, known: Case, condition: Condition): Condition {
  return substitute(condition, (literal) => {
    const allowed = known.get(variables.variableFor[atomOf(literal)]);
    if (allowed === undefined) return literal;
    if (!allowed.includes(variables.valueFor[atomOf(literal)])) return isNegative(literal);
    return allowed.length === 1 ? !isNegative(literal) : literal;
  });
}

/** The case that a condition's own literals make, and the rest of it. Nothing, if it can't hold. */
export function splitOffLiterals(
  variables: Variables,
  condition: Condition,
  given = ANY,
): { known: Case; rest: Condition } | undefined {
  const parts = conjunctsOf(condition);
  const literals = parts.filter((part) => typeof part === "number");
  if (literals.length === 0) return condition === false ? undefined : { known: given, rest: condition };
  const known = narrowed(variables, given, literals);
  const others = parts.filter((part) => typeof part !== "number");
  return known && splitOffLiterals(variables, within(variables, known, junction(true, others)), known);
}

/** Cases of which no two hold at once. Nothing, if that takes more than `most` splits. */
export function disjointCases(
  variables: Variables,
  given: Case,
  condition: Condition,
  most: number,
): Case[] | undefined {
  const cases: Case[] = [];
  let splits = 0;
  const add = (start: Case, whole: Condition): boolean => {
    const { known, rest } = splitOffLiterals(variables, whole, start) ?? {};
    if (known === undefined || rest === undefined) return true;
    if (rest === true) return cases.push(known) > 0;
    const [literal] = literalsIn(rest);
    return ++splits <= most && [literal, literal ^ 1].every((side) => add(known, junction(true, [side, rest])));
  };
  return add(given, condition) ? cases : undefined;
}

/** Cases that may overlap, of which there are often far fewer. */
export function overlappingCases(variables: Variables, condition: Condition, given = ANY): Case[] {
  if (typeof condition === "boolean") return condition ? [given] : [];
  if (typeof condition === "number") return [narrowed(variables, given, [condition]) ?? []].flat();
  let cases = condition.all ? [given] : [];
  for (const part of condition.parts) {
    const next = condition.all ? [] : cases;
    for (const known of condition.all ? cases : [given]) {
      next.push(...overlappingCases(variables, within(variables, known, part), known));
      if (next.length > LIMITS.effectCases)
        throw tooLarge(LIMITS.effectCases, 'ways to meet the condition of one "when"');
    }
    cases = next;
  }
  return cases;
}
