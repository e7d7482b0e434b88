import type { Puzzle } from "@statespace/puzzle-kit";
import { kebabCase } from "@statespace/puzzle-kit/words";
import type * as z from "zod";

/** One parameter as plain data, from which a front end makes a flag, a line of help or a box in a form. */
export interface Field {
  name: string;
  /** The name in kebab case. */
  flag: string;
  /** Anything that has no simpler kind is written as JSON. */
  kind: "integer" | "number" | "boolean" | "text" | "choice" | "list" | "json";
  required: boolean;
  default?: unknown;
  description?: string;
  choices?: (string | number)[];
  min?: number;
  max?: number;
  /** Text that is never taken for the name of a file. */
  literal?: boolean;
  /** For a list: the kind of its items. */
  item?: Field;
}

/** The members of zod's definitions that are read here. */
interface Definition {
  type: string;
  innerType?: z.ZodType;
  in?: z.ZodType;
  element?: z.ZodType;
  defaultValue?: unknown;
  entries?: Record<string, string | number>;
  values?: (string | number)[];
}

export function fieldsOf(schema: z.ZodObject | undefined): Field[] {
  return Object.entries(schema?.shape ?? {}).map(([name, type]) => describeField(name, type));
}

export function positionalFields(puzzle: Puzzle): Field[] {
  const fields = fieldsOf(puzzle.params);
  if (!puzzle.positional) return fields.filter((field) => field.kind !== "boolean");
  return puzzle.positional.flatMap((name) => fields.filter((field) => field.name === name));
}

function describeField(name: string, outer: z.ZodType): Field {
  const field: Field = { name, flag: kebabCase(name), kind: "json", required: outer._zod.optin === undefined };
  for (let type = outer; ; ) {
    const definition = type._zod.def as Definition;
    const meta = type.meta?.();
    field.description ??= meta?.description;
    if (meta?.literal) field.literal = true;
    if ("defaultValue" in definition) field.default ??= definition.defaultValue;
    const inner = definition.innerType ?? definition.in;
    if (!inner) return { ...field, ...describeKind(name, type, definition) };
    type = inner;
  }
}

function describeKind(name: string, type: z.ZodType, definition: Definition): Partial<Field> {
  switch (definition.type) {
    case "number": {
      const { isInt, minValue, maxValue } = type as z.ZodNumber;
      const stated = (limit: number | null): number | undefined =>
        limit !== null && Math.abs(limit) < Number.MAX_SAFE_INTEGER ? limit : undefined;
      return { kind: isInt ? "integer" : "number", min: stated(minValue), max: stated(maxValue) };
    }
    case "boolean":
      return { kind: "boolean" };
    case "string":
      return { kind: "text" };
    case "enum":
    case "literal":
      return { kind: "choice", choices: definition.values ?? Object.values(definition.entries ?? {}) };
    case "array":
      return { kind: "list", item: definition.element && describeField(name, definition.element) };
    default:
      return { kind: "json" };
  }
}

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

/** The value that typed text stands for. Text that fits no value stays text, for the schema to refuse. */
export function fromText(field: Field, text: string): unknown {
  const trimmed = text.trim();
  switch (field.kind) {
    case "text":
      return text;
    case "integer":
    case "number":
      return DECIMAL.test(trimmed) ? Number(trimmed) : text;
    case "boolean":
      return /^(true|yes|on|1)$/i.test(trimmed) ? true : /^(false|no|off|0)$/i.test(trimmed) ? false : text;
    case "choice":
      return (
        field.choices?.find((choice) => String(choice) === trimmed) ??
        field.choices?.find((choice) => String(choice).toLowerCase() === trimmed.toLowerCase()) ??
        text
      );
    default:
      return fromStructuredText(field, trimmed);
  }
}

function fromStructuredText({ item }: Field, text: string): unknown {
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

/** The text that `fromText` turns back into this value. */
export function toText(value: unknown): string {
  return typeof value === "object" ? JSON.stringify(value) : String(value ?? "");
}
