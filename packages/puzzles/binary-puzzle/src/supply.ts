import type { Constraint } from "@statespace/constraints";
import type { Line } from "./grid.ts";
import { completions, EITHER, type Options } from "./line-logic.ts";

/** Lines longer than this come in more kinds than the largest grid has lines. */
const LONGEST_SCARCE_LINE = 8;

const legalByLength: Options[][] = [];

function legalLines(length: number): Options[] {
  legalByLength[length] ??= completions(new Uint8Array(length).fill(EITHER), Infinity);
  return legalByLength[length];
}

/** How many legal lines there are, if that is too few for these parallel lines all to differ. */
export function shortSupply(lines: readonly Line[]): number | undefined {
  const { length } = lines[0].cells;
  const supply = length > LONGEST_SCARCE_LINE ? Infinity : legalLines(length).length;
  return supply < lines.length ? supply : undefined;
}

export function enoughToGoRound(lines: readonly Line[]): Constraint {
  return { variables: [], propagate: () => shortSupply(lines) === undefined };
}
