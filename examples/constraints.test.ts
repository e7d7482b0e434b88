import { countSolutions, doctor, solvePuzzle } from "statespace";
import { describe, expect, it } from "vitest";
import queens from "./queens.ts";
import sudoku from "./sudoku.ts";

describe("queens", () => {
  it("has the known numbers of solutions", () => {
    const counts = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((size) => Number(countSolutions(queens.problem({ size })).count));
    expect(counts).toEqual([1, 0, 0, 2, 10, 4, 40, 92, 352]);
  });

  it("places 40 that don't attack each other", () => {
    const columns = solvePuzzle(queens, { size: 40 }).answer.split(" ").map(Number);
    for (const slope of [-1, 0, 1]) expect(new Set(columns.map((column, row) => column + slope * row)).size).toBe(40);
  });
});

describe("sudoku", () => {
  const { grid } = sudoku.presets.sample.params;

  it("keeps the clues, and has every digit in each row, column and box", () => {
    const cells = solvePuzzle(sudoku, {}).answer.replaceAll("\n", "");
    expect(cells).toMatch(new RegExp(`^${grid.replaceAll(" ", "")}$`));
    const groups = [
      (at) => at % 9,
      (at) => Math.floor(at / 9),
      (at) => `${Math.floor(at / 27)}${Math.floor(at / 3) % 3}`,
    ];
    for (const groupOf of groups)
      expect(new Set([...cells].map((digit, at) => `${groupOf(at)} ${digit}`)).size).toBe(81);
    expect(countSolutions(sudoku.problem({ grid })).count).toBe(1n);
  });

  it("finds clashing clues impossible", () => {
    expect(solvePuzzle(sudoku, { grid: "11".padEnd(81, ".") }).status).toBe("unsolvable");
  });

  it("says what is wrong with a grid", () => {
    expect(() => solvePuzzle(sudoku, { grid: "123" })).toThrow(/3 cells/);
    expect(() => solvePuzzle(sudoku, { grid: "12x" })).toThrow(/Cell 3 is "x"/);
  });
});

it.each([queens, sudoku])("$id passes the doctor", (puzzle) => {
  expect(doctor(puzzle).findings).toEqual([]);
});
