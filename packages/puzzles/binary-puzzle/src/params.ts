import { InputError } from "@statespace/puzzle-kit";
import { onceEach } from "@statespace/puzzle-kit/reading";
import { sentences } from "@statespace/puzzle-kit/words";
import * as z from "zod";
import { BLANK, type Grid, withCells } from "./grid.ts";
import { readGrid } from "./reader/read-grid.ts";
import type { WrittenGrid } from "./reader/written-grid.ts";
import { cellName, labelOf } from "./words.ts";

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
  /** What the reader left out or took for granted. */
  warning?: string;
}

export const settingOf = /* @__PURE__ */ onceEach((given: Params): Setting => {
  const { width, height, cells, allowRepeats, labels, warning } = readGrid(given.grid, { blank: given.blank });
  const clues = { width, height, cells, allowRepeats: given.allowRepeats || allowRepeats === true, labels };
  if (given.attempt === undefined) return { clues, attempt: clues, warning };
  const attempt = readGrid(given.attempt, { blank: given.blank, parameter: "attempt", size: clues });
  return {
    clues,
    attempt: withClues(attempt, clues),
    warning: sentences(warning, attempt.warning && `About the attempt: ${attempt.warning}`),
  };
});

/** An attempt may leave the clues out, but may not change them. */
function withClues({ width, height, cells }: WrittenGrid, clues: Grid): Grid {
  const refusal = (message: string): InputError => new InputError(message, { code: "invalid", parameter: "attempt" });
  if (width !== clues.width || height !== clues.height)
    throw refusal(
      `The attempt is ${width} cells wide and ${height} high, but the puzzle is ${clues.width} wide and ${clues.height} high.`,
    );
  for (const [cell, clue] of clues.cells.entries()) {
    if (clue === BLANK) continue;
    if (cells[cell] === 1 - clue)
      throw refusal(
        `The attempt has ${labelOf(clues, cells[cell])} in ${cellName(clues, cell)}, where the puzzle gives ${labelOf(clues, clue)}. A clue can't be changed.`,
      );
    cells[cell] = clue;
  }
  return withCells(clues, cells);
}
