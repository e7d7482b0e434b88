import type { Span } from "./source-lines.ts";

/** A size written above the grid. People write the two sides in either order. */
export interface SizeHeader {
  sides: [number, number];
  place: Span;
}

/** A grid's cells as they were laid out, before their number and their symbols are checked. */
export interface Layout {
  /** Only a table may have margins. In a frame every cell counts, even an empty one. */
  form: "table" | "frame" | "list" | "id";
  rows: Span[][];
  size?: SizeHeader;
  /** A lone row is really one row, and not the whole grid on one line. */
  isNested?: boolean;
  allowRepeats?: boolean;
  warning?: string;
}

export function fitsHeader({ sides }: SizeHeader, width: number, height: number): boolean {
  return (sides[0] === width && sides[1] === height) || (sides[0] === height && sides[1] === width);
}

/** No rows are set further apart than the others. */
export function isEvenlySpaced({ rows }: Layout): boolean {
  return new Set(rows.slice(1).map((row, above) => row[0].line - rows[above][0].line)).size <= 1;
}
