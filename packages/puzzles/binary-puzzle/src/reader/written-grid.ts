import { countOf } from "@statespace/puzzle-kit/words";

export const BLANK = -1;
export const LONGEST_SIDE = 64;

export interface WrittenGrid {
  width: number;
  height: number;
  /** Row by row: 0, 1, or -1 for a blank. */
  cells: Int8Array;
  /** Set only by an Unruly id, which says whether equal lines are allowed. */
  allowRepeats?: boolean;
  /** What was taken for granted where the text could be read another way. The user should be told. */
  assumption?: string;
}

/** What is wrong with a grid's text. `readGrid` adds the name of the parameter. */
export class GridFault extends Error {
  readonly place: { line: number; column?: number } | undefined;

  constructor(message: string, place?: GridFault["place"]) {
    super(message);
    this.place = place;
  }
}

export function tooLarge(found: string): GridFault {
  return new GridFault(`It is too large: ${found}. A grid is at most ${LONGEST_SIDE}x${LONGEST_SIDE}.`);
}

export function sizeText(width: number, height: number): string {
  return `${countOf(height, "row")} of ${width}`;
}

export function checkSize(width: number, height: number): void {
  if (width > LONGEST_SIDE || height > LONGEST_SIDE) throw tooLarge(sizeText(width, height));
}

/** The side of the square with this many cells, if there is one. */
export function squareSide(cells: number): number | undefined {
  const side = Math.sqrt(cells);
  return side > 0 && Number.isInteger(side) ? side : undefined;
}
