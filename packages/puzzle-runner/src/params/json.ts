// Values as JSON holds them: in a batch, a suite, a results file or a message to a worker.
import type * as z from "zod";
import { definitionOf, wrappedBy } from "./definition.ts";
import { type Field, takesNull, valueTypeOf } from "./fields.ts";
import { fromText, toText } from "./text.ts";

export type Params = Record<string, unknown>;

/** Parameters that `JSON.stringify` takes. A bigint becomes its digits, which `parseParams` reads back. */
export function paramsToJson(params: Params): Params {
  return JSON.parse(toText(params));
}

/** Takes values as other programs write them: null for a missing one, a number in quotes, or a board as a list. */
export function paramsFromJson(fields: readonly Field[], object: Params): Params {
  const entries: [string, unknown][] = [];
  for (const [key, value] of Object.entries(object)) {
    const field = fields.find(({ name }) => name === key) ?? fields.find(({ flag }) => flag === key);
    if (field === undefined || field.kind === "json") entries.push([field?.name ?? key, value]);
    else if (value !== null || takesNull(field)) entries.push([field.name, valueFor(field, value)]);
  }
  return Object.fromEntries(entries);
}

function valueFor(field: Field, value: unknown): unknown {
  const isChoice = field.choices.some((choice) => choice.value === value);
  if (field.kind !== "text") return typeof value === "string" && !isChoice ? fromText(field, value) : value;
  if (!Array.isArray(value)) return typeof value === "number" && field.literal ? String(value) : value;
  return value.every((row) => typeof row === "string" && row.length > 2) ? value.join("\n") : JSON.stringify(value);
}

/** The value with what JSON can only spell put back, at any depth: a bigint, and an enum's member by its name. */
export function revive(type: z.ZodType | null | undefined, value: unknown): unknown {
  if (!type) return value;
  const wrapped = wrappedBy(type);
  if (wrapped) return revive(wrapped, value);
  const { options, element, items, rest, shape, valueType } = definitionOf(type);
  if (options) {
    const readings = [value, ...options.map((option) => revive(option, value))];
    return readings.find((reading) => type.safeParse(reading).success) ?? value;
  }
  if (Array.isArray(value)) return value.map((item, at) => revive(element ?? items?.[at] ?? rest, item));
  if (typeof value === "object" && value !== null && (shape || valueType))
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [
        key,
        revive(shape && Object.hasOwn(shape, key) ? shape[key] : valueType, item),
      ]),
    );
  return reviveScalar(type, value);
}

function reviveScalar(type: z.ZodType, value: unknown): unknown {
  // Past the safe integers, a number has lost digits already.
  if (typeof value !== "string" && !Number.isSafeInteger(value)) return value;
  const { bigint, choices } = valueTypeOf(type);
  const text = String(value);
  if (bigint) return /^-?\d+$/.test(text) ? BigInt(text) : value;
  if (choices.some((choice) => choice.value === value)) return value;
  const spelt = choices.find((choice) =>
    typeof choice.value === "bigint"
      ? choice.name === text
      : choice.alias && [choice.name, choice.alias].includes(text),
  );
  return spelt ? spelt.value : value;
}
