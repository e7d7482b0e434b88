import type { Constraint } from "@statespace/constraints";
import { cellsIn, type Line } from "./grid.ts";
import { completions, EITHER, ONE, ZERO } from "./line-logic.ts";

/** Longer lines come in far more kinds than the largest grid has lines. */
const LONGEST_SCARCE_LINE = 10;

const patternsByLength: number[][] = [];

/** The legal lines of a length. In each, bit `i` is the digit of cell `i`. */
function patternsOf(length: number): number[] {
  patternsByLength[length] ??= completions(new Uint8Array(length).fill(EITHER), Infinity).map((line) =>
    line.reduce((pattern, option, at) => pattern | ((option >> 1) << at), 0),
  );
  return patternsByLength[length];
}

/** How many legal lines there are as long as these. */
export const supplyOf = (lines: readonly Line[]): number => patternsOf(lines[0].cells.length).length;

/** Whether these parallel lines are so short and so many that the legal ones could run out. */
export function isCrowded(lines: readonly Line[]): boolean {
  const { length } = lines[0].cells;
  return length <= LONGEST_SCARCE_LINE && lines.length > length && 3 * lines.length > supplyOf(lines);
}

/** Lines that have too few legal patterns between them for each to get its own. */
export interface Shortage {
  lines: Line[];
  patterns: number;
}

/** Gives each line a pattern that fits it, moving other lines along to make room. A search would try every order. */
export function findShortage(lines: readonly Line[], optionsAt: (cell: number) => number): Shortage | undefined {
  const patterns = patternsOf(lines[0].cells.length);
  if (patterns.length < lines.length) return { lines: [...lines], patterns: patterns.length };
  const cellsThatAre = (option: number): number[] =>
    lines.map(({ cells }) => cells.reduce((bits, cell, at) => bits | (Number(optionsAt(cell) === option) << at), 0));
  const [zeros, ones] = [cellsThatAre(ZERO), cellsThatAre(ONE)];
  const fits = (line: number, pattern: number): boolean => ((pattern & zeros[line]) | (~pattern & ones[line])) === 0;
  const owners = patterns.map(() => -1);
  const asked = new Set<number>();

  function place(line: number): boolean {
    asked.add(line);
    let slot = patterns.findIndex((pattern, at) => owners[at] < 0 && fits(line, pattern));
    if (slot < 0)
      slot = patterns.findIndex((pattern, at) => fits(line, pattern) && !asked.has(owners[at]) && place(owners[at]));
    if (slot >= 0) owners[slot] = line;
    return slot >= 0;
  }

  for (let line = 0; line < lines.length; line++) {
    asked.clear();
    if (!place(line)) return { lines: lines.filter((_, at) => asked.has(at)), patterns: asked.size - 1 };
  }
  return undefined;
}

export function enoughToGoRound(lines: readonly Line[]): Constraint {
  return {
    variables: cellsIn(lines),
    deferred: true,
    propagate: (domains) => findShortage(lines, (cell) => domains.bits(cell)) === undefined,
  };
}
