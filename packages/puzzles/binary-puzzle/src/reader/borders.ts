// The lines that are drawn between and around rows.
import type { Alphabet } from "./alphabet.ts";
import type { Span } from "./source-lines.ts";
import type { RowForm } from "./titles.ts";

/** Such as +---+ or |:-:|. */
export function isBorder({ text }: Span): boolean {
  return /^[-\s|+=:~\u2500-\u257f]*$/.test(text) && /[^-\s|]/.test(text);
}

/** Only dashes and bars: a rule, or else a row of blanks. */
export function isDashed({ text }: Span): boolean {
  return /^[-\s|]*$/.test(text) && text.includes("-");
}

/** A line of dashes is a row only if it is as long as one, and the grid has no other sign for a blank. */
export function dropDashedRules(
  lines: readonly Span[],
  { width, cellsOf }: RowForm,
  alphabet: Alphabet,
): readonly Span[] {
  if (lines.every(isDashed) || !lines.some(isDashed)) return lines;
  const cells = lines.filter((line) => !isDashed(line)).flatMap(cellsOf);
  const usesDashes = cells.some(({ text }) => text === "-");
  const usesOther = alphabet.marksBlanks(cells) || cells.some(({ text }) => text === "");
  const isRow = (line: Span): boolean =>
    usesDashes ? Math.abs(cellsOf(line).length - width) <= 1 : !usesOther && cellsOf(line).length === width;
  return lines.filter((line) => !isDashed(line) || isRow(line));
}
