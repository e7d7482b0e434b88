import fc from "fast-check";
import { expect, it } from "vitest";
import { gridText } from "./grid.ts";
import { binaryPuzzle } from "./index.ts";
import { settingOf } from "./params.ts";
import { isSolution, paramsOf, smallGrids, solutionsOf } from "./testing/oracle.ts";

const { sheet } = binaryPuzzle;
const cellsOf = (rows) => rows.map((row) => [...row].map((symbol) => (symbol === "_" ? "" : symbol)));

it("a full sheet breaks no rule exactly when it is a solution", () => {
  fc.assert(
    fc.property(smallGrids, (puzzle) => {
      const candidates = [
        ...solutionsOf(puzzle.grid, true).slice(0, 5),
        puzzle.grid.map((row) => row.replaceAll("_", "1")),
      ];
      for (const rows of candidates)
        expect(sheet.check(cellsOf(rows), paramsOf(puzzle)).length === 0).toBe(isSolution(rows, puzzle.allowRepeats));
    }),
  );
});

it("names a broken rule and its cells", () => {
  expect(sheet.check(cellsOf(["______", "__000_"]), { grid: "______\n______" })).toEqual([
    {
      message: expect.stringMatching(/^Row 2 has three 0s side by side/),
      cells: [3, 4, 5].map((column) => ({ row: 2, column })),
    },
  ]);
});

it("gives back the clues that are typed in", () => {
  fc.assert(
    fc.property(smallGrids, ({ grid }) => {
      expect(sheet.clues(sheet.withClues(cellsOf(grid), { grid: "__\n__", attempt: "0_\n__" }))).toEqual(cellsOf(grid));
    }),
  );
});

it("keeps the meaning of a grid that came in another form", () => {
  const zeroIsBlank = { grid: "1200\n0000\n0000\n0000", blank: "0", allowRepeats: false };
  const cells = sheet.clues(zeroIsBlank);
  expect(sheet.clues(sheet.withAttempt(cells, zeroIsBlank))).toEqual(cells);
  expect(sheet.withAttempt(cellsOf(["0___", "____", "____", "____"]), { grid: "4x4:q" })).toMatchObject({
    allowRepeats: true,
  });
});

it.each(["OX", "WB", "12"])("keeps a grid in %s so, whatever its clues and entries", ([zero, one]) => {
  const given = { grid: `${zero}${one}__\n____\n____\n____` };
  fc.assert(
    fc.property(smallGrids, fc.constantFrom("_", "0", "1"), ({ grid }, entry) => {
      const corrected = sheet.withClues(cellsOf(grid), given);
      expect(sheet.clues(corrected)).toEqual(cellsOf(grid));
      if (/[01]/.test(grid.join())) expect(sheet.labels(corrected)).toEqual([zero, one]);
      const filled = grid.map((row) => row.replaceAll("_", entry));
      expect(gridText(settingOf(sheet.withAttempt(cellsOf(filled), corrected)).attempt)).toBe(filled.join("\n"));
    }),
  );
});
