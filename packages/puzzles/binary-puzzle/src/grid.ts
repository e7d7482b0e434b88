export const BLANK = -1;
export const LONGEST_SIDE = 64;

/** How 0 and 1 are written. */
export type Labels = readonly [zero: string, one: string];

/** A grid and the rules that it is played by. Cells are numbered row by row, from 0. */
export interface Grid {
  width: number;
  height: number;
  /** 0, 1 or `BLANK`. */
  cells: Int8Array;
  allowRepeats: boolean;
  /** Set if its owner wrote it in other symbols than 0 and 1. Whatever is said about it uses them. */
  labels?: Labels;
}

export interface Line {
  kind: "row" | "column";
  /** Counted from 1. */
  number: number;
  cells: readonly number[];
  /** The lines of its kind, itself among them. */
  parallel: readonly Line[];
}

export type Size = Pick<Grid, "width" | "height">;

function parallelLines(kind: Line["kind"], count: number, length: number, apart: number, step: number): Line[] {
  const parallel: Line[] = [];
  for (let index = 0; index < count; index++) {
    const cells: number[] = [];
    for (let at = 0; at < length; at++) cells.push(index * apart + at * step);
    parallel.push({ kind, number: index + 1, cells, parallel });
  }
  return parallel;
}

export const rowsOf = ({ width, height }: Size): Line[] => parallelLines("row", height, width, width, 1);
export const columnsOf = ({ width, height }: Size): Line[] => parallelLines("column", width, height, 1, width);
/** The rows, then the columns. */
export const linesOf = (size: Size): Line[] => [...rowsOf(size), ...columnsOf(size)];

// `flatMap` would take as long as solving a small puzzle does.
export const cellsIn = (lines: readonly Line[]): number[] =>
  ([] as number[]).concat(...lines.map((line) => line.cells));

/** The most of one digit that a line may hold: half, or just over half if its length is odd. */
export const shareOf = (line: Line): number => (line.cells.length + 1) >> 1;

/** The cells of a line that hold a digit, or are blank. */
export const holding = ({ cells }: Grid, line: Line, digit: number): number[] =>
  line.cells.filter((cell) => cells[cell] === digit);

/** How many those are. */
export function countIn({ cells }: Grid, line: Line, digit: number): number {
  let count = 0;
  for (let at = 0; at < line.cells.length; at++) count += Number(cells[line.cells[at]] === digit);
  return count;
}

export const isFinished = ({ cells }: Grid, line: Line): boolean => line.cells.every((cell) => cells[cell] !== BLANK);

/** Whether `other` has each digit that `line` has, in the same place. */
export function agrees({ cells }: Grid, line: Line, other: Line): boolean {
  for (let at = 0; at < line.cells.length; at++) {
    const digit = cells[line.cells[at]];
    if (digit !== BLANK && digit !== cells[other.cells[at]]) return false;
  }
  return true;
}

/** Counted from 1. */
export function placeOf({ width }: Size, cell: number): { row: number; column: number } {
  return { row: Math.floor(cell / width) + 1, column: (cell % width) + 1 };
}

/** Field by field, as a spread would give V8 another shape of grid to compile each function for. */
export function withCells({ width, height, allowRepeats, labels }: Grid, cells: Int8Array): Grid {
  return { width, height, cells, allowRepeats, labels };
}

export const copyOf = (grid: Grid): Grid => withCells(grid, grid.cells.slice());

export function withDigit(grid: Grid, cell: number, digit: number): Grid {
  const changed = copyOf(grid);
  changed.cells[cell] = digit;
  return changed;
}

const BLANK_CODE = "_".charCodeAt(0);
const ZERO_CODE = "0".charCodeAt(0);

export function gridText({ width, cells }: Grid, betweenRows = "\n"): string {
  const rows: string[] = [];
  for (let start = 0; start < cells.length; start += width) {
    const codes: number[] = [];
    for (let cell = start; cell < start + width; cell++)
      codes.push(cells[cell] === BLANK ? BLANK_CODE : ZERO_CODE + cells[cell]);
    rows.push(String.fromCharCode(...codes));
  }
  return rows.join(betweenRows);
}
