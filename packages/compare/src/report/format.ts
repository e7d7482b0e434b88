import { choose, printable } from "@statespace/puzzle-kit/reading";
import type { Comparison } from "../analysis/comparison.ts";

export type ComparisonFormat = "pretty" | "json" | "csv" | "markdown" | "html";

// Each is loaded when it is asked for: the charts' libraries alone take longer to load than many comparisons take.
const writers: Record<ComparisonFormat, (comparison: Comparison, colour: boolean) => Promise<string>> = {
  pretty: async (comparison, colour) => (await import("./pretty.ts")).toPretty(comparison, colour),
  json: async (comparison) => `${printable(JSON.stringify(comparison))}\n`,
  csv: async (comparison) => (await import("./csv.ts")).toCsv(comparison),
  markdown: async (comparison) => (await import("./markdown.ts")).toMarkdown(comparison),
  html: async (comparison) => (await import("./html.ts")).toHtml(comparison),
};

export const comparisonFormats = Object.keys(writers) as ComparisonFormat[];

/** The report as the `compare` command prints it. `color` adds a terminal's colours to `pretty`. */
export async function formatComparison(
  comparison: Comparison,
  format: ComparisonFormat = "pretty",
  { color = false }: { color?: boolean } = {},
): Promise<string> {
  return choose("format", format, writers)(comparison, color);
}
