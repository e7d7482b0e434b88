// Cuts a text in each way that people set grids apart, and reads each piece as a grid of its own.
import { BLANK, type Size } from "../grid.ts";
import type { Alphabet } from "./alphabet.ts";
import { isBorder } from "./borders.ts";
import { layoutsIn } from "./forms.ts";
import type { Layout } from "./layout.ts";
import { trimMargins } from "./margins.ts";
import { gridOf } from "./shape.ts";
import { matches, runsOf, type Span } from "./source-lines.ts";
import { isLegal } from "./symbols.ts";
import { GridFault, isEven, orFault, squareSide, type WrittenGrid } from "./written-grid.ts";

export interface FoundPuzzle extends WrittenGrid {
  /** Its cells, where they were written. */
  place: Span[];
}

type Rows = Span[][];

export const SHORTEST_SIDE = 4;
/** The most rows or columns that may stand between two grids. */
const WIDEST_GAP = 3;

const isCompact = ({ width, height }: Size): boolean => width < 2 * height && height < 2 * width;
export const isLegalSquare = (grid: WrittenGrid): boolean => grid.width === grid.height && isLegal(grid);
export const cellCount = (grids: readonly WrittenGrid[]): number =>
  grids.reduce((sum, { cells }) => sum + cells.length, 0);
const fuller = (first: FoundPuzzle[], second: FoundPuzzle[]): FoundPuzzle[] =>
  cellCount(second) > cellCount(first) ? second : first;

/** False if these rows, with nothing between them, can only be one puzzle. */
export function mayBeSeveral(grid: WrittenGrid): boolean {
  if (!isCompact(grid)) return Math.max(grid.width, grid.height) >= 2 * SHORTEST_SIDE;
  return (squareSide(grid.width) ?? 0) >= SHORTEST_SIDE && !isLegalSquare(grid);
}

/** A grid of the usual proportions is one puzzle, unless its pieces make better puzzles than it does. */
export function isOnePuzzle(grid: WrittenGrid, pieces: readonly WrittenGrid[]): boolean {
  return (
    isCompact(grid) && (isLegalSquare(grid) || pieces.some((piece) => piece.width === piece.height && !isLegal(piece)))
  );
}

/** The puzzles that account for the most of the text, in its order. */
export function findPuzzles(lines: readonly Span[], alphabet: Alphabet): FoundPuzzle[] {
  function puzzleIn(layout: Layout): FoundPuzzle[] {
    const place = layout.rows.flat();
    const [grid] = place.length < SHORTEST_SIDE ? [] : unlessFault(() => [gridOf(layout, alphabet)]);
    if (!grid || Math.min(grid.width, grid.height) < SHORTEST_SIDE || grid.cells.every((cell) => cell === BLANK))
      return [];
    return grid.width === grid.height || (isCompact(grid) && isEven(grid)) ? [{ ...grid, place }] : [];
  }
  function inRows(rows: Rows): FoundPuzzle[] {
    const whole = puzzleIn({ form: "frame", rows });
    for (const pieces of waysToCut(rows, alphabet)) {
      const puzzles = pieces.flatMap((piece) => puzzleIn({ form: "frame", rows: piece }));
      if (puzzles.length === pieces.length && !(whole[0] && isOnePuzzle(whole[0], puzzles))) return puzzles;
    }
    return whole;
  }
  function inLayout(layout: Layout): FoundPuzzle[] {
    if (layout.form === "id") return puzzleIn(layout);
    const [{ rows } = layout] = unlessFault(() => [trimMargins(layout, alphabet)]);
    return runsOf(rows, (above, row) => row.length !== above.length).flatMap(inRows);
  }
  const inText = (...text: Span[]): FoundPuzzle[] => unlessFault(() => layoutsIn(text, alphabet)).flatMap(inLayout);
  function inLine(line: Span): FoundPuzzle[] {
    const words = matches(line, /[^\s,;:|"']{8,}/g).filter(({ text }) => text !== line.text);
    return fuller(
      inText(line),
      words.flatMap((word) => inText(word)),
    );
  }
  function inParagraph(text: Span[]): FoundPuzzle[] {
    const together = inText(...text);
    const alone = together.length > 1 ? [] : text.flatMap(inLine);
    return together.length === 1 && !isOnePuzzle(together[0], alone)
      ? fuller(alone, together)
      : fuller(together, alone);
  }

  const isRow = (line: Span): boolean => isBorder(line) || alphabet.isMostlyCells(line.text);
  const paragraphs = runsOf(lines, (above, line) => line.line > above.line + 1 || (isRow(above) && !isRow(line)));
  const apart = paragraphs.flatMap(inParagraph);
  return paragraphs.length > 1 ? fuller(apart, inText(...lines)) : apart;
}

function unlessFault<Value>(read: () => Value[]): Value[] {
  const values = orFault(read);
  return values instanceof GridFault ? [] : values;
}

/** A row or column that is empty, a rule or a title, and so may stand between two grids. */
export function isGap(cells: readonly Span[], alphabet: Alphabet): boolean {
  const strays = cells.filter(({ text }) => !alphabet.isCell(text));
  return 3 * strays.length > cells.length || cells.every(({ text }) => text === "" || text === "-");
}

/** Rows of one length, as squares one above the other, as squares side by side, and as a square on each line. */
function waysToCut(rows: Rows, alphabet: Alphabet): Rows[][] {
  const [width, height] = [rows[0].length, rows.length];
  const columns = rows[0].map((_, column) => rows.map((row) => row[column]));
  const stacked = squareStarts(height, width, (row) => isGap(rows[row], alphabet)).map((top) =>
    rows.slice(top, top + width),
  );
  const starts = squareStarts(width, height, (column) => isGap(columns[column], alphabet));
  const beside = starts.map((left) => rows.map((row) => row.slice(left, left + height)));
  const hasSpaceBefore = (at: number): boolean =>
    rows.every((row) => row[at].column - row[at - 1].column > row[at - 1].column - row[at - 2].column);
  const isFilledIn = (piece: Rows): boolean =>
    !alphabet.marksBlanks(piece.flat()) && piece.flat().every(({ text }) => text !== "");
  // Squares that touch are only a wide grid, unless one is filled in.
  const isSetApart = starts[1] > height || starts.slice(1).every(hasSpaceBefore) || beside.some(isFilledIn);
  return [stacked, isSetApart ? beside : [], rows.map((row) => [row])].filter((pieces) => pieces.length > 1);
}

/** Where each square starts, if squares with equal gaps between them fill the length. Odd squares need a gap. */
function squareStarts(length: number, side: number, isBetween: (index: number) => boolean): number[] {
  const indexes = Array.from({ length }, (_, index) => index);
  for (let step = side + (side % 2); side >= SHORTEST_SIDE && step <= side + WIDEST_GAP; step++)
    if ((length - side) % step === 0 && indexes.every((index) => index % step < side || isBetween(index)))
      return indexes.filter((index) => index % step === 0);
  return [];
}
