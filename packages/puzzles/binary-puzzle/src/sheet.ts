import type { Sheet, SheetCells } from "@statespace/puzzle-kit";
import { breaches, breachText } from "./broken-rules.ts";
import { BLANK, type Grid, gridText, placeOf, rowsOf } from "./grid.ts";
import { type Params, settingOf } from "./params.ts";
import { mayBeSeveral } from "./reader/find-puzzles.ts";
import { labelOf } from "./words.ts";

function gridOf(rows: SheetCells, given: Params): Grid {
  const cells = Int8Array.from(rows.flat(), (symbol) => (symbol === "" ? BLANK : Number(symbol)));
  return { ...settingOf(given).clues, width: rows[0].length, height: rows.length, cells };
}

const textOf = (grid: Grid): string => gridText(grid).replace(/[01]/g, (digit) => labelOf(grid, Number(digit)));

/**
 * The grid is written afresh, so a rule that came with its old form has to be stated, and its old blank dropped. So has
 * its size, if the rows alone could be taken for several puzzles. Naming a blank settles what a grid of only Xs, or only
 * 1s, is written in.
 */
function paramsOf(clues: Grid): Params {
  const size = mayBeSeveral(clues) ? `${clues.width}x${clues.height}\n` : "";
  const blank = clues.labels && (clues.labels[0] === "1" ? "0" : "_");
  return { grid: size + textOf(clues), allowRepeats: clues.allowRepeats, ...(blank && { blank }) };
}

export const sheet: Sheet<Params> = {
  symbols: ["0", "1"],
  labels: (given) => settingOf(given).clues.labels,
  clues(given) {
    const { clues } = settingOf(given);
    return rowsOf(clues).map((row) =>
      row.cells.map((cell) => (clues.cells[cell] === BLANK ? "" : String(clues.cells[cell]))),
    );
  },
  check(rows, given) {
    const grid = gridOf(rows, given);
    return breaches(grid).map((breach) => ({
      message: breachText(grid, breach),
      cells: breach.cells.map((cell) => placeOf(grid, cell)),
    }));
  },
  withClues: (rows, given) => paramsOf(gridOf(rows, given)),
  withAttempt: (rows, given) => ({ ...paramsOf(settingOf(given).clues), attempt: textOf(gridOf(rows, given)) }),
};
