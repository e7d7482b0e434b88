import { splitLines } from "@statespace/puzzle-kit/reading";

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

/** The lines that hold something, in plain characters and without comments. A line of tabs is a spreadsheet's row. */
export function sourceLines(text: string, chosenBlank?: string): Span[] {
  const hasComments = chosenBlank !== "#" && chosenBlank !== "%";
  const uncomment = (line: string): string =>
    hasComments && !ROW_WITH_A_SLIP.test(line) ? line.replace(COMMENT, "") : line;
  const plain = lookalikes
    .reduce((result, [pattern, character]) => result.replace(pattern, character), text)
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replace(/\/\*(?:(?!\/\*).)*?\*\//gs, (comment) => (/[a-z]/i.test(comment) ? comment.replace(/./g, " ") : comment));
  return splitLines(plain)
    .map((line, index) => ({ text: boxesAsBars(uncomment(line)), line: index + 1, column: 1 }))
    .filter((line) => /[^ ]/.test(line.text));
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
