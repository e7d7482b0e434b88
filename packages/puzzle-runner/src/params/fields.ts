import type { Puzzle } from "@statespace/puzzle-kit";
import { kebabCase } from "@statespace/puzzle-kit/words";
import type * as z from "zod";
import { definitionOf, wrappedBy } from "./definition.ts";

/** A value that is given by name. */
export interface Choice {
  name: string;
  value: unknown;
  /** The other spelling of an enum's member: a numeric one's number, or a string one's key. */
  alias?: string;
}

/** What a schema takes. */
export interface ValueType {
  /** Anything that has no simpler kind is written as JSON. */
  kind: "integer" | "number" | "boolean" | "text" | "choice" | "list" | "json";
  /** All that a `choice` takes. Another kind takes these as well as its own values: `null`, for one. */
  choices: Choice[];
  min?: number;
  max?: number;
  /** An integer of any size. */
  bigint?: boolean;
  /** For a list: the type of its items. */
  item?: ValueType;
}

/** One parameter as plain data, from which a front end makes a flag, a line of help or a box in a form. */
export interface Field extends ValueType {
  name: string;
  /** The name in kebab case. */
  flag: string;
  required: boolean;
  default?: unknown;
  description?: string;
  /** Text that is never taken for the name of a file. */
  literal?: boolean;
}

export function fieldsOf(schema: z.ZodObject | undefined): Field[] {
  return Object.entries(schema?.shape ?? {}).map(([name, type]) => describeField(name, type));
}

export function positionalFields(puzzle: Puzzle): Field[] {
  const fields = fieldsOf(puzzle.params);
  if (!puzzle.positional) return fields.filter((field) => field.kind !== "boolean");
  return puzzle.positional.flatMap((name) => fields.filter((field) => field.name === name));
}

export function takesNull({ choices }: ValueType): boolean {
  return choices.some(({ value }) => value === null);
}

function describeField(name: string, outer: z.ZodType): Field {
  const field: Field = { name, flag: kebabCase(name), required: outer._zod.optin === undefined, ...valueTypeOf(outer) };
  for (let type: z.ZodType | undefined = outer; type; type = wrappedBy(type)) {
    const meta = type.meta?.();
    field.description ??= meta?.description;
    if (meta?.literal) field.literal = true;
    if (field.default === undefined) field.default = definitionOf(type).defaultValue;
  }
  return field;
}

const NULL: Choice = { name: "null", value: null };

export function valueTypeOf(type: z.ZodType): ValueType {
  const definition = definitionOf(type);
  const wrapped = wrappedBy(type);
  if (wrapped) {
    const inner = valueTypeOf(wrapped);
    return definition.type === "nullable" ? { ...inner, choices: distinct([...inner.choices, NULL]) } : inner;
  }
  switch (definition.type) {
    case "number":
    case "bigint": {
      const { isInt, minValue, maxValue } = type as z.ZodNumber;
      const bigint = definition.type === "bigint";
      const kind = isInt || bigint ? "integer" : "number";
      return { kind, choices: [], bigint, min: statedLimit(minValue), max: statedLimit(maxValue) };
    }
    case "boolean":
      return { kind: "boolean", choices: [] };
    case "string":
      return { kind: "text", choices: [] };
    case "enum":
    case "literal":
    case "null":
    case "undefined":
      return { kind: "choice", choices: choicesOf(type) };
    case "array":
      return { kind: "list", choices: [], item: definition.element && valueTypeOf(definition.element) };
    case "union":
      return unionOf((definition.options ?? []).map(valueTypeOf));
    default:
      return { kind: "json", choices: [] };
  }
}

/** zod gives every whole number the limits of its type, which say nothing of the puzzle. */
function statedLimit(limit: number | bigint | null): number | undefined {
  return limit !== null && Math.abs(Number(limit)) < Number.MAX_SAFE_INTEGER ? Number(limit) : undefined;
}

/** A numeric enum's members go by their keys, as its numbers mean nothing to a reader. */
function choicesOf(type: z.ZodType): Choice[] {
  const members = Object.entries(definitionOf(type).entries ?? {});
  const values = [...(type._zod.values ?? [])].filter((value) => value !== undefined);
  return values.map((value) => {
    const key = members.find(([, member]) => member === value)?.[0];
    const text = String(value);
    if (key === undefined || key === text) return { name: text, value };
    return typeof value === "number" ? { name: key, value, alias: text } : { name: text, value, alias: key };
  });
}

function unionOf(options: ValueType[]): ValueType {
  const choices = distinct(options.flatMap((option) => option.choices));
  const open = options.filter(({ kind }) => kind !== "choice");
  if (open.length === 0) return { kind: "choice", choices };
  const [{ kind }] = open;
  // A switch takes no value, so one that has choices besides is itself a choice.
  if (open.every((option) => option.kind === "boolean"))
    return { kind: "choice", choices: distinct([...[true, false].map(namedByItself), ...choices]) };
  return open.length === 1 && ["integer", "number", "list"].includes(kind)
    ? { ...open[0], choices }
    : { kind: "json", choices };
}

function namedByItself(value: unknown): Choice {
  return { name: String(value), value };
}

function distinct(choices: Choice[]): Choice[] {
  return [...new Map(choices.map((choice) => [choice.value, choice])).values()];
}
