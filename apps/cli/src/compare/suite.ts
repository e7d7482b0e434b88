import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { isBadInput, namesPuzzle } from "@statespace/catalog/node";
import { faultyPart, type Part, partOf } from "@statespace/compare/plan";
import { InputError } from "@statespace/puzzle-kit";
import { fieldsOf, type Params, paramsFromJson, toText } from "@statespace/puzzle-runner/params";
import { readBatch } from "../input/batch.ts";
import type { Named, Opener } from "./request.ts";

export interface Suite {
  parts: Part[];
  badLines: number;
  /** Whether any line took its puzzle from the command line. */
  usesNamed: boolean;
}

/** A line with no `puzzle` is an instance of `named`. A bad line becomes error rows, and the rest go on. */
export async function readSuite(path: string, named: Named | undefined, open: Opener): Promise<Suite> {
  const entries = readBatch(path);
  if (entries.length === 0)
    throw new InputError(`${path} has no instances. Each line is like {"puzzle": "..."}.`, { parameter: "suite" });
  const suite: Suite = { parts: [], badLines: 0, usesNamed: false };
  for (const entry of entries) {
    const { puzzle, id: given, ...rest }: Params = "object" in entry ? entry.object : {};
    const id = typeof given === "number" ? given : toText(given ?? "") || undefined;
    try {
      if ("error" in entry) throw entry.error;
      const base = puzzle === undefined ? named : undefined;
      if (!base && typeof puzzle !== "string")
        throw new InputError('it needs a "puzzle": an id or a file.', { code: "missing", parameter: "puzzle" });
      suite.usesNamed ||= base !== undefined;
      const source = base?.source ?? (await open(locate(String(puzzle).trim(), path)));
      const params = { ...base?.selection.params, ...paramsFromJson(fieldsOf(source.puzzle?.params), rest) };
      suite.parts.push(partOf(source, { ...base?.selection, puzzle: source.name, id, params }));
    } catch (error) {
      if (!isBadInput(error)) throw error;
      const name = typeof puzzle === "string" ? puzzle : path;
      suite.parts.push(faultyPart(name, id ?? entry.place.toLowerCase(), `${entry.place}: ${error.message}`));
      suite.badLines++;
    }
  }
  return suite;
}

/** A puzzle's file is looked for in the current folder, then beside the suite. */
function locate(name: string, suitePath: string): string {
  const beside = join(dirname(suitePath), name);
  return name.includes(".") && namesPuzzle(name) && !existsSync(name) && existsSync(beside) ? beside : name;
}
