// What a parameter takes, in words: for its help, and for a refusal.
import { grouped } from "@statespace/puzzle-kit/words";
import { describeBriefly } from "@statespace/search/internal";
import type * as z from "zod";
import { definitionOf, wrappedBy } from "./definition.ts";
import { type Field, valueTypeOf } from "./fields.ts";
import { toText } from "./text.ts";

const LONGEST_DEFAULT = 40;

/** Such as `easy, hard` and `default: easy`, or `or null` and `required`. */
export function notesOn(field: Field): string[] {
  const names = field.choices.map(({ name }) => name).join(", ");
  const items = field.item?.choices.map(({ name }) => name).join(", ");
  const usual = field.default === undefined || field.default === false ? undefined : toText(field.default, field);
  return [
    items && `${field.item?.kind === "choice" ? "any of" : "an item may be"} ${items}`,
    // A switch takes no value, so its null is a flag of its own.
    field.kind !== "boolean" && names && (field.kind === "choice" ? names : `or ${names}`),
    field.required && "required",
    usual !== undefined && usual.length <= LONGEST_DEFAULT && `default: ${usual}`,
  ].filter((note): note is string => Boolean(note));
}

const TYPE_NAMES: Record<string, string> = {
  int: "a whole number",
  bigint: "a whole number",
  number: "a number",
  string: "text",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
  object: "an object",
  record: "an object",
};

/** The rest of a sentence that begins with the parameter's name. `whole` is the schema that was being parsed. */
export function explainIssue(issue: z.core.$ZodRawIssue, whole: z.ZodObject): string | undefined {
  if (issue.input === undefined) return "is missing.";
  const given = `not ${describeBriefly(issue.input)}.`;
  switch (issue.code) {
    case "invalid_type":
    case "invalid_value":
    case "invalid_union": {
      // The schema that complains knows nothing of a nullable that wraps it.
      const [name, ...deeper] = issue.path ?? [];
      const type = (deeper.length === 0 && whole.shape[name as string]) || (issue.inst as z.ZodType);
      const hasLostDigits = Number.isInteger(issue.input) && !Number.isSafeInteger(issue.input);
      if (hasLostDigits && takesBigint(type))
        return "is too large to be exact as a number. Give all its digits, which in JSON go in quotes.";
      const wanted = issue.code === "invalid_type" ? (TYPE_NAMES[issue.expected] ?? issue.expected) : undefined;
      const allowed = describeAllowed(type, wanted);
      return allowed && `must be ${allowed}, ${given}`;
    }
    case "too_small":
      return `must ${size(issue.origin, issue.inclusive === false ? "more than" : "at least", issue.minimum)}, ${given}`;
    case "too_big": {
      // zod's own ceiling on whole numbers hides the schema's, which is the one to tell.
      const isCeiling = issue.maximum === Number.MAX_SAFE_INTEGER;
      if (isCeiling) return `is too large: ${describeBriefly(issue.input)}.`;
      return `must ${size(issue.origin, issue.inclusive === false ? "less than" : "at most", issue.maximum)}, ${given}`;
    }
    default:
      return undefined;
  }
}

/** The schemas that a value may match: a union's, or else the one. */
function optionsOf(type: z.ZodType): z.ZodType[] {
  const wrapped = wrappedBy(type);
  return wrapped ? optionsOf(wrapped) : (definitionOf(type).options?.flatMap(optionsOf) ?? [type]);
}

function takesBigint(type: z.ZodType): boolean {
  return optionsOf(type).some((option) => valueTypeOf(option).bigint);
}

function describeAllowed(type: z.ZodType, wanted: string | undefined): string | undefined {
  const { kind, choices } = valueTypeOf(type);
  const names = choices.map(({ name }) => name);
  if (kind === "choice" && wanted === undefined) return `one of ${names.join(", ")}`;
  const kinds = wanted === undefined ? optionsOf(type).flatMap(describeKind) : [wanted];
  // An object of the wrong shape is better explained by zod than by "must be an object".
  if (kinds.length === 0 || (wanted === undefined && kinds.includes(TYPE_NAMES.object))) return undefined;
  return [...new Set([...kinds, ...names])].join(" or ");
}

/** Nothing for a choice, as those are listed by name. */
function describeKind(type: z.ZodType): string[] {
  const name = definitionOf(type).type;
  const { kind, min, max, item } = valueTypeOf(type);
  if (kind === "choice") return [];
  const limits = [min !== undefined && ` from ${min}`, max !== undefined && ` up to ${max}`].filter(Boolean).join("");
  const items = item?.kind === "choice" ? ` of ${item.choices.map((choice) => choice.name).join(", ")}` : "";
  return [(TYPE_NAMES[kind === "integer" ? "int" : name] ?? name) + limits + items];
}

function size(origin: string, relation: string, limit: number | bigint): string {
  const amount = `${relation} ${typeof limit === "bigint" || Number.isInteger(limit) ? grouped(limit) : limit}`;
  return origin === "string"
    ? `have ${amount} characters`
    : origin === "array"
      ? `have ${amount} items`
      : `be ${amount}`;
}
