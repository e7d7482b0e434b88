import type { HintStep } from "@statespace/puzzle-kit";
import type { Limits, Stopped } from "@statespace/search";
import { BLANK, cellsIn, type Grid, placeOf } from "../grid.ts";
import { latestProblemOf } from "../model.ts";
import type { Setting } from "../params.ts";
import { Solver } from "../solver.ts";
import { cellName, labelOf, nounOf } from "../words.ts";
import { type Advice, hintStep } from "./advice.ts";
import { cellsOf, chainText } from "./forcing-chain.ts";
import { markAttempt, mistakeAdvice } from "./mistakes.ts";
import { easiestSupposition } from "./suppose.ts";
import { explanationOf, nudgeOf } from "./wording.ts";
import { Worksheet } from "./worksheet.ts";

function rowAround(sheet: Worksheet, cell: number): { row: number; area: readonly number[] } {
  const { row } = placeOf(sheet.grid, cell);
  return { row, area: sheet.lines[row - 1].cells };
}

function byOneLine(sheet: Worksheet): Advice | undefined {
  const finding = sheet.easiest()?.finding;
  if (!finding) return undefined;
  const lines = [finding.line, ...(finding.technique === "copy" ? finding.finished : [])];
  return {
    ...finding,
    kind: "move",
    explanation: explanationOf(sheet.grid, finding),
    nudge: nudgeOf(sheet.grid, finding),
    area: cellsIn(lines),
  };
}

function bySupposing(sheet: Worksheet, solution: Grid): Advice | undefined {
  const supposition = easiestSupposition(sheet, solution.cells);
  if (!supposition) return undefined;
  const { cell, digit, chain } = supposition;
  const { grid } = sheet;
  const here = cellName(grid, cell);
  return {
    kind: "move",
    technique: "suppose",
    cell,
    digit,
    explanation: `Suppose ${here} were ${labelOf(grid, 1 - digit)}. ${chainText(grid, chain)} So ${here} must be ${labelOf(grid, digit)}.`,
    reasons: cellsOf(chain),
    nudge: `No single row or column gives a move now. Try each ${nounOf(grid)} in ${here}, and see where it leads.`,
    area: [cell],
  };
}

function bySearch(sheet: Worksheet, solution: Grid, solver: Solver): Advice | Stopped {
  const { grid } = sheet;
  const { solutions, stopped } = solver.find(grid, 2);
  if (stopped) return stopped;
  const isForced = solutions.length === 1;
  const cell = grid.cells.findIndex((digit, cell) =>
    isForced ? digit === BLANK : solutions[0].cells[cell] !== solutions[1].cells[cell],
  );
  const digit = solution.cells[cell];
  const here = cellName(grid, cell);
  const { row, area } = rowAround(sheet, cell);
  const move = { kind: "move", cell, digit, reasons: [], area } as const;
  return isForced
    ? {
        ...move,
        technique: "search",
        explanation: `None of the usual reasoning gives a move here. This one was found by search, trying the possibilities until only one was left: ${here} must be ${labelOf(grid, digit)}.`,
        nudge: `None of the usual reasoning gives a move here. A search found one in row ${row}.`,
      }
    : {
        ...move,
        technique: "choice",
        explanation: `The grid can be finished in more than one way, and ${here} is not forced: either ${nounOf(grid)} works. Try ${labelOf(grid, digit)}.`,
        nudge: `The grid can be finished in more than one way. There is a free choice in row ${row}.`,
      };
}

/** The player's mistakes, and then the easiest move each time until the grid is full. */
export function* hints({ clues, attempt }: Setting, limits: Limits): Iterable<HintStep | Stopped> {
  const solver = new Solver(limits);
  const { solutions, stopped } = solver.find(clues, 1, latestProblemOf(clues));
  if (stopped) yield stopped;
  if (solutions.length === 0) return;
  const marking = markAttempt(attempt, solutions[0], solver);
  if ("status" in marking) return yield marking;
  const { solution } = marking;
  const wrong = new Set(marking.wrong);
  const sheet = new Worksheet(attempt);
  while (wrong.size > 0 || sheet.grid.cells.includes(BLANK)) {
    const advice =
      wrong.size > 0
        ? mistakeAdvice(sheet.grid, clues, [...wrong], solver)
        : (byOneLine(sheet) ?? bySupposing(sheet, solution) ?? bySearch(sheet, solution, solver));
    if ("status" in advice) return yield advice;
    yield hintStep(advice, sheet.grid, clues);
    sheet.fill(advice.cell, advice.digit);
    wrong.delete(advice.cell);
  }
}
