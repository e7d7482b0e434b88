import type { Sheet, SheetCells } from "@statespace/puzzle-kit";
import { breaches, breachText } from "./broken-rules.ts";
import { BLANK, type Grid, gridText, placeOf, rowsOf } from "./grid.ts";
import { type Params, settingOf } from "./params.ts";
import { mayBeSeveral } from "./reader/find-puzzles.ts";
import { symbolOf } from "./scene.ts";

function gridOf(rows: SheetCells, given: Params): Grid {
  const cells = Int8Array.from(rows.flat(), (symbol) => (symbol === "" ? BLANK : Number(symbol)));
  return { width: rows[0].length, height: rows.length, cells, allowRepeats: settingOf(given).clues.allowRepeats };
}

/**
 * The grid is written afresh, so a rule that came with its old form has to be stated, and its old blank dropped. So has
 * its size, if the rows alone could be taken for several puzzles.
 */
function paramsOf(clues: Grid): Params {
  const size = mayBeSeveral(clues) ? `${clues.width}x${clues.height}\n` : "";
  return { grid: size + gridText(clues), allowRepeats: clues.allowRepeats };
}

export const sheet: Sheet<Params> = {
  symbols: ["0", "1"],
  clues(given) {
    const { clues } = settingOf(given);
    return rowsOf(clues).map((row) => row.cells.map((cell) => symbolOf(clues.cells[cell])));
  },
  check(rows, given) {
    const grid = gridOf(rows, given);
    return breaches(grid).map((breach) => ({
      message: breachText(breach),
      cells: breach.cells.map((cell) => placeOf(grid, cell)),
    }));
  },
  withClues: (rows, given) => paramsOf(gridOf(rows, given)),
  withAttempt: (rows, given) => ({ ...paramsOf(settingOf(given).clues), attempt: gridText(gridOf(rows, given)) }),
};
