import type { Constraint } from "@statespace/constraints";
import { cellsIn, type Line, shareOf } from "./grid.ts";
import { ONE, ZERO } from "./line-logic.ts";

/** The rows hold more of a digit than the columns have room for. */
export interface Excess {
  digit: number;
  atLeast: number;
  room: number;
}

/**
 * Rows and columns count the same cells, so their totals must agree. That is no news when both sides are even. But a
 * line of odd length may lean either way, and too many may lean the same way.
 */
export function findExcess(
  rows: readonly Line[],
  columns: readonly Line[],
  optionsAt: (cell: number) => number,
): Excess | undefined {
  const [inRows, inColumns] = [leastHeld(rows, optionsAt), leastHeld(columns, optionsAt)];
  for (const digit of [0, 1]) {
    const room = rows.length * columns.length - inColumns[1 - digit];
    if (inRows[digit] > room) return { digit, atLeast: inRows[digit], room };
  }
  return undefined;
}

/** The fewest 0s, and the fewest 1s, that these lines can end up with between them. */
function leastHeld(lines: readonly Line[], optionsAt: (cell: number) => number): [number, number] {
  const least: [number, number] = [0, 0];
  for (const line of lines) {
    const counts = [0, 0, 0, 0];
    for (const cell of line.cells) counts[optionsAt(cell)]++;
    const lesserShare = line.cells.length - shareOf(line);
    least[0] += Math.max(lesserShare, counts[ZERO]);
    least[1] += Math.max(lesserShare, counts[ONE]);
  }
  return least;
}

export function totalsAgree(rows: readonly Line[], columns: readonly Line[]): Constraint {
  return {
    variables: cellsIn(rows),
    deferred: true,
    propagate: (domains) => findExcess(rows, columns, (cell) => domains.bits(cell)) === undefined,
  };
}
