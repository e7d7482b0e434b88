import type { LabellingOptions } from "@statespace/constraints";
import { cellsIn, columnsOf, type Size } from "./grid.ts";
import { ONE, ZERO } from "./line-logic.ts";

/** How an open grid's free choices fall. */
export interface Luck {
  seed: number;
  /** How far ahead on one digit a long line may get before it is steered back. With 0, short lines come in opposite pairs. */
  slack: number;
}

/** A 0 or a 1 that looks random, so that lines come out unlike each other. */
function scatter(cell: number, seed: number): number {
  const mixed = Math.imul(cell + 1, 0x9e3779b1) ^ seed;
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 31;
}

/**
 * How to fill an open grid: one short line after another, giving each cell the digit that its long line is behind on.
 * The long lines all end together, so any debts that they ran up would fall due at once, too late to mend.
 */
export function fillingOrder(size: Size, { seed, slack }: Luck = { seed: 0, slack: 0 }): LabellingOptions {
  const { width, height } = size;
  const isWide = width > height;
  return {
    order: isWide ? cellsIn(columnsOf(size)) : undefined,
    firstValue(domains, cell) {
      const column = cell % width;
      const [start, step, length] = isWide ? [cell - column, 1, width] : [column, width, height];
      let surplus = 0;
      for (let at = 0; at < length; at++) {
        const options = domains.bits(start + at * step);
        surplus += options === ONE ? 1 : options === ZERO ? -1 : 0;
      }
      return Math.abs(surplus) <= slack ? scatter(cell, seed) : Number(surplus < 0);
    },
  };
}
