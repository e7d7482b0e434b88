export interface Settings {
  seed: number;
  repeats: number;
  /** The workers for a batch. */
  jobs: number;
  /** Files of instances to use in place of the seeded ones. */
  boards?: string;
  grids?: string;
  /** A folder of PDDL tasks, and the time for each. */
  tasks?: string;
  seconds: number;
}

/** One table of results. */
export interface Section {
  title: string;
  columns: string[];
  rows: string[][];
  notes: string[];
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function repeated<Result>(times: number, measure: () => Result): Result[] {
  return Array.from({ length: times }, measure);
}

/** To three significant figures. */
export function figure(value: number): string {
  return Number(value.toPrecision(3)).toLocaleString("en", { maximumSignificantDigits: 3 });
}

export function toMarkdown({ title, columns, rows, notes }: Section): string {
  const widths = columns.map((column, at) => Math.max(column.length, ...rows.map((row) => row[at].length)));
  const line = (cells: string[]): string => `| ${cells.map((cell, at) => cell.padEnd(widths[at])).join(" | ")} |`;
  const table = [columns, widths.map((width) => "-".repeat(width)), ...rows].map(line).join("\n");
  return [`## ${title}`, ...(rows.length > 0 ? [table] : []), ...notes].join("\n\n");
}
