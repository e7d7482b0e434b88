import { type Comparison, summarize } from "./analysis/comparison.ts";
import { type CompareOptions, compareParts } from "./compare-parts.ts";
import { type Part, partOf } from "./plan/parts.ts";
import { sourceOpener } from "./plan/puzzle-source.ts";
import { readResults } from "./results/read-results.ts";

/** Runs each algorithm on each instance. Bad options throw `InputError`; a run that fails is a row. */
export async function compare({ puzzles, ...options }: CompareOptions = {}): Promise<Comparison> {
  const open = sourceOpener();
  const parts: Part[] = [];
  for (const entry of puzzles ?? []) {
    const selection = typeof entry === "string" ? { puzzle: entry } : entry;
    parts.push(partOf(await open(selection.puzzle), selection));
  }
  return compareParts(puzzles && parts, options);
}

/** The comparison that `out` saved, without running anything. */
export function readComparison(path: string): Comparison {
  const { rows, warnings } = readResults(path);
  const comparison = summarize(rows);
  return { ...comparison, warnings: [...warnings, ...comparison.warnings] };
}
