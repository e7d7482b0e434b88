import { GridFault } from "./grid.ts";
import { fitsHeader, type SizeHeader } from "./layout.ts";
import { matches, type Span } from "./source.ts";

/**
 * Reads rows that have no sign for a blank, so that a gap may be one. Gives `undefined` if the spaces only separate
 * the cells of a full grid.
 */
export function readSpacesAsBlanks(rows: readonly Span[], isFramed: boolean, size?: SizeHeader): Span[][] | undefined {
  const patterns = rows.map(({ text }) => text.trimEnd().replace(/\S/g, "#"));
  const isFull = patterns.every((pattern) => pattern === patterns[0]) && patterns[0] !== "";
  const characters = rows.map((row) => matches({ ...row, text: row.text.toLowerCase() }, /./gsu));
  const isExpected = (width: number): boolean => (size ? fitsHeader(size, width, rows.length) : width === rows.length);
  const tidy = (cells: Span[][]): Span[][] =>
    cells.map((row) => row.map((cell) => ({ ...cell, text: cell.text.trim() })));

  if (isFramed && characters.every((row) => isExpected(row.length))) return tidy(characters);
  if (isFull) return undefined;
  const isEven = characters.every((row) => row.length === characters[0].length);
  if (!isFramed && !isEven) {
    const counts = patterns.map((pattern) => pattern.replaceAll(" ", "").length);
    const hasGaps =
      patterns.some((pattern) => /# {2,}#/.test(pattern)) || new Set(patterns.map((p) => p.indexOf("#"))).size > 1;
    if (!hasGaps || counts.every(isExpected)) return undefined;
    throw new GridFault("Spaces seem to stand for blanks, but nothing shows where each row ends. Write _ for a blank.");
  }

  // Cells may be set out with a space between each two, and then every other character is one.
  const spacedOut = [1, 0]
    .filter((first) => characters.every((row) => row.every(({ text }, at) => at % 2 === first || text === " ")))
    .map((first) => characters.map((row) => row.filter((_, at) => at % 2 === first)));
  const expected = [characters, ...spacedOut].find((reading) => isExpected(reading[0].length));
  if (expected) return tidy(expected);
  if (spacedOut.length === 0 || patterns.every((pattern) => pattern === ""))
    return isFramed || patterns.some((pattern) => / /.test(pattern)) ? tidy(characters) : undefined;
  throw new GridFault(
    "A space may be a blank or only a gap between cells. Write _ for a blank, or the size on a line above.",
  );
}
