// From rows to the tiles of one board. Each row is a row of it, or its size, or the cause of a refusal.
import { quoted, type Remarks, wholeNumberIn } from "@statespace/puzzle-kit/reading";
import { countOf, shortened } from "@statespace/puzzle-kit/words";
import { LONGEST_SIDE } from "../board.ts";
import { isBlank, isFullSet, tileIn } from "./cells.ts";
import type { Passage, Row } from "./rows.ts";

export const TOO_LARGE = `a board has at most ${LONGEST_SIDE} rows and ${LONGEST_SIDE} columns.`;
const WRITE_BLANK = "Write 0 or _ where the gap is.";

/** One board as it was written. */
export interface Layout {
  line: number;
  tiles: Uint8Array;
  /** A single row or column doesn't show it. */
  width?: number;
  /** The one or two numbers on a line above the board. */
  size?: Passage & { numbers: number[] };
  titles: Passage[];
  wordsWithin: Passage[];
}

export function readLayout(written: Row[], remarks: Remarks): Layout {
  const { size, body } = splitOffSize(written);
  const rows = body.length === 1 ? [withoutNumber(body[0], remarks)] : body;
  const count = rows.flatMap(({ cells }) => cells).length;
  if (count > LONGEST_SIDE ** 2) throw remarks.refusal(TOO_LARGE);
  checkRows(rows, remarks);
  return {
    line: written[0].line,
    tiles: tilesOf(rows, count, remarks),
    width: rows.length > 1 && rows.length < count ? rows[0].cells.length : undefined,
    size,
    titles: written.slice(0, size ? 2 : 1).flatMap(({ wordsAbove }) => wordsAbove),
    wordsWithin: rows.slice(1).flatMap(({ wordsAbove }) => wordsAbove),
  };
}

export function isWholeBoard(rows: Row[]): boolean {
  return isFullSet(splitOffSize(rows).body.flatMap(({ cells }) => cells));
}

/** One number may be the side, the cells, or the tiles, as in "the 15-puzzle". Two are the sides, in either order. */
export function isSizeOf([one, other]: number[], cells: number): boolean {
  return other === undefined ? [one * one, one, one + 1].includes(cells) : one * other === cells;
}

/** Course files often begin with a size. A true first row is never taken for one, as it completes the set of tiles. */
function splitOffSize(rows: Row[]): { size?: Layout["size"]; body: Row[] } {
  const [first, ...rest] = rows;
  const crossed = /^(\d+) ?[x×] ?(\d+)$/i.exec(first.text.replace(/[,;"]/g, " ").trim());
  const numbers = (crossed?.slice(1) ?? first.cells).map(wholeNumberIn);
  if (rest.length === 0 || numbers.length > 2 || !numbers.every((number) => number !== undefined))
    return { body: rows };
  const { length } = rowOfUsualLength(rest).cells;
  const couldBeRow = first.cells.length === length;
  if (couldBeRow && isFullSet(rows.flatMap(({ cells }) => cells))) return { body: rows };
  const isSize = isSizeOf(numbers, rest.length * length) || (!couldBeRow && first.cells.length !== 2);
  return isSize ? { size: { ...first, numbers }, body: rest } : { body: rows };
}

/** Korf's table gives each board a number, and then its 16 cells. */
function withoutNumber(row: Row, remarks: Remarks): Row {
  const [first, ...cells] = row.cells;
  const side = Math.sqrt(cells.length);
  // Ten cells may be a whole 2x5 board, but seventeen are no rectangle.
  const isRectangle = isFullSet(row.cells) && cells.some((_, at) => at > 1 && row.cells.length % at === 0);
  if (!/^\d+[.:]?$/.test(first) || side < 3 || !Number.isInteger(side) || !isFullSet(cells) || isRectangle) return row;
  remarks.warn(
    `the last ${cells.length} of these ${row.cells.length} numbers make a board, so the first, ${quoted(first)}, is passed over as its id or size.`,
    row.line,
  );
  return { ...row, cells };
}

function rowOfUsualLength(rows: Row[]): Row {
  const counts = new Map<number, number>();
  for (const { cells } of rows) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  const most = Math.max(...counts.values());
  return rows.find(({ cells }) => counts.get(cells.length) === most) as Row;
}

function checkRows(rows: Row[], remarks: Remarks): void {
  const usual = rowOfUsualLength(rows);
  const hasBlank = rows.some(({ cells }) => cells.some(isBlank));
  for (const { line, cells } of rows) {
    const stray = cells.find((cell) => tileIn(cell) === undefined);
    if (stray !== undefined)
      throw remarks.refusal(`${quoted(stray)} is not a tile. Use numbers, and 0 or _ for the blank.`, line);
    if (cells.length === usual.cells.length) continue;
    const [it, other] = line === usual.line ? ["one row", "another"] : ["it", `line ${usual.line}`];
    const cause = `${it} has ${countOf(cells.length, "cell")}, but ${other} has ${usual.cells.length}.`;
    throw remarks.refusal(hasBlank ? cause : `${cause} ${WRITE_BLANK}`, line);
  }
  if (!hasBlank) throw remarks.refusal(`the board has no blank. ${WRITE_BLANK}`);
}

function tilesOf(rows: Row[], count: number, remarks: Remarks): Uint8Array {
  const tiles: number[] = [];
  for (const { line, cells } of rows)
    for (const cell of cells) {
      const tile = tileIn(cell) as number;
      if (tile >= count)
        throw remarks.refusal(
          `there is no tile ${shortened(cell, 20)} on a board of ${countOf(count, "cell")}. Its tiles are 1 to ${count - 1}.`,
          line,
        );
      if (tiles.includes(tile))
        throw remarks.refusal(
          `${tile === 0 ? "the blank" : `tile ${tile}`} appears twice.${rows.length === 1 ? miscount(count) : ""}`,
          line,
        );
      tiles.push(tile);
    }
  return Uint8Array.from(tiles);
}

/** On one line, a number too many is hard to see, and shows only as a tile that is repeated. */
function miscount(count: number): string {
  const side = Math.floor(Math.sqrt(count));
  return side < 2 || side * side === count
    ? ""
    : ` There are ${count} cells, and a ${side}x${side} board has ${side * side}.`;
}
