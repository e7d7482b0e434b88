import { InputError, type Puzzle } from "@statespace/puzzle-kit";
import { choose, unknownName } from "@statespace/puzzle-kit/reading";
import type * as z from "zod";
import { valueTypeOf } from "./fields.ts";
import { type Params, revive } from "./json.ts";
import { explainIssue } from "./wording.ts";

/** Checks parameters against a schema, and fills in the defaults. */
export function parseParams(schema: z.ZodObject | undefined, input: Params): Params {
  const names = Object.keys(schema?.shape ?? {});
  for (const name of Object.keys(input))
    if (input[name] !== undefined && !names.includes(name)) throw unknownName("parameter", name, names, name);
  if (!schema) return {};
  const exact = schema.safeParse(input);
  if (exact.success) return exact.data;
  const revived = schema.safeParse(revive(schema, input), { error: (issue) => explainIssue(issue, schema) });
  if (revived.success) return revived.data;
  throw refusal(revived.error.issues[0], schema, input);
}

export function presetParams(puzzle: Puzzle, name: string): Params {
  return choose("preset", name, puzzle.presets).params;
}

function refusal({ path, message, code }: z.core.$ZodIssue, schema: z.ZodObject, input: Params): InputError {
  if (path.length === 0) return new InputError(message);
  const parameter = String(path[0]);
  const isUnlisted =
    code !== "custom" &&
    Object.hasOwn(schema.shape, parameter) &&
    valueTypeOf(schema.shape[parameter]).kind === "choice";
  const place = path.map((part) => (typeof part === "number" ? `item ${part + 1}` : String(part))).join(", ");
  // Our own messages go on from the name. A puzzle's own is a sentence.
  const separator = /^(must|is) /.test(message) ? " " : ": ";
  return new InputError(place + separator + message, {
    code: input[parameter] === undefined ? "missing" : isUnlisted ? "unknown" : "invalid",
    parameter,
  });
}
