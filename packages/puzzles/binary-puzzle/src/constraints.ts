import type { Constraint, Domains, Narrowing } from "@statespace/constraints";
import type { Line } from "./grid.ts";
import { EITHER, narrow, narrowAvoiding, type Options } from "./line-logic.ts";

/** A line with more blanks than this has so many ways to go that avoiding the finished lines hardly ever decides a cell. */
export const MOST_BLANKS_FOR_COPIES = 6;

const scratchByLength: Options[] = [];

function read(domains: Domains, { cells }: Line, options: Options): Options {
  for (let at = 0; at < cells.length; at++) options[at] = domains.bits(cells[at]);
  return options;
}

function write(domains: Narrowing, { cells }: Line, options: Options): true {
  for (let at = 0; at < cells.length; at++)
    if (options[at] !== domains.bits(cells[at])) domains.fix(cells[at], options[at] >> 1);
  return true;
}

function scratchFor({ cells }: Line): Options {
  scratchByLength[cells.length] ??= new Uint8Array(cells.length);
  return scratchByLength[cells.length];
}

/** No three equal cells side by side, and as many 0s as 1s. Together the two rules decide more than each does alone. */
export function noTriplesAndBalanced(line: Line): Constraint {
  const options = scratchFor(line);
  return {
    variables: line.cells,
    idempotent: true,
    propagate: (domains) => narrow(read(domains, line, options)) && write(domains, line, options),
  };
}

/** The line is not the same as any parallel one. */
export function unlikeTheOthers(line: Line): Constraint {
  return {
    variables: line.cells,
    propagate(domains) {
      const blanks = countBlanks(domains, line);
      if (blanks > MOST_BLANKS_FOR_COPIES) return true;
      if (blanks > 0) return avoidCopies(domains, line);
      for (const other of line.parallel) {
        if (other === line || !couldBecome(domains, other, line)) continue;
        if (countBlanks(domains, other) <= MOST_BLANKS_FOR_COPIES && !avoidCopies(domains, other)) return false;
      }
      return true;
    },
  };
}

/** Stops counting once there are too many for the rule on copies. */
function countBlanks(domains: Domains, { cells }: Line): number {
  let blanks = 0;
  for (let at = 0; at < cells.length && blanks <= MOST_BLANKS_FOR_COPIES; at++)
    if (domains.bits(cells[at]) === EITHER) blanks++;
  return blanks;
}

/** Whether `model` is finished, and agrees with all that `line` has so far. */
function couldBecome(domains: Domains, line: Line, model: Line): boolean {
  for (let at = 0; at < line.cells.length; at++) {
    const wanted = domains.bits(model.cells[at]);
    if (wanted === EITHER || (wanted & domains.bits(line.cells[at])) === 0) return false;
  }
  return true;
}

function avoidCopies(domains: Narrowing, line: Line): boolean {
  const taken: Options[] = [];
  for (const other of line.parallel)
    if (other !== line && couldBecome(domains, line, other))
      taken.push(read(domains, other, new Uint8Array(line.cells.length)));
  if (taken.length === 0) return true;
  const options = read(domains, line, scratchFor(line));
  return narrowAvoiding(options, taken) && write(domains, line, options);
}
