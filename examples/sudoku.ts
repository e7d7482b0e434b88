// A constraint model with clues: 81 variables, and one rule for each row, column and box.
import { definePuzzle, InputError, z } from "statespace";
import { allDifferent, type Domains, Model } from "statespace/constraints";

const nine = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const third = (index: number): number => Math.floor(index / 3);
const rows = nine.map((row) => nine.map((column) => 9 * row + column));
const columns = nine.map((column) => nine.map((row) => 9 * row + column));
const boxes = nine.map((box) => nine.map((at) => rows[3 * third(box) + third(at)][3 * (box % 3) + (at % 3)]));

/** The 81 clues, with 0 for a blank. */
function readClues(grid: string): number[] {
  const symbols = grid.replace(/[\s,|+-]/g, "");
  const stray = symbols.match(/[^0-9._]/u);
  if (stray)
    throw new InputError(`grid: Cell ${Number(stray.index) + 1} is "${stray[0]}". Use 1 to 9, or . for a blank.`);
  if (symbols.length !== 81) throw new InputError(`grid: It has ${symbols.length} cells, but a Sudoku has 81.`);
  return [...symbols].map((symbol) => Number(symbol) || 0);
}

const rowTexts = (board: Domains): string[] => rows.map((row) => row.map((cell) => board.value(cell) ?? ".").join(""));

const sample = "..8..43.1 15.7...8. ..216.... .....2.53 4...3...8 .8....1.. ...6....7 ......9.. 5.4....3.";

export default definePuzzle({
  id: "sudoku",
  title: "Sudoku",
  rules: "Fill in the grid so that each row, each column and each box of nine has the digits 1 to 9.",
  params: z.object({ grid: z.string().default(sample).describe("the 81 cells, row by row, with . for a blank") }),
  algorithm: "dfs",
  problem({ grid }) {
    const model = new Model();
    // Variables are numbered from 0 as they are declared, so a cell's variable is the cell's number.
    for (const clue of readClues(grid)) model.variable(clue || 1, clue || 9);
    for (const group of [...rows, ...columns, ...boxes]) model.add(allDifferent(group));
    return model.problem({ name: (cell) => `row ${Math.floor(cell / 9) + 1}, column ${(cell % 9) + 1}` });
  },
  answer: ({ states }) => rowTexts(states[states.length - 1]).join("\n"),
  stateText: (board) => rowTexts(board).join(" "),
  scene(board, { grid }) {
    const clues = readClues(grid);
    return {
      kind: "grid",
      rows: rows.map((row) =>
        row.map((cell) => ({ text: String(board.value(cell) ?? ""), look: clues[cell] ? "given" : undefined })),
      ),
    };
  },
  presets: { sample: { params: { grid: sample }, cost: 0, description: "no clue can be spared" } },
});
