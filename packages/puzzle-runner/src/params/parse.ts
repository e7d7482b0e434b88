import type { Puzzle } from "@statespace/puzzle-kit";
import { InputError } from "@statespace/puzzle-kit";
import { choose, unknownName } from "@statespace/puzzle-kit/reading";
import { describeBriefly } from "@statespace/search/internal";
import type * as z from "zod";

export type Params = Record<string, unknown>;

/** Checks parameters against a schema, and fills in the defaults. */
export function parseParams(schema: z.ZodObject | undefined, input: Params): Params {
  const names = Object.keys(schema?.shape ?? {});
  for (const name of Object.keys(input))
    if (input[name] !== undefined && !names.includes(name)) throw unknownName("parameter", name, names);
  if (!schema) return {};
  const parsed = schema.safeParse(input, { error: explain });
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  const place = path.map((part) => (typeof part === "number" ? `item ${part + 1}` : String(part))).join(", ");
  if (!place) throw new InputError(message);
  // Our own messages go on from the name. A puzzle's own is a sentence.
  throw new InputError(/^(must|is) /.test(message) ? `${place} ${message}` : `${place}: ${message}`);
}

export function presetParams(puzzle: Puzzle, name: string): Params {
  return choose("preset", name, puzzle.presets).params;
}

const typeNames: Record<string, string> = {
  int: "a whole number",
  number: "a number",
  string: "text",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
  object: "an object",
};

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return "is missing.";
  const given = `not ${describeBriefly(issue.input)}.`;
  switch (issue.code) {
    case "invalid_type":
      return `must be ${typeNames[issue.expected] ?? issue.expected}, ${given}`;
    case "invalid_value":
      return `must be one of ${issue.values.join(", ")}, ${given}`;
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

function size(origin: string, relation: string, limit: number | bigint): string {
  const amount = `${relation} ${limit.toLocaleString("en")}`;
  return origin === "string"
    ? `have ${amount} characters`
    : origin === "array"
      ? `have ${amount} items`
      : `be ${amount}`;
}
