import { printable } from "@statespace/puzzle-kit/reading";
import Papa from "papaparse";
import type { Comparison } from "../analysis/comparison.ts";
import { labelsFor } from "../analysis/labels.ts";
import type { Row } from "../runs/row.ts";

type Field = [name: string, value: (row: Row) => unknown];

const own = (...names: (keyof Row)[]): Field[] => names.map((name) => [name, (row) => row[name]]);

const counters = ["expanded", "generated", "duplicates", "reopened", "maxFrontier", "stored", "iterations"] as const;

const fields: Field[] = [
  ...own("puzzle", "file", "id", "seed", "algorithm", "heuristic", "status", "reason", "message"),
  ...own("cost", "guarantee", "bestCost", "costRatio"),
  ["moves", (row) => row.moves?.length],
  ...counters.map((name): Field => [name, (row) => row.stats?.[name]]),
  ...own("branchingFactor"),
  ...(["medianMs", "spreadMs", "repeats"] as const).map((name): Field => [name, (row) => row.timing?.[name]]),
  ...own("machine"),
];

/** What a spreadsheet would run, even after spaces or before a line break. */
const FORMULA = /^\s*[=+\-@]/;

/** An empty cell would not tell a known cost of `null` from none. */
const cell = (value: unknown): unknown =>
  typeof value === "string" ? printable(value) : value === null ? "none" : value;

/** A line for each row. Swept parameters, options that tell rows apart, and the rarer fields add columns if used. */
export function toCsv({ rows }: Pick<Comparison, "rows">): string {
  const swept = new Set(rows.flatMap((row) => Object.keys(row.sweep ?? {})));
  const all = [
    ...fields,
    ...[...swept].map((name): Field => [`sweep.${name}`, (row) => row.sweep?.[name]]),
    ...labelsFor(rows).optionNames.map((name): Field => [`options.${name}`, (row) => row.options?.[name]]),
    ...own("algorithmFile", "knownCost", "warning").filter(([, value]) => rows.some((row) => value(row) !== undefined)),
  ];
  const lines = [all.map(([name]) => name), ...rows.map((row) => all.map(([, value]) => cell(value(row))))];
  return `${Papa.unparse(lines, { escapeFormulae: FORMULA, newline: "\n" })}\n`;
}
