import { doctor } from "@statespace/doctor";
import { solvePuzzle } from "@statespace/puzzle-runner";
import { countSolutions } from "@statespace/search";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { binaryPuzzle } from "./index.ts";
import { emptyGrid, isSolution, keeps, knownGrids, paramsOf, smallGrids, solutionsOf } from "./testing/oracle.ts";

function expectRight(puzzle, solutions, options = {}) {
  const { status, answer, details, warning } = solvePuzzle(binaryPuzzle, paramsOf(puzzle), options);
  expect(status).toBe(solutions === 0 ? "unsolvable" : "solved");
  if (solutions === 0) return;
  const rows = answer.split("\n");
  expect(isSolution(rows, puzzle.allowRepeats) && keeps(rows, puzzle.grid)).toBe(true);
  expect(details.unique).toBe(solutions === 1);
  expect(warning).toEqual(solutions === 1 ? undefined : expect.stringMatching(/has more than one solution/));
}

describe("solving", () => {
  it("agrees with brute force on small grids, under each algorithm", () => {
    fc.assert(
      fc.property(smallGrids, fc.constantFrom("dfs", "bfs", "astar", "iddfs"), (puzzle, algorithm) => {
        const { length } = solutionsOf(puzzle.grid, puzzle.allowRepeats);
        expectRight(puzzle, length, { algorithm });
        expect(countSolutions(binaryPuzzle.problem(paramsOf(puzzle))).count).toBe(BigInt(length));
      }),
      { numRuns: 200 },
    );
  });

  it.each(knownGrids)("agrees with a SAT solver on $id", (puzzle) => expectRight(puzzle, puzzle.solutions));

  it("counts the 4,140 full grids of size 6", () => {
    expect(countSolutions(binaryPuzzle.problem(paramsOf({ grid: emptyGrid(6) }))).count).toBe(4140n);
  });

  it.each([
    [64, 64],
    [33, 64],
    [56, 29],
    [21, 21],
    [64, 9],
    [14, 6],
    [8, 34],
    [34, 8],
    [36, 7],
    [1, 2],
  ])("fills an empty %ix%i grid with little backtracking", (width, height) => {
    expectRight({ grid: emptyGrid(width, height) }, 2, { maxExpanded: width * height + 10 });
  });

  it("doesn't guess at uniqueness when a limit stops the proof", () => {
    const params = paramsOf({ grid: emptyGrid(8) });
    const { stats } = solvePuzzle(binaryPuzzle, params);
    const result = { status: "solved", states: [], stats };
    expect(binaryPuzzle.review(result, params, { maxExpanded: 1 })).toMatchObject({
      details: { unique: null },
      warning: expect.stringMatching(/may be more than one/),
    });
  });

  it("takes the rule on equal lines from an Unruly id, unless repeats are asked for", () => {
    expect(solvePuzzle(binaryPuzzle, { grid: "4x8:zh" }).status).toBe("solved");
    expect(solvePuzzle(binaryPuzzle, { grid: "4x8u:zh" }).status).toBe("unsolvable");
    expect(solvePuzzle(binaryPuzzle, { grid: "4x8u:zh", allowRepeats: true }).status).toBe("solved");
  });

  it("has presets that pass the doctor, each with one solution", () => {
    expect(doctor(binaryPuzzle).findings).toEqual([]);
    for (const { params } of Object.values(binaryPuzzle.presets))
      expect(solvePuzzle(binaryPuzzle, params).details.unique).toBe(true);
  });
});

describe("an impossible grid", () => {
  const reasonFor = (grid, allowRepeats) =>
    solvePuzzle(binaryPuzzle, paramsOf({ grid, allowRepeats }), { maxExpanded: 2000 }).reason;

  it.each([
    [["_111__", "______"], /^Row 1 has three 1s side by side, in columns 2 to 4\./],
    [["_0", "_0", "_0", "__"], /^Column 2 has three 0s one above the other, in rows 1 to 3\./],
    [["______", "1_1_11"], /^Row 2 has four 1s, in columns 1, 3, 5 and 6, when it may have only three\./],
    [["0101", "____", "0101", "____"], /^Rows 1 and 3 are the same\..*--allow-repeats/],
    [["00___0", "______"], /^Row 1 can't be finished\. With its clues in columns 1, 2 and 6/],
    [["11_", "__0", "__0"], /row 1, column 3 would be 0.*column 3 would have three 0s/],
    [emptyGrid(16, 6), /needs 16 different columns, but only 14 legal columns of length 6 exist.*--allow-repeats/],
    [
      emptyGrid(9, 20).map((row, at) => (at < 11 ? "11_1_1_1_".repeat(3).slice(at, at + 9) : row)),
      /^The rows need at least 91 ones between them, but the columns have room for only 90\.$/,
    ],
    [emptyGrid(8, 35), /only 34 legal rows/],
    [
      emptyGrid(8, 33).map((row, at) => (at % 2 === 0 && at < 26 ? "01______" : row)),
      /^Rows 1, 3, .* and 25 must all be different, but only 12 legal rows fit their clues/,
    ],
  ])("is explained: %#", (grid, reason) => expect(reasonFor(grid)).toMatch(reason));

  it("names the flag exactly when that would help", () => {
    fc.assert(
      fc.property(smallGrids, ({ grid }) => {
        if (solutionsOf(grid).length > 0) return;
        expect(reasonFor(grid).includes("--allow-repeats")).toBe(solutionsOf(grid, true).length > 0);
      }),
      { numRuns: 200 },
    );
  });
});
