import { InputError } from "@statespace/puzzle-kit";
import { splitLines } from "@statespace/puzzle-kit/reading";
import { countOf } from "@statespace/puzzle-kit/words";
import Papa from "papaparse";
import { faultAt, tidyName } from "./written-graph.ts";

/** One line of a table. It has no empty fields at its end. */
export interface Row {
  fields: string[];
  line: number;
}

export interface Table {
  /** The text as it was written. */
  lines: string[];
  rows: Row[];
  /** A space stands for any run of spaces. */
  separator: string;
}

const MOST_LINES = 1_000_000;
const SAMPLED_LINES = 200;
const NOT_DATA = /^\s*(#|%|\/\/|```|sep=.$)|^[-\s|:+=]*$/;

/** Reads CSV, TSV or columns between spaces, leaving out comments and empty rows and columns. */
export function readTable(text: string, source: string): Table {
  const all = splitLines(text);
  if (all.length > MOST_LINES)
    throw new InputError(`${source}: It is too large. The limit is ${countOf(MOST_LINES, "line")}.`);
  // The last line of a quoted note may look like a comment, and is needed for its closing quote.
  const lines = all.map((line) => (NOT_DATA.test(line) && !/^[^"]*"[,;\t]|^[^"]*"$/.test(line) ? "" : line));
  const separator = findSeparator(lines.filter(Boolean).slice(0, SAMPLED_LINES));
  const rows = (separator === " " ? splitAtSpaces(lines) : splitAt(separator, lines, source))
    .map(({ fields, line }) => {
      const tidy = fields.map(tidyName);
      return { fields: tidy.slice(0, tidy.findLastIndex(Boolean) + 1), line };
    })
    .filter(({ fields }) => fields.length > 0);
  const margin = rows
    .filter(({ fields }) => fields.filter(Boolean).length > 1)
    .reduce((least, { fields }) => Math.min(least, fields.findIndex(Boolean)), Infinity);
  if (margin > 0) for (const { fields } of rows) fields.splice(0, Math.min(margin, fields.findIndex(Boolean)));
  return { lines: all, rows, separator };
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
  return /([,;|])\t/.exec(last)?.[1] ?? (spaced > 0 && !last.includes("\t") ? " " : "\t");
}

function splitAt(separator: string, lines: readonly string[], source: string): Row[] {
  // People put a space before an opening quote, which CSV doesn't allow.
  const padding = separator === "\t" ? " *" : "[ \\t]*";
  const padded = new RegExp(`(^|[${separator}])${padding}("[^"]*(?:""[^"]*)*")${padding}`, "gm");
  const text = lines.join("\n").replace(padded, "$1$2");
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: separator, newline: "\n" });
  let nextLine = 1;
  const rows = data.map((fields) => {
    const line = nextLine++;
    for (const field of fields) if (field.includes("\n")) nextLine += field.split("\n").length - 1;
    return { fields, line };
  });
  if (errors.length > 0)
    throw faultAt(source, rows[errors[0].row ?? 0].line, 'A quote (") is not closed, or has text after it.');
  if (separator !== "\t") return rows;
  // Several tabs in a row may only line the columns up.
  const closedUp = rows.map(({ fields, line }) => ({ fields: fields.filter((field) => field.trim()), line }));
  return hasOneWidth(closedUp) ? closedUp : rows;
}

const WORD = /"[^"]*"|\u201c[^\u201d]*\u201d|'[^']*'(?!\S)|\S+/g;

function splitAtSpaces(lines: readonly string[]): Row[] {
  const cut = (fieldsOf: (line: string) => string[]): Row[] =>
    lines.map((line, index) => ({
      fields: fieldsOf(
        line.replace(/\s#\s[^"]*$/, "").replace(/"[^"]*"|(->|\u2192|:\s|=)/g, (all, mark) => (mark ? "  " : all)),
      )
        .filter(Boolean)
        .map((field) => field.replace(/^"(.*)"$|^\u201c(.*)\u201d$|^'(.*)'$/, "$1$2$3")),
      line: index + 1,
    }));
  const words = cut((line) => line.match(WORD) ?? []);
  if (hasOneWidth(words) && words.every(({ fields }) => fields.length <= 3)) return words;
  // Names with a space in them can go unquoted if the columns are further apart.
  const columns = cut((line) => line.trim().split(/\s{2,}|\t/));
  return hasOneWidth(columns) && (!hasOneWidth(words) || columns.some(({ fields }) => fields.length > 2))
    ? columns
    : words;
}

/** Leaving aside rows of one field, which may be titles. */
function hasOneWidth(rows: readonly Row[]): boolean {
  const widths = rows.map(({ fields }) => fields.length).filter((width) => width > 0);
  const body = widths.slice(widths.findIndex((width) => width > 1));
  return body.length > 0 && body.every((width) => width > 1 && width === body[0]);
}
