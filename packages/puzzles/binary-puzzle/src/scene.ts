import type { GridCell, GridScene } from "@statespace/puzzle-kit";
import { BLANK, type Grid, rowsOf } from "./grid.ts";
import { labelOf } from "./words.ts";

/** Cells by their mark. Where a cell has several, the last listed shows. */
export type Marks = Partial<Record<NonNullable<GridCell["mark"]>, readonly number[]>>;

export function gridScene(grid: Grid, clues: Grid, marks: Marks = {}): GridScene {
  const drawn = Array.from(grid.cells, (digit, cell): GridCell => {
    const text = digit === BLANK ? "" : labelOf(grid, digit);
    return clues.cells[cell] === BLANK ? { text } : { text, look: "given" };
  });
  for (const [mark, cells] of Object.entries(marks))
    for (const cell of cells) drawn[cell].mark = mark as GridCell["mark"];
  return { kind: "grid", rows: rowsOf(grid).map((row) => row.cells.map((cell) => drawn[cell])) };
}
