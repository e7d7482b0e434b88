// Tells a matrix's titles and labels from its cells.
import { countOf } from "@statespace/puzzle-kit/words";
import { faultAt, faultIn, quote } from "../faults.ts";
import { areSerial } from "../names.ts";
import { isNumber } from "../numbers.ts";
import type { Row } from "../table/row.ts";
import { refuseLargeMatrix } from "./matrix-rows.ts";

/** The ways of leaving a cell without a number. */
export const NO_VALUE = /^(|[-\u2013\u2014.\u221e]|inf(inity)?|n\/?a|nan|none|null)$/i;

export interface Layout {
  /** Each has a cell for every column. */
  rows: { name: string; cells: string[]; line: number }[];
  columns: string[];
  /** The line of the labels along the top, or else of the first row. */
  firstLine: number;
  isLabelledTwice: boolean;
}

const MOST_TITLES = 10;

export function isCell(text: string): boolean {
  return isNumber(text) || NO_VALUE.test(text) || /^(true|false)$/i.test(text);
}

/** Whether a row begins with an empty corner, and the rows beneath it with its first two labels. */
export function looksLabelled(rows: readonly Row[]): boolean {
  return rows.some(
    ({ fields }, at) => fields[0] === "" && [1, 2].every((by) => fields[by] && fields[by] === rows[at + by]?.fields[0]),
  );
}

export function layOut(all: readonly Row[]): Layout {
  const start = all.slice(0, MOST_TITLES).findIndex((_, index) => !isTitle(all, index));
  if (start < 0)
    throw faultIn("graph", "There is no matrix in it. Write a row of numbers for each node, with 0 for no edge.");
  const [first, ...below] = all.slice(start);
  const top = topLabels(first, below);
  const body = top ? below : [first, ...below];
  const size = body.length;
  refuseLargeMatrix(size);
  const firsts = body.map(({ fields }) => fields[0]);
  const width = Math.max(...body.map((row) => filled(row).length));
  const hasSide = firsts.some((name) => !isCell(name))
    ? 2 * firsts.filter(isCell).length < size || width > size
    : top
      ? filled(first).length > size || width > size
      : width > size && areSerial(firsts);
  const skipped = hasSide ? 1 : 0;
  const columnCount = top?.length ?? width - skipped;
  if (columnCount !== size)
    throw faultAt(
      "graph",
      (top ? first : (body.find((row) => filled(row).length === width) as Row)).line,
      `A matrix is square, but this has ${countOf(size, "row")}, and ${countOf(columnCount, "column")} on this line.`,
    );

  const [names, columns] = nodeNames(hasSide ? firsts : undefined, top, size);
  // Where cells may be empty, only the separators show that none has been lost.
  const fullWidth = top && Math.max(...body.map(({ fields }) => fields.length));
  const known = new Set(columns);
  const rows = body.map((row, index) => {
    const { fields, line } = row;
    const [name, cells] = [names[index], fields.slice(skipped, skipped + size)];
    const count = filled(row).length - skipped;
    if (count > size || cells.length < size || (cells.includes("") && fields.length !== fullWidth))
      throw faultAt("graph", line, `This row of the matrix needs ${countOf(size, "number")}, with 0 for no edge.`);
    if (!name || !known.delete(name))
      throw faultAt("graph", line, `The row ${quote(name)} of the matrix has no column of its own with that label.`);
    return { name, cells, line };
  });
  // An empty corner with numbers beside and below it may as well be the first cell of an empty diagonal.
  if (top?.every(isNumber) && !areSerial(top) && rows.every(({ cells }, index) => cells[index] === ""))
    throw faultAt("graph", first.line, "These may be labels or costs. Write 0 in the empty cells of the diagonal.");
  return {
    rows,
    columns,
    firstLine: first.line,
    isLabelledTwice: hasSide && Boolean(top?.includes(firsts[0])),
  };
}

/** Without the empty fields at its end. */
function filled({ fields }: Row): string[] {
  return fields.slice(0, fields.findLastIndex(Boolean) + 1);
}

/** A title gives the size, or has words but not one for each row beneath it. A row with one slip in it is no title. */
function isTitle(rows: readonly Row[], index: number): boolean {
  const fields = rows[index].fields.filter(Boolean);
  const below = rows.length - index - 1;
  const words = fields.filter((field) => !isCell(field)).length;
  if (words === 0) return below > 1 && fields.length <= 2 && fields.every((field) => field === `${below}`);
  const next = rows[index + 1]?.fields.slice(1) ?? [];
  const areLabels =
    [below, below + 1].includes(fields.length) && next.length > 0 && 2 * next.filter(isCell).length >= next.length;
  return !areLabels && (words > 1 || fields.length < below);
}

/** The labels in the first row, if it has them, without the corner. */
function topLabels(first: Row, below: readonly Row[]): string[] | undefined {
  const fields = filled(first);
  if (below.length === 0) return undefined;
  const side = new Set(below.map((row) => row.fields[0]));
  const rest = fields.slice(1);
  const isCorner =
    fields[0] === "" || (!isCell(fields[0]) && !side.has(fields[0]) && rest.every((name) => side.has(name)));
  if (isCorner) return rest;
  const areNames = 2 * fields.filter(isCell).length < fields.length && fields.length > 1;
  if (areNames)
    return fields.length > below.length && below.every((row) => !isCell(row.fields[0])) && !side.has(fields[0])
      ? rest
      : fields;
  const areLabels =
    areSerial(fields) || (fields.every((name) => side.has(name)) && filled(below[0]).length > fields.length);
  return fields.length === below.length && areLabels ? fields : undefined;
}

/** The node of each row and of each column. Labels that a program made up give way to any others. */
function nodeNames(side: string[] | undefined, top: string[] | undefined, size: number): [string[], string[]] {
  if (side && top && !top.some((name) => side.includes(name))) {
    if (areSerial(top.map((name) => name.replace(/^[VX]/, "")))) return [side, side];
    if (areSerial(side)) return [top, top];
  }
  const names = side ?? top ?? Array.from({ length: size }, (_, index) => `${index}`);
  return [names, top ?? names];
}
