import { InputError } from "@statespace/puzzle-kit";
import { bareLine, isHeading, splitLines, wholeNumberIn } from "@statespace/puzzle-kit/reading";
import { countOf } from "@statespace/puzzle-kit/words";

export const MOST_CELLS = 25;
const LONGEST_TEXT = 10_000;

/** The tiles of the start and the goal, row by row. The blank is 0. */
export interface Board {
  width: number;
  height: number;
  tiles: Uint8Array;
  goal: Uint8Array;
}

export function readBoard(params: { tiles: string; width?: number; goal?: string }): Board {
  const start = readTiles(params.tiles, "tiles");
  const goal = params.goal === undefined ? undefined : readTiles(params.goal, "goal");
  const cells = start.tiles.length;
  if (goal && goal.tiles.length !== cells)
    throw new InputError(`goal has ${goal.tiles.length} cells, but tiles has ${cells}.`);
  const widths = new Set([params.width, start.width, goal?.width].filter((width) => width !== undefined));
  if (widths.size > 1) throw new InputError(`The board is given two widths: ${[...widths].join(" and ")}.`);
  const [width = Math.sqrt(cells)] = widths;
  if (!Number.isInteger(width))
    throw new InputError(`tiles: ${cells} cells don't make a square. Give the width, or put each row on its own line.`);
  if (cells % width !== 0 || cells === width || width === 1)
    throw new InputError(`tiles: ${cells} cells don't make two or more rows of ${width}, with two or more in each.`);
  return { width, height: cells / width, tiles: start.tiles, goal: goal?.tiles ?? start.tiles.map((_, cell) => cell) };
}

interface Row {
  line: number;
  cells: string[];
}

function readTiles(text: string, parameter: string): { tiles: Uint8Array; width: number | undefined } {
  const tooLarge = new InputError(`${parameter}: a board has at most ${MOST_CELLS} cells, as in 5x5.`);
  if (text.length > LONGEST_TEXT) throw tooLarge;
  const rows = withoutSizeLine(readRows(text));
  const count = rows.reduce((sum, row) => sum + row.cells.length, 0);
  if (count === 0) throw new InputError(`${parameter}: there is no board. Give one such as "1 2 0 3 4 5 6 7 8".`);
  if (count > MOST_CELLS) throw tooLarge;
  const fault = ({ line }: Row, cause: string): InputError =>
    new InputError(`${rows.length > 1 ? `${parameter}, line ${line}` : parameter}: ${cause}.`);
  const usual = rowOfUsualLength(rows);
  for (const row of rows) {
    const stray = row.cells.find((cell) => tileIn(cell) === undefined);
    if (stray !== undefined)
      throw fault(row, `"${stray.slice(0, 20)}" is not a tile. Use numbers, and 0 or _ for the blank`);
    if (row.cells.length !== usual.cells.length)
      throw fault(row, `it has ${countOf(row.cells.length, "cell")}, but line ${usual.line} has ${usual.cells.length}`);
  }
  if (!rows.some(({ cells }) => cells.some((cell) => tileIn(cell) === 0)))
    throw new InputError(`${parameter}: the board has no blank. Write 0 or _ where the gap is.`);
  const tiles: number[] = [];
  for (const row of rows)
    for (const cell of row.cells) {
      const tile = tileIn(cell) as number;
      if (tile >= count)
        throw fault(row, `there is no tile ${cell} on a board of ${count} cells. Its tiles are 1 to ${count - 1}`);
      if (tiles.includes(tile)) throw fault(row, `${tile === 0 ? "the blank" : `tile ${tile}`} appears twice`);
      tiles.push(tile);
    }
  const inRows = rows.length > 1 && rows.length < count;
  return { tiles: Uint8Array.from(tiles), width: inRows ? usual.cells.length : undefined };
}

function tileIn(cell: string): number | undefined {
  return /^([_.*xb-]|__|null|none)$/i.test(cell) ? 0 : wholeNumberIn(cell);
}

function rowOfUsualLength(rows: Row[]): Row {
  const alike = (row: Row): number => rows.filter(({ cells }) => cells.length === row.cells.length).length;
  return rows.reduce((usual, row) => (alike(row) > alike(usual) ? row : usual));
}

/** Course files often begin with the side, or both sides. Below a true first row, some tile is too high for that. */
function withoutSizeLine(rows: Row[]): Row[] {
  const [first, ...rest] = rows;
  if (rest.length < 2 || first.cells.length > 2) return rows;
  const [one = 0, other = one] = first.cells.map(wholeNumberIn);
  const cells = rest.flatMap((row) => row.cells);
  const fits = cells.length === one * other && (rest.length === one || rest.length === other);
  const isAlsoRow = first.cells.length === rest[0].cells.length;
  return fits && !(isAlsoRow && cells.some((cell) => (tileIn(cell) ?? 0) >= cells.length)) ? rest : rows;
}

function readRows(text: string): Row[] {
  const parts = splitLines(text)
    .flatMap((whole, index) =>
      bareLine(whole)
        .split(/\]\s*,?\s*\[|(?<!\bn)\//i)
        .map((part) => ({ line: index + 1, part, cells: splitCells(part) })),
    )
    // Empty lines and a table's rules have no digit.
    .filter(({ part }) => /\d/.test(part))
    .filter(({ cells }, _, all) => all.length === 1 || !isHeading(cells));
  const width = Math.max(...parts.map(({ cells }) => cells.length));
  const rows = parts.map(({ line, part, cells }) => ({ line, cells: withEmptyCell(part, width) ?? cells }));
  // A small board may be written with nothing between its digits.
  const isRunTogether =
    rows.every(({ cells }) => cells.length === 1) && rows.every(({ cells }) => /^[\d_.*x-]{2,}$/i.test(cells[0]));
  return isRunTogether ? rows.map(({ line, cells }) => ({ line, cells: [...cells[0]] })) : rows;
}

function splitCells(row: string): string[] {
  return row.split(/[\s,;|()[\]{}"']+/).filter(Boolean);
}

/** A table shows the blank as an empty cell, which leaves its row one short. */
function withEmptyCell(row: string, width: number): string[] | undefined {
  const cells = row
    .replace(/^\s*\|(.*)\|\s*$/, "$1")
    .split(/[,;|\t]/)
    .map(splitCells);
  return cells.length === width && cells.flat().length === width - 1 ? cells.map(([cell = "_"]) => cell) : undefined;
}
