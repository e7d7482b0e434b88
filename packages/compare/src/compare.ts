import type { AlgorithmId } from "@statespace/search";
import { summarize } from "./analysis/comparison.ts";
import { type CompareOptions, compareParts } from "./compare-parts.ts";
import { type Part, partOf } from "./plan/parts.ts";
import { sourceOpener } from "./plan/puzzle-source.ts";
import type { Comparison } from "./published.ts";
import { readResults } from "./results/read-results.ts";

/** The id of the algorithm in a file is any text. */
type IdOf<Name> = Name extends AlgorithmId ? AlgorithmId : string;

/** Runs each algorithm on each instance. Bad options throw `InputError`; a run that fails is a row. */
export async function compare<Name extends string = AlgorithmId>({
  puzzles,
  ...options
}: CompareOptions<Name> = {}): Promise<Comparison<IdOf<Name>>> {
  const open = sourceOpener();
  const parts: Part[] = [];
  for (const entry of puzzles ?? []) {
    const selection = typeof entry === "string" ? { puzzle: entry } : entry;
    parts.push(partOf(await open(selection.puzzle), selection));
  }
  return compareParts(puzzles && parts, options) as Promise<Comparison<IdOf<Name>>>;
}

/** The comparison that `out` saved, without running anything. If it has own algorithms, give `string` for `Id`. */
export function readComparison<Id extends string = AlgorithmId>(path: string): Comparison<Id> {
  const { rows, warnings } = readResults(path);
  const comparison = summarize(rows) as Comparison<Id>;
  return { ...comparison, warnings: [...warnings, ...comparison.warnings] };
}
