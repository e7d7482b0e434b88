import { countOf } from "@statespace/puzzle-kit/words";
import { LONGEST_SIDE, type Size } from "../grid.ts";
import { Alphabet } from "./alphabet.ts";
import { fitsHeader, type Layout, type SizeHeader } from "./layout.ts";
import { expandRuns } from "./run-lengths.ts";
import { commonest, type Span } from "./source-lines.ts";
import { readSymbols, strayCell } from "./symbols.ts";
import { checkSize, GridFault, sizeText, squareSide, tooLarge, type WrittenGrid } from "./written-grid.ts";

/** The grid that the cells make, if it is a rectangle in one notation. */
export function gridOf(layout: Layout, userAlphabet: Alphabet): WrittenGrid {
  const { form, rows, size, isNested, allowRepeats, warning } = layout;
  const alphabet = form === "id" ? new Alphabet() : userAlphabet;
  if (rows.every((row) => row.length === 0))
    throw new GridFault("There is no grid in it. Write rows of 0, 1 and _ for a blank.");
  const isOneLine = rows.length === 1 && !isNested && !(form === "table" && size?.sides.includes(1));
  const cells = (isOneLine && expandRuns(rows[0], alphabet)) || rows.flat();
  const stray = cells.find(({ text }) => !alphabet.isCell(text));
  if (stray) throw strayCell(stray);

  const width = isOneLine ? sideOfOneLine(cells, size) : commonWidth(rows, size);
  const height = cells.length / width;
  checkSize(width, height);
  return { width, height, ...readSymbols(cells, width, alphabet), allowRepeats, warning };
}

/** A list's brackets leave no doubt of its shape, and the number above it may be the puzzle's own: that only warns. */
export function checkStatedSize({ form, size }: Layout, { width, height }: Size): string | undefined {
  if (!size || fitsHeader(size, width, height)) return undefined;
  const misfit = `The size is given as ${size.sides.join("x")}, but the grid has ${sizeText(width, height)}.`;
  if (form === "list") return `Line ${size.place.line}: ${misfit}`;
  throw new GridFault(misfit, { line: size.place.line });
}

function sideOfOneLine(cells: readonly Span[], size: SizeHeader | undefined): number {
  if (cells.length > LONGEST_SIDE ** 2) throw tooLarge(countOf(cells.length, "cell"));
  const side = squareSide(cells.length);
  if (side) return side;
  const isRectangle = size && size.sides[0] * size.sides[1] === cells.length;
  throw new GridFault(
    isRectangle
      ? `${size.sides.join("x")} doesn't say which side is the width. Put a / between the rows, or each on its own line.`
      : `It has ${countOf(cells.length, "cell")} on one line, which don't make a square. Put each row on its own line.`,
    { line: cells[0].line },
  );
}

function commonWidth(rows: readonly Span[][], size: SizeHeader | undefined): number {
  const widths = rows.map((row) => row.length);
  // In a tie, believe the stated size, or else the width that makes a square.
  const expected = (size?.sides ?? [rows.length]).filter((side) => widths.includes(side));
  const width = commonest([...expected, ...widths]);
  const ragged = widths.findIndex((length) => length !== width);
  if (ragged < 0) return width;
  const row = rows[ragged];
  const last = row.at(-1);
  throw new GridFault(
    `Row ${ragged + 1} has ${countOf(row.length, "cell")}, but row ${widths.indexOf(width) + 1} has ${width}.`,
    row[width] ?? (last && { line: last.line, column: last.column + last.text.length }),
  );
}
