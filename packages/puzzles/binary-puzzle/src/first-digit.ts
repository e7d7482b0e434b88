import type { Domains } from "@statespace/constraints";
import type { Size } from "./grid.ts";
import { ONE, ZERO } from "./line-logic.ts";

function scatter(cell: number, variety: number): number {
  const mixed = Math.imul(cell + 1, 0x9e3779b1) ^ variety;
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 31;
}

export function firstDigit({ width, height }: Size, variety: number): (domains: Domains, cell: number) => number {
  return (domains, cell) => {
    const surplus = (start: number, step: number, count: number): number => {
      let total = 0;
      for (let at = 0; at < count; at++) {
        const bits = domains.bits(start + at * step);
        total += bits === ONE ? 1 : bits === ZERO ? -1 : 0;
      }
      return total;
    };
    const column = cell % width;
    const ones = surplus(cell - column, 1, width) + surplus(column, width, height);
    return ones === 0 ? scatter(cell, variety) : ones > 0 ? 0 : 1;
  };
}
