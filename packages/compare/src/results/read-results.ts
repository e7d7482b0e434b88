import { readFileSync } from "node:fs";
import { countOf } from "@statespace/puzzle-kit/words";
import { groupBy } from "../analysis/statistics.ts";
import { puzzleName, type Row } from "../runs/row.ts";
import { parseContents } from "./contents.ts";
import { onFile } from "./file-errors.ts";

/**
 * The saved rows, in the order that they were asked for. A later command's row replaces an earlier one for the same
 * run with the same options, and the rows of a puzzle file's older versions are left out.
 */
export function readResults(path: string): { rows: Row[]; warnings: string[] } {
  const bytes = onFile("read", path, () => readFileSync(path));
  const { plans, rows, warnings } = parseContents(path, bytes);
  const planned = new Set(plans.flat());
  const keys = [...plans.flat(), ...[...rows.keys()].filter((key) => !planned.has(key))];
  const saved = keys.flatMap((key) => rows.get(key) ?? []);
  const digests = new Map(saved.map(({ row, digest }) => [puzzleName(row), digest]));
  const latest = new Map<string, Row>();
  const outdated = new Set<Row>();
  for (const { row, digest } of saved)
    if (digest === digests.get(puzzleName(row))) latest.set(runKey(row), row);
    else outdated.add(row);

  for (const old of groupBy([...outdated], puzzleName))
    warnings.push(`The report leaves out ${countOf(old.length, "row")} from another version of ${puzzleName(old[0])}.`);
  const missing = plans.at(-1)?.filter((key) => !rows.has(key)).length ?? 0;
  if (missing > 0) warnings.push(`The last comparison in ${path} has ${countOf(missing, "run")} still to do.`);
  return { rows: [...latest.values()], warnings };
}

function runKey(row: Row): string {
  return JSON.stringify([puzzleName(row), row.id, row.params, row.algorithm, row.heuristic, row.options]);
}
