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
  const barred = rows.map(({ text }) => text).filter((text) => text.includes("|"));
  const allRows = (edge: RegExp, slips = 0): boolean =>
    barred.filter((text) => !edge.test(text)).length <= Math.max(slips, Math.floor(rows.length / 16));
  const [left, right] = [allRows(/^\|/), allRows(/\|$/)];
  // One broken row doesn't undo a frame that is whole on its other side, or that holds a square.
  const isFrameLikely = left || right || barred[0].split("|").length === rows.length + 2;
  const isBoxed = allRows(/^\s*\|(.*\|)?\s*$/s, Number(isFrameLikely && rows.length > 1));
  const [hasLeft, hasRight] = [isBoxed || left, isBoxed || right];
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
