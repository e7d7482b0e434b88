import Papa from "papaparse";
import { faultAt, type Source, tooLarge } from "../faults.ts";
import { tidyName } from "../names.ts";
import { hasOneWidth, type Row } from "./row.ts";
import { splitAtSpaces } from "./spaces.ts";

export interface Table {
  rows: Row[];
  /** A space stands for any run of spaces. */
  separator: string;
}

const MOST_LINES = 1_000_000;
const SAMPLED_LINES = 200;
const COMMENT = /^\s*(#|%|\/\/|```|sep=.$)|^[-\s|:+=]*$/;

/** Also true of a blank line, a code fence, and a line that is ruled across a table. */
export function isComment(line: string): boolean {
  return COMMENT.test(line);
}

export function refuseManyLines(lines: readonly string[], source: Source): void {
  if (lines.length > MOST_LINES) throw tooLarge(source, MOST_LINES, "line");
}

/** The lines with the comments made blank, and what separates their fields. */
export function dataIn(all: readonly string[]): { lines: string[]; separator: string } {
  // The last line of a quoted note may look like a comment, and is needed for its closing quote.
  const lines = all.map((line) => (isComment(line) && !/^[^"]*"[,;\t]|^[^"]*"$/.test(line) ? "" : line));
  return { lines, separator: findSeparator(lines.filter(Boolean).slice(0, SAMPLED_LINES)) };
}

/** Reads CSV, TSV or columns between spaces, leaving out comments, empty rows and the empty fields round the rest. */
export function readTable(all: readonly string[], source: Source): Table {
  refuseManyLines(all, source);
  const { lines, separator } = dataIn(all);
  let rows = separator === " " ? splitAtSpaces(lines, source === "graph") : splitAt(separator, lines, source);
  if (separator === "\t") {
    // Several tabs in a row may only line the columns up.
    const closedUp = rows.map((row) => ({ ...row, fields: row.fields.filter(Boolean) }));
    if (hasOneWidth(closedUp)) rows = closedUp;
  }
  for (const { fields } of rows) while (fields.at(-1) === "") fields.pop();
  return { rows: withoutMargin(rows), separator };
}

/** Leaves out empty rows, and the columns at the left that are empty in all but the titles. */
export function withoutMargin(all: readonly Row[]): Row[] {
  const rows = all.filter(({ fields }) => fields.some(Boolean));
  let margin = Infinity;
  for (const { fields } of rows) {
    const first = fields.findIndex(Boolean);
    if (first < margin && fields.findLastIndex(Boolean) > first) margin = first;
  }
  if (margin > 0) for (const { fields } of rows) fields.splice(0, Math.min(margin, fields.findIndex(Boolean)));
  return rows;
}

function findSeparator(sample: readonly string[]): string {
  const lines = sample.map((line) => line.replace(/"[^"]*"/g, "q").trim());
  const counts = ["\t", ";", "|", ","].map((separator) => ({
    separator,
    count: lines.filter((line) => line.slice(0, -1).includes(separator)).length,
  }));
  const most = Math.max(...counts.map(({ count }) => count));
  const spaced = lines.filter((line) => /\s|->|\u2192|[:=]/.test(line) && !/[\t;|,]/.test(line)).length;
  // A title may have spaces and no separator.
  if (most === 0 || spaced > Math.max(most, 3) || (spaced > most && !/[\t;|,]/.test(lines[lines.length - 1])))
    return " ";
  // Commas come last, as they may be decimal commas between other separators.
  const { separator } = counts.find(({ count }) => 2 * count > most) ?? counts[0];
  const withCommas = lines.filter((line) => line.includes(","));
  const areInNumbers = withCommas.every((line) => /\s/.test(line) && !/\D,|,\D/.test(line));
  if (separator === "," && areInNumbers) return " ";
  if (separator !== "\t") return separator;
  const last = lines[lines.length - 1];
  // Tabs that only line up the columns of a CSV file, or that are mixed with spaces.
  const aligned = /([,;|])\t/.exec(last)?.[1];
  if (aligned && 2 * lines.filter((line) => line.includes(aligned)).length > most) return aligned;
  return spaced > 0 && !last.includes("\t") ? " " : "\t";
}

/** Every field of every line, the empty ones too. */
export function splitAt(separator: string, lines: readonly string[], source: Source): Row[] {
  // People put a space before an opening quote, which CSV doesn't allow.
  const padding = separator === "\t" ? " *" : "[ \\t]*";
  const padded = new RegExp(`(^|[${separator}])${padding}("[^"]*(?:""[^"]*)*")${padding}`, "gm");
  const text = lines.join("\n").replace(padded, "$1$2");
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: separator, newline: "\n" });
  let nextLine = 1;
  const rows = data.map((fields): Row => {
    const line = nextLine++;
    for (const field of fields) if (field.includes("\n")) nextLine += field.split("\n").length - 1;
    const row = { fields: fields.map(tidyName), line };
    return nextLine > line + 1 ? { ...row, lastLine: nextLine - 1 } : row;
  });
  if (errors.length > 0)
    throw faultAt(source, rows[errors[0].row ?? 0].line, 'A quote (") is not closed, or has text after it.');
  return rows;
}
