import { matches, type Span, slice, split } from "./source.ts";

const SEPARATORS = ["|", ",", ";", "\t"];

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
export function cutRows(line: Span): Span[] {
  const { text } = line;
  const hasRuns = (separator: string): boolean =>
    text
      .split(separator)
      .filter(
        (part) =>
          /[^\s"']\s*[^\s"']/.test(part) &&
          !/^\W*(-1|[a-z]{3,4})\W*$/.test(part.replace(/^[\s"']*[oxwb]+[\s"']*$/i, "row of cells").toLowerCase()),
      ).length > 1;
  const separator =
    ["\\n", "/"].find((mark) => text.includes(mark)) ?? [";", "|", ",", "\t"].find((mark) => hasRuns(mark));
  if (separator) return split(line, separator).filter((row) => /[^\s"']/.test(row.text));
  return hasRuns(" ") && !/[,;|\t]/.test(text) ? matches(line, /\S+/g) : [line];
}
