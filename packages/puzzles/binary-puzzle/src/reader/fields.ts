import type { Alphabet } from "./alphabet.ts";
import { matches, type Span, slice, split } from "./source-lines.ts";

const SEPARATORS = ["|", ",", ";", "\t", ":"];

/** Returns a function that cuts a line into fields, in the way that most of these rows are cut. */
export function fieldCutter(rows: readonly Span[]): (line: Span) => Span[] {
  const mostRows = (test: (text: string) => boolean): boolean =>
    2 * rows.filter(({ text }) => test(text)).length > rows.length;
  const separator = SEPARATORS.find((candidate) => mostRows((text) => text.includes(candidate)));
  if (separator === undefined) return (line) => matches(line, /\S+/g);
  if (separator !== "|")
    return (line) => split(separator === "," ? slice(line, 0, line.text.replace(/; ?$/, "").length) : line, separator);

  // An outer bar is a frame, and not the edge of a blank cell, if nearly every row has one.
  const allRows = (test: (text: string) => boolean): boolean =>
    rows.filter(({ text }) => text.includes("|") && !test(text)).length <= Math.floor(rows.length / 16);
  const isBoxed = allRows((text) => text.trim().startsWith("|") && text.trim().endsWith("|"));
  const hasLeft = isBoxed || allRows((text) => text.startsWith("|"));
  const hasRight = isBoxed || allRows((text) => text.endsWith("|"));
  return (line) => {
    const fields = split(line, "|");
    if (hasLeft && fields.length > 1 && fields[0].text.trim() === "") fields.shift();
    if (hasRight && fields.length > 1 && fields[fields.length - 1].text.trim() === "") fields.pop();
    return fields;
  };
}

/** Cuts a whole grid on one line into rows, if something marks where they end. */
export function cutRows(line: Span, alphabet: Alphabet): Span[] {
  const partsAt = (mark: string): Span[] => split(line, mark).filter(({ text }) => /[^\s"']/.test(text));
  const isRow = (part: Span): boolean => alphabet.tally(part.text).cells > 1 && part.text.trim() !== "-1";
  // The first of these that occurs is the outermost. It may divide rows, or only cells.
  const mark = ["\\n", "/", ";", "|", ",", "\t", " "].find((candidate) => partsAt(candidate).length > 1);
  return mark && partsAt(mark).filter(isRow).length > 1 ? partsAt(mark) : [line];
}
