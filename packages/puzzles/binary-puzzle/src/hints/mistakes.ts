import type { Stopped } from "@statespace/search";
import { breaches, breachText } from "../broken-rules.ts";
import { BLANK, copyOf, type Grid, placeOf, rowsOf, withDigit } from "../grid.ts";
import type { Solver } from "../solver.ts";
import { cellName } from "../words.ts";
import type { Advice } from "./advice.ts";
import { cellsOf, chainText, followToContradiction } from "./forcing-chain.ts";
import { Worksheet } from "./worksheet.ts";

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
  // Those that can be seen to break a rule come first.
  const seen = new Set(breaches(attempt).flatMap((breach) => breach.cells));
  const wrong = disagreements(attempt, solution).sort((a, b) => Number(seen.has(b)) - Number(seen.has(a)));
  return { solution, wrong };
}

/** Why an entry can't stay, by the right entries alone if the grid shows no broken rule. */
function whyWrong(attempt: Grid, cell: number, wrong: readonly number[]): { text: string; cells: number[] } {
  const breach = breaches(attempt).find(({ cells }) => cells.includes(cell));
  if (breach) return { text: breachText(breach), cells: breach.cells };
  const sheet = new Worksheet(without(attempt, wrong));
  const chain = followToContradiction(sheet, sheet.fill(cell, attempt.cells[cell]));
  if (!chain)
    return { text: "It breaks no rule yet, but a search found no way to finish the grid with it.", cells: [] };
  return { text: `Suppose it stayed. ${chainText(attempt, chain)}`, cells: cellsOf(chain) };
}

/** `wrong` are all the wrong entries that are still in the attempt. */
export function mistakeAdvice(attempt: Grid, clues: Grid, wrong: readonly number[], solver: Solver): Advice {
  const [cell] = wrong;
  const entry = attempt.cells[cell];
  const { row } = placeOf(attempt, cell);
  const { text, cells } = whyWrong(attempt, cell, wrong);
  const alone = solver.find(withDigit(clues, cell, entry), 1);
  const isWrongAlone = !alone.stopped && alone.solutions.length === 0;
  const verdict = isWrongAlone ? "is a mistake" : "does not go with your other entries";
  return {
    kind: "mistake",
    technique: "mistake",
    cell,
    digit: 1 - entry,
    explanation: `The ${entry} in ${cellName(attempt, cell)} ${verdict}. ${text} Change it to ${1 - entry}.`,
    reasons: cells,
    nudge: `Check your entries in row ${row}: one of them ${verdict}.`,
    area: rowsOf(attempt)[row - 1].cells,
  };
}
