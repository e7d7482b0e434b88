import { fitsHeader, type SizeHeader } from "./layout.ts";
import { matches, type Span } from "./source-lines.ts";
import { GridFault } from "./written-grid.ts";

/**
 * Reads rows that have no sign for a blank, so that a space may be one. Gives `undefined` if the spaces only separate
 * the cells of a full grid. `isFramed` says that bars or quotes show where each row starts and ends.
 */
export function readSpacesAsBlanks(rows: readonly Span[], isFramed: boolean, size?: SizeHeader): Span[][] | undefined {
  const isExpected = (width: number): boolean => (size ? fitsHeader(size, width, rows.length) : width === rows.length);
  const characters = rows.map((row) => matches(row, /.|^$/gsu).map((cell) => ({ ...cell, text: cell.text.trim() })));
  if (isFramed && characters.every((row) => isExpected(row.length))) return characters;

  const outlines = rows.map(({ text }) => (isFramed ? text : text.trimEnd()).replace(/\S/g, "#"));
  if (outlines.every((outline) => outline === outlines[0] && outline.includes("#"))) return undefined;
  if (!isFramed) {
    const inner = outlines.map((outline) => outline.trim());
    const isIndentedUnevenly = inner.every(
      (outline) => outline === inner[0] && isExpected(outline.replaceAll(" ", "").length),
    );
    const hasGaps = outlines.some(
      (outline) => /# {2,}#/.test(outline) || outline.indexOf("#") !== outlines[0].indexOf("#"),
    );
    if (characters.some((row) => row.length !== characters[0].length)) {
      if (isIndentedUnevenly || !hasGaps) return undefined;
      throw new GridFault(
        "Spaces seem to stand for blanks, but nothing shows where each row ends. Write _ for a blank.",
      );
    }
  }

  // Cells may be set out with a space between each two, and then every other character is one.
  const spacedOut = [1, 0]
    .filter((first) => characters.every((row) => row.every(({ text }, at) => at % 2 === first || text === "")))
    .map((first) => characters.map((row) => row.filter((_, at) => at % 2 === first)));
  const expected = [characters, ...spacedOut].find((reading) => isExpected(reading[0].length));
  if (expected) return expected;
  if (isFramed && spacedOut.length === 0) return characters;
  throw new GridFault(
    "A space may be a blank or only a gap between cells. Write _ for a blank, or the size on a line above.",
  );
}
