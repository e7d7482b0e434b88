import type { Constraint, Domains, Narrowing } from "@statespace/constraints";
import type { Line } from "./grid.ts";
import { narrowRemembering } from "./line-cache.ts";
import { EITHER, narrowAvoiding, type Options } from "./line-logic.ts";

/** A line with more blanks than this has so many ways to go that avoiding the finished lines hardly ever decides a cell. */
export const MOST_BLANKS_FOR_COPIES = 6;

function read(domains: Domains, { cells }: Line): Options {
  const options = new Uint8Array(cells.length);
  for (let at = 0; at < cells.length; at++) options[at] = domains.bits(cells[at]);
  return options;
}

function write(domains: Narrowing, { cells }: Line, options: Options): true {
  for (let at = 0; at < cells.length; at++)
    if (options[at] !== domains.bits(cells[at])) domains.fix(cells[at], options[at] >> 1);
  return true;
}

/** No three equal cells side by side, and as many 0s as 1s. Together the two rules decide more than each does alone. */
export function noTriplesAndBalanced({ cells }: Line): Constraint {
  return { variables: cells, idempotent: true, propagate: (domains) => narrowRemembering(domains, cells) };
}

/** The line is not the same as any parallel one. */
export function unlikeTheOthers(line: Line): Constraint {
  return {
    variables: line.cells,
    deferred: true,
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
    if (other !== line && couldBecome(domains, line, other)) taken.push(read(domains, other));
  if (taken.length === 0) return true;
  const options = read(domains, line);
  return narrowAvoiding(options, taken) && write(domains, line, options);
}
