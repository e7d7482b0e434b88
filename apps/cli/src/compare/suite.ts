import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { isBadInput, namesPuzzle } from "@statespace/catalog/node";
import type { Row, Selection } from "@statespace/compare";
import { faultyPart, type Part, partOf } from "@statespace/compare/plan";
import { InputError } from "@statespace/puzzle-kit";
import { countOf } from "@statespace/puzzle-kit/words";
import { fieldsOf, type Params, paramsFromJson, toText } from "@statespace/puzzle-runner/params";
import { readBatch } from "../input/batch.ts";
import type { Named, Opener } from "./request.ts";

const MOST_PLACES_NAMED = 10;

export interface Suite {
  path: string;
  /** One for each line. `place` is such as "Line 3". */
  parts: (Part & { place: string })[];
  hasBadLine: boolean;
  /** Whether any line took its puzzle from the command line. */
  usesNamed: boolean;
}

/** A line with no `puzzle` is an instance of `named`. A bad line becomes error rows, and the rest go on. */
export async function readSuite(path: string, named: Named | undefined, open: Opener): Promise<Suite> {
  const entries = readBatch(path);
  if (entries.length === 0)
    throw new InputError(`${path} has no instances. Each line is like {"puzzle": "..."}.`, { parameter: "suite" });
  const suite: Suite = { path, parts: [], hasBadLine: false, usesNamed: false };
  for (const entry of entries) {
    const { place } = entry;
    const { puzzle, id: given, ...rest }: Params = "object" in entry ? entry.object : {};
    const id = typeof given === "number" ? given : toText(given ?? "") || undefined;
    try {
      if ("error" in entry) throw entry.error;
      const base = puzzle === undefined ? named : undefined;
      if (!base && typeof puzzle !== "string")
        throw new InputError('it needs a "puzzle": an id or a file.', { code: "missing", parameter: "puzzle" });
      suite.usesNamed ||= base !== undefined;
      const source = base?.source ?? (await open(locate(String(puzzle).trim(), path)));
      const fields = fieldsOf(source.puzzle?.params);
      // A puzzle's own parameter of that name keeps it.
      const isOurs = !fields.some(({ name }) => name === "knownCost");
      const { knownCost: stated, ...others } = rest;
      const knownCost = isOurs ? (stated as Selection["knownCost"]) : undefined;
      const params = { ...base?.selection.params, ...paramsFromJson(fields, isOurs ? others : rest) };
      suite.parts.push({
        ...partOf(source, { ...base?.selection, puzzle: source.name, id, params, knownCost }),
        place,
      });
    } catch (error) {
      if (!isBadInput(error)) throw error;
      const name = typeof puzzle === "string" ? puzzle : path;
      suite.parts.push({ ...faultyPart(name, id ?? place.toLowerCase(), `${place}: ${error.message}`), place });
      suite.hasBadLine = true;
    }
  }
  return suite;
}

/**
 * Names the lines that gave nothing but errors, since a run's own message knows no line. `rows` are those of `parts`,
 * in their order and as many for each instance.
 */
export function describeFailedLines(
  suite: Suite,
  parts: readonly Part[],
  rows: readonly Row<string>[],
): string | undefined {
  const rowsForEach = rows.length / parts.reduce((sum, { cases }) => sum + cases.length, 0);
  const failed = new Set<Part>();
  let next = 0;
  for (const part of parts) {
    const own = rows.slice(next, next + part.cases.length * rowsForEach);
    if (own.every(({ status }) => status === "error")) failed.add(part);
    next += own.length;
  }
  const places = suite.parts.filter((part) => failed.has(part)).map(({ place }) => place.toLowerCase());
  if (places.length === 0) return undefined;
  const named = places.slice(0, MOST_PLACES_NAMED).join(", ") + (places.length > MOST_PLACES_NAMED ? ", ..." : ".");
  return `${countOf(places.length, "line")} of ${suite.path} gave an error: ${named}`;
}

/** A puzzle's file is looked for in the current folder, then beside the suite. */
function locate(name: string, suitePath: string): string {
  const beside = join(dirname(suitePath), name);
  return name.includes(".") && namesPuzzle(name) && !existsSync(name) && existsSync(beside) ? beside : name;
}
