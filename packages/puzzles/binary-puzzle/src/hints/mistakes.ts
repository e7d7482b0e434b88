import type { Stopped } from "@statespace/search";
import { breaches, breachText } from "../broken-rules.ts";
import { BLANK, copyOf, type Grid, placeOf, rowsOf, withDigit } from "../grid.ts";
import type { Solver } from "../solver.ts";
import { cellName, labelOf } from "../words.ts";
import type { Advice } from "./advice.ts";
import { cellsOf, chainText, followToContradiction } from "./forcing-chain.ts";
import { Worksheet } from "./worksheet.ts";

/** How many of the wrong entries are tried for one that has a reason in words. */
const MOST_TRIED = 6;

export interface Marking {
  /** A solution that keeps as many of the entries as can be kept. */
  solution: Grid;
  /** The entries that it doesn't keep. */
  wrong: number[];
}

function disagreements(attempt: Grid, solution: Grid): number[] {
  return [...attempt.cells.keys()].filter((cell) => ![BLANK, solution.cells[cell]].includes(attempt.cells[cell]));
}

function without(attempt: Grid, cells: readonly number[]): Grid {
  const rest = copyOf(attempt);
  for (const cell of cells) rest.cells[cell] = BLANK;
  return rest;
}

/** Finds the wrong entries. An entry that differs from one solution may still be right for another. */
export function markAttempt(attempt: Grid, someSolution: Grid, solver: Solver): Marking | Stopped {
  const doubtful = disagreements(attempt, someSolution);
  if (doubtful.length === 0) return { solution: someSolution, wrong: [] };
  const whole = solver.find(attempt, 1);
  if (whole.stopped) return whole.stopped;
  if (whole.solutions.length > 0) return { solution: whole.solutions[0], wrong: [] };
  let solution = someSolution;
  let accepted = without(attempt, doubtful);
  for (const cell of doubtful) {
    const trial = withDigit(accepted, cell, attempt.cells[cell]);
    const { solutions, stopped } =
      solution.cells[cell] === attempt.cells[cell] ? { solutions: [solution] } : solver.find(trial, 1);
    if (stopped) return stopped;
    if (solutions.length > 0) [accepted, solution] = [trial, solutions[0]];
  }
  return { solution, wrong: disagreements(attempt, solution) };
}

interface Fault {
  cell: number;
  text: string;
  /** Those that the text speaks of. */
  cells: number[];
}

/**
 * A wrong entry, and why it can't stay. A chain of reasoning keeps clear of the lines that hold another wrong entry: it
 * would either rest on that entry, or treat as empty a cell that the player sees filled.
 */
function plainestFault(attempt: Grid, wrong: readonly number[]): Fault {
  const broken = breaches(attempt);
  for (const cell of wrong) {
    const breach = broken.find(({ cells }) => cells.includes(cell));
    if (breach) return { cell, text: breachText(attempt, breach), cells: breach.cells };
  }
  const sound = new Worksheet(without(attempt, wrong));
  for (const cell of wrong.slice(0, MOST_TRIED)) {
    const sheet = sound.avoiding(wrong.filter((other) => other !== cell));
    const chain = followToContradiction(sheet, sheet.fill(cell, attempt.cells[cell]));
    if (chain) return { cell, text: `Suppose it stayed. ${chainText(attempt, chain)}`, cells: cellsOf(chain) };
  }
  const text = "It breaks no rule yet, but a search found no way to finish the grid with it.";
  return { cell: wrong[0], text, cells: [] };
}

/** `wrong` are all the wrong entries that are still in the attempt. */
export function mistakeAdvice(attempt: Grid, clues: Grid, wrong: readonly number[], solver: Solver): Advice {
  const { cell, text, cells } = plainestFault(attempt, wrong);
  const entry = attempt.cells[cell];
  const { row } = placeOf(attempt, cell);
  const alone = solver.find(withDigit(clues, cell, entry), 1);
  const isWrongAlone = !alone.stopped && alone.solutions.length === 0;
  const verdict = isWrongAlone ? "is a mistake" : "does not go with your other entries";
  return {
    kind: "mistake",
    technique: "mistake",
    cell,
    digit: 1 - entry,
    explanation: `The ${labelOf(attempt, entry)} in ${cellName(attempt, cell)} ${verdict}. ${text} Change it to ${labelOf(attempt, 1 - entry)}.`,
    reasons: cells,
    nudge: `Check your entries in row ${row}: one of them ${verdict}.`,
    area: rowsOf(attempt)[row - 1].cells,
  };
}
