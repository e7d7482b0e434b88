import { InputError } from "@statespace/puzzle-kit";
import { onceEach } from "@statespace/puzzle-kit/reading";
import * as z from "zod";
import { BLANK, type Grid } from "./grid.ts";
import type { BinaryProblem } from "./model.ts";
import { readGrid } from "./reader/read-grid.ts";
import { cellName } from "./words.ts";

export const params = z.object({
  grid: z.string().describe("the puzzle, a row to a line, with _ for each empty cell"),
  allowRepeats: z.boolean().default(false).describe("let two rows, or two columns, be the same"),
  blank: z
    .string()
    .meta({ literal: true })
    .optional()
    .describe("the symbol for an empty cell, where the grid could be read in two ways"),
  attempt: z.string().optional().describe("for a hint: the grid as you have filled it in so far"),
});

export type Params = z.output<typeof params>;

/** What the parameters stand for. */
export interface Setting {
  clues: Grid;
  /** The clues and the player's entries. */
  attempt: Grid;
  /** What the reader took for granted, which the user should be told. */
  assumption?: string;
  /** The latest problem made of the clues. It remembers its choices, so a second search of it is quicker. */
  problem?: BinaryProblem;
}

export const settingOf = /* @__PURE__ */ onceEach((given: Params): Setting => {
  const { width, height, cells, allowRepeats, assumption } = readGrid(given.grid, { blank: given.blank });
  const clues = { width, height, cells, allowRepeats: given.allowRepeats || allowRepeats === true };
  const attempt = given.attempt === undefined ? clues : readAttempt(given.attempt, given.blank, clues);
  return { clues, attempt, assumption };
});

/** An attempt may leave the clues out, but may not change them. */
function readAttempt(text: string, blank: string | undefined, clues: Grid): Grid {
  const { width, height, cells } = readGrid(text, { blank, name: "attempt" });
  if (width !== clues.width || height !== clues.height)
    throw new InputError(
      `The attempt is ${width} cells wide and ${height} high, but the puzzle is ${clues.width} wide and ${clues.height} high.`,
    );
  for (const [cell, clue] of clues.cells.entries()) {
    if (clue === BLANK) continue;
    if (cells[cell] === 1 - clue)
      throw new InputError(
        `The attempt has ${cells[cell]} in ${cellName(clues, cell)}, where the puzzle gives ${clue}. A clue can't be changed.`,
      );
    cells[cell] = clue;
  }
  return { ...clues, cells };
}
