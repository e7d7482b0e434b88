import { countOf } from "@statespace/puzzle-kit/words";
import { type Labels, LONGEST_SIDE, type Size } from "../grid.ts";

export interface WrittenGrid {
  width: number;
  height: number;
  /** Row by row: 0, 1, or -1 for a blank. */
  cells: Int8Array;
  /** Set unless it is written in 0 and 1. */
  labels?: Labels;
  /** Set only by an Unruly id, which says whether equal lines are allowed. */
  allowRepeats?: boolean;
  /** What was left out or taken for granted, where the text could be read another way. */
  warning?: string;
}

/** What is wrong with a grid's text. `readGrid` adds the name of the parameter. */
export class GridFault extends Error {
  readonly place: { line: number; column?: number } | undefined;

  constructor(message: string, place?: GridFault["place"]) {
    super(message);
    this.place = place;
  }
}

/** What `read` gives, or the fault that stops it. */
export function orFault<Value>(read: () => Value): Value | GridFault {
  try {
    return read();
  } catch (error) {
    if (error instanceof GridFault) return error;
    throw error;
  }
}

export function tooLarge(found: string, ...advice: string[]): GridFault {
  return new GridFault(
    [`It is too large: ${found}. A grid is at most ${LONGEST_SIDE}x${LONGEST_SIDE}.`, ...advice].join(" "),
  );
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

export const isEven = ({ width, height }: Size): boolean => width % 2 === 0 && height % 2 === 0;
