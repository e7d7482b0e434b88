import { splitLines } from "@statespace/puzzle-kit/reading";
import { list } from "../words.ts";

/** A piece of the user's text (a line, a field or a cell) and where it starts, counted from 1. */
export interface Span {
  text: string;
  line: number;
  column: number;
}

export function slice(span: Span, start: number, end?: number): Span {
  return { text: span.text.slice(start, end), line: span.line, column: span.column + start };
}

/** `pattern` must be global. */
export function matches(span: Span, pattern: RegExp): Span[] {
  return Array.from(span.text.matchAll(pattern), (match) => slice(span, match.index, match.index + match[0].length));
}

export function split(span: Span, separator: string): Span[] {
  let { column } = span;
  return span.text.split(separator).map((text) => {
    const part = { text, line: span.line, column };
    column += text.length + separator.length;
    return part;
  });
}

/** What word processors, web pages and other keyboards put in place of plain characters. */
const lookalikes: [RegExp, string][] = [
  [/[\u200b-\u200f\u2060\ufeff]|\cZ/g, ""],
  [/\u2026/g, "..."],
  [/\p{Zs}/gu, " "],
  [/[\u2010-\u2015\u2212]/g, "-"],
  [/[\u00b7\u2022\u2219\u22c5]/g, "."],
  [/[\u2018\u2019]/g, "'"],
  [/[\u201c\u201d]/g, '"'],
  [/\u00d7/g, "x"],
  [/[\u2502\u2503\u2551\u00a6]/g, "|"],
];

const COMMENT = /(?:^|[ \t])(?:#|%|\/\/).*|^(?:```|~~~|sep=).*/s;
/** Taking this for a comment would lose a row without a word. */
const ROW_WITH_A_SLIP = /^[#%][01_.#%]{3,}$/;

const BLOCK_COMMENT = /\/\*(?:(?!\/\*).)*?\*\//gs;
/** Rows on one line, with * for a blank, may begin and end as a block comment does. */
const ROWS_BETWEEN_SLASHES = /^[^a-z]*$|^[*/oxwb]*$/i;

export interface Source {
  /** The lines that hold something, in plain characters. A line of tabs is a spreadsheet's row. */
  lines: Span[];
  /** What was cut from their ends. */
  comments: Span[];
}

export function sourceOf(text: string, chosenBlank?: string): Source {
  const hasComments = chosenBlank !== "#" && chosenBlank !== "%";
  const plain = lookalikes
    .reduce((result, [pattern, character]) => result.replace(pattern, character), text)
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replace(BLOCK_COMMENT, (comment) => (ROWS_BETWEEN_SLASHES.test(comment) ? comment : comment.replace(/./g, " ")));
  const source: Source = { lines: [], comments: [] };
  splitLines(plain).forEach((text, index) => {
    const line = { text, line: index + 1, column: 1 };
    const end = hasComments && !ROW_WITH_A_SLIP.test(text) ? text.search(COMMENT) : -1;
    const kept = end < 0 ? text : text.slice(0, end);
    if (end >= 0) source.comments.push(slice(line, end));
    if (/[^ ]/.test(kept)) source.lines.push({ ...line, text: boxesAsBars(kept) });
  });
  return source;
}

/** [1][ ][0] is a row of a table, and not three lists. */
function boxesAsBars(line: string): string {
  return /^ *\[.\]( ?\[.\])+ *$/.test(line) ? line.replace(/\](?= ?\[)/g, " ").replace(/[[\]]/g, "|") : line;
}

/** The value that occurs most often. The earliest wins a tie. */
export function commonest<Value>(values: readonly Value[]): Value {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}

/** A line as it would be in a text file, without the quotes and empty fields that a spreadsheet puts round it. */
export function bare({ text }: Span): string {
  return (text.match(/[^\s,;"]+/g) ?? []).join(" ");
}

/** Cuts a list before each item that `isBreak` sets apart from the one before it. */
export function runsOf<Item>(items: readonly Item[], isBreak: (before: Item, item: Item) => boolean): Item[][] {
  const runs: Item[][] = [];
  items.forEach((item, index) => {
    if (index === 0 || isBreak(items[index - 1], item)) runs.push([]);
    runs[runs.length - 1].push(item);
  });
  return runs;
}

/** Such as "line 3" or "lines 1 to 6 and 8 to 13". Many places are given as one stretch. */
export function linesText(places: readonly (readonly Span[])[]): string {
  const stretchOf = (spans: readonly Span[]): string => [...new Set([spans[0].line, spans.at(-1)?.line])].join(" to ");
  const stretches = [...new Set((places.length > 4 ? [places.flat()] : places).map(stretchOf))];
  return `${/^\d+$/.test(stretches.join()) ? "line" : "lines"} ${list(stretches)}`;
}
