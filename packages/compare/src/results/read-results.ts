import { readFileSync } from "node:fs";
import { countOf } from "@statespace/puzzle-kit/words";
import { groupBy } from "../analysis/statistics.ts";
import { algorithmKey, puzzleName, type Row } from "../runs/row.ts";
import { parseContents, type SavedRow } from "./contents.ts";
import { onFile } from "./file-errors.ts";

/**
 * The saved rows, in the order that they were asked for. A later command's row replaces an earlier one for the same
 * run with the same options, and the rows of a file's older versions are left out.
 */
export function readResults(path: string): { rows: Row[]; warnings: string[] } {
  const bytes = onFile("read", path, () => readFileSync(path));
  const { plans, rows, warnings } = parseContents(path, bytes);
  const planned = new Set(plans.flat());
  const keys = [...plans.flat(), ...[...rows.keys()].filter((key) => !planned.has(key))];
  const saved = keys.flatMap((key) => rows.get(key) ?? []);
  const digests = new Map(saved.flatMap(sourcesOf));
  const latest = new Map<string, Row>();
  const outdated = new Map<Row, string>();
  for (const entry of saved) {
    const [changed] = sourcesOf(entry).find(([name, digest]) => digest !== digests.get(name)) ?? [];
    if (changed === undefined) latest.set(runKey(entry.row), entry.row);
    else outdated.set(entry.row, changed);
  }

  for (const old of groupBy([...outdated.values()], (name) => name))
    warnings.push(`The report leaves out ${countOf(old.length, "row")} from another version of ${old[0]}.`);
  const missing = plans.at(-1)?.filter((key) => !rows.has(key)).length ?? 0;
  if (missing > 0) warnings.push(`The last comparison in ${path} has ${countOf(missing, "run")} still to do.`);
  return { rows: [...latest.values()], warnings };
}

/** The row's puzzle and any file of its algorithm, each with its digest. */
function sourcesOf({ row, digest, algorithmDigest }: SavedRow): [name: string, digest: string | undefined][] {
  const puzzle: [string, string | undefined] = [puzzleName(row), digest];
  return row.algorithmFile === undefined ? [puzzle] : [puzzle, [row.algorithmFile, algorithmDigest]];
}

function runKey(row: Row): string {
  return JSON.stringify([puzzleName(row), row.id, row.params, algorithmKey(row), row.heuristic, row.options]);
}
