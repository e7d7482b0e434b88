import { LONGEST_SIDE } from "../grid.ts";
import type { Alphabet } from "./alphabet.ts";
import { fitsHeader, type Layout } from "./layout.ts";
import type { Span } from "./source-lines.ts";
import { checkSize, GridFault, isEven, sizeText } from "./written-grid.ts";

const WIDEST_MARGIN = 8;

const isFilled = ({ text }: Span): boolean => text !== "";

/**
 * Removes the empty fields that are not cells: those left by a separator at the end of each line, and the empty rows
 * and columns around a grid in a spreadsheet.
 */
export function trimMargins(layout: Layout, alphabet: Alphabet): Layout {
  const { rows } = layout;
  if (layout.form !== "table" || rows.every((row) => row.every(isFilled))) return layout;
  if (!alphabet.marksBlanks(rows.flat())) return trimByShape(layout);
  const filled = rows.filter((row) => row.some(isFilled));
  const left = filled.reduce((least, row) => Math.min(least, row.findIndex(isFilled)), Number.POSITIVE_INFINITY);
  const trimmed = filled.map((row) => row.slice(left, row.findLastIndex(isFilled) + 1));
  const mixesBlanks = trimmed.some((row) => !row.every(isFilled));
  return mixesBlanks ? trimByShape(layout) : { ...layout, rows: trimmed };
}

/** Nearly every puzzle has even sides, and most are square. */
function likelihood(width: number, height: number): number {
  return (isEven({ width, height }) ? 2 : 0) + (width === height ? 1 : 0);
}

/** Where an empty field is a blank, only the grid's shape tells an empty row or column from a margin. */
function trimByShape(layout: Layout): Layout {
  const { rows, size } = layout;
  const [width, height] = [rows[0].length, rows.length];
  if (rows.some((row) => row.length !== width) || !rows.some((row) => row.some(isFilled))) return layout;
  if (Math.max(width, height) > 2 * LONGEST_SIDE) checkSize(width, height);
  if (size && fitsHeader(size, width, height)) return layout;

  const columnIsFilled = rows[0].map((_, column) => rows.some((row) => isFilled(row[column])));
  const keptColumns = waysToTrim(columnIsFilled, false);
  const keptRows = waysToTrim(
    rows.map((row) => row.some(isFilled)),
    true,
  );
  const rank = (across: number, down: number): number =>
    size ? Number(fitsHeader(size, across, down)) : likelihood(across, down);
  const trims = keptColumns.flatMap((columns) =>
    keptRows.map((kept) => ({ columns, kept, rank: rank(columns.length, kept.length) })),
  );
  const best = trims.reduce((most, trim) => Math.max(most, trim.rank), 0);
  if (rank(width, height) === best) return layout;

  const [{ columns, kept }, ...others] = trims.filter((trim) => trim.rank === best);
  const trimmedSize = sizeText(columns.length, kept.length);
  const isClear = others.length === 0 && (size || (likelihood(width, height) === 0 && columns.length === kept.length));
  if (!isClear)
    throw new GridFault(
      `It has ${sizeText(width, height)}, or ${trimmedSize} if some empty rows or columns are no part of the grid. ` +
        `Write _ in the blank cells${size ? "" : `, or the size (${width}x${height}) on a line above`}.`,
    );
  return {
    ...layout,
    rows: kept.map((row) => columns.map((column) => rows[row][column])),
    warning: size
      ? undefined
      : `Read as ${trimmedSize}, leaving out empty rows or columns. To keep them, write ${width}x${height} on a line above.`,
  };
}

/** The indexes that remain after each way to drop empty lines from the ends or, if `anywhere`, all of them. */
function waysToTrim(isUsed: readonly boolean[], anywhere: boolean): number[][] {
  const all = isUsed.map((_, index) => index);
  const [first, last] = [isUsed.indexOf(true), isUsed.lastIndexOf(true)];
  const ways: number[][] = [];
  for (let start = 0; start <= Math.min(first, WIDEST_MARGIN); start++)
    for (let end = all.length; end > Math.max(last, all.length - WIDEST_MARGIN - 1); end--)
      ways.push(all.slice(start, end));
  const used = all.filter((index) => isUsed[index]);
  if (anywhere && used.length <= last - first) ways.push(used);
  return ways;
}
