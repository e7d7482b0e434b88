// Values as they are typed: after a flag, in a form or in a link.
import type * as z from "zod";
import { type Choice, type Field, fieldsOf, type ValueType } from "./fields.ts";

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const WHOLE = /^([+-]?\d+)n?$/;

/** The value that typed text stands for. Text that fits no value stays text, for the schema to refuse. */
export function fromText(type: ValueType, text: string): unknown {
  const trimmed = text.trim();
  // Any other spelling of a choice is good text too, and is left as it is.
  const choice = type.kind === "text" ? type.choices.find(({ name }) => name === text) : choiceNamed(type, trimmed);
  if (choice) return choice.value;
  switch (type.kind) {
    case "text":
    case "choice":
      return text;
    case "integer":
    case "number": {
      const digits = type.bigint && WHOLE.exec(trimmed)?.[1];
      return digits ? BigInt(digits) : DECIMAL.test(trimmed) ? Number(trimmed) : text;
    }
    case "boolean":
      return /^(true|yes|on|1)$/i.test(trimmed) ? true : /^(false|no|off|0)$/i.test(trimmed) ? false : text;
    default:
      return fromStructuredText(type, trimmed);
  }
}

/** An exact spelling wins over one in other capitals, in quotes, or as another numeral. */
function choiceNamed({ choices }: ValueType, text: string): Choice | undefined {
  const loosely = (word = ""): string => (DECIMAL.test(word) ? String(Number(word)) : word.toLowerCase());
  const loose = text === "" ? undefined : loosely(text);
  return (
    choices.find(({ name }) => name === text) ??
    choices.find(({ alias }) => alias === text) ??
    choices.find(({ value }) => typeof value === "string" && JSON.stringify(value) === text) ??
    choices.find(({ name, value }) => (typeof value === "bigint" ? `${name}n` : loosely(name)) === loose) ??
    choices.find(({ alias }) => loosely(alias) === loose)
  );
}

function fromStructuredText({ item }: ValueType, text: string): unknown {
  if (item && !text.startsWith("[")) {
    const parts = text.split(item.kind === "text" && text.includes(",") ? /\s*,\s*/ : /[\s,]+/);
    return parts.filter(Boolean).map((part) => fromText(item, part));
  }
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** The text that `fromText` turns back into this value. Given its type, a choice goes by its name. */
export function toText(value: unknown, type?: ValueType): string {
  const choice = type?.choices.find((known) => known.value === value);
  if (choice) return choice.name;
  const isJson = typeof value === "object" || (typeof value === "bigint" && type?.kind === "json");
  if (!isJson) return String(value ?? "");
  return JSON.stringify(value, (_, item) => (typeof item === "bigint" ? String(item) : item));
}

/** A name that the schema lacks is passed on, for `parseParams` to refuse with a suggestion. */
export function fromTexts(schema: z.ZodObject | undefined, texts: Record<string, string>): Record<string, unknown> {
  return mapValues(schema, texts, (text, field) => (field ? fromText(field, text) : text));
}

export function toTexts(schema: z.ZodObject | undefined, params: Record<string, unknown>): Record<string, string> {
  return mapValues(schema, params, toText);
}

function mapValues<From, To>(
  schema: z.ZodObject | undefined,
  values: Record<string, From>,
  convert: (value: From, field: Field | undefined) => To,
): Record<string, To> {
  const fields = new Map(fieldsOf(schema).map((field) => [field.name, field]));
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given.map(([name, value]) => [name, convert(value, fields.get(name))]));
}
