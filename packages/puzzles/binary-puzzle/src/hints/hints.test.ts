import { InputError } from "@statespace/puzzle-kit";
import { findHints } from "@statespace/puzzle-runner/hints";
import { createInstance } from "@statespace/puzzle-runner/instance";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { binaryPuzzle } from "../index.ts";
import { emptyGrid, isSolution, keeps, knownGrids, paramsOf, put, smallGrids, solutionsOf } from "../testing/oracle.ts";

const stepsFor = (puzzle) => [...binaryPuzzle.hints(paramsOf(puzzle), {})];
const at = (rows, { row, column }) => rows[row - 1][column - 1];
const marks = ({ rows }) => rows.map((row) => row.map(({ mark }) => mark?.[0] ?? ".").join(""));

/** One row in an empty grid that is tall enough for the columns to say nothing. */
const inRow = (row) => [row, ...emptyGrid(row.length, 5)];

describe("the next move", () => {
  it.each([
    [
      "pair",
      inRow("11____"),
      3,
      0,
      /^Row 1 has two 1s side by side, so the cell after them \(row 1, column 3\) must be 0/,
    ],
    ["gap", inRow("__0_0_"), 4, 1, /^Row 1 has two 0s with one empty cell between them/],
    ["count", inRow("1__101"), 2, 0, /^Row 1 already has its three 1s, so all its empty cells must be 0/],
    ["count", inRow("1101_"), 5, 0, /three 1s, the most it may have, so its last empty cell/],
    [
      "last-digit",
      inRow("1____1"),
      5,
      0,
      /only one more 1\. If that went in column 5.*columns 2 to 4 would have three 0s/,
    ],
    [
      "whole-line",
      inRow("1___1___1__1"),
      10,
      0,
      /two more 1s.*one in columns 2 to 4 and one in columns 6 to 8.*no 1 for column 10/,
    ],
  ])("by %s", (technique, grid, column, value, explanation) => {
    const [step] = stepsFor({ grid });
    expect(step).toMatchObject({ kind: "move", technique, row: 1, column, value });
    expect(step.explanation).toMatch(explanation);
  });

  it("by a finished line", () => {
    const [step] = stepsFor({ grid: ["010110", ...emptyGrid(6, 8), "01__10"] });
    expect(step).toMatchObject({
      technique: "copy",
      row: 10,
      column: 3,
      value: 1,
      nudge: "Compare row 10 with row 1.",
    });
  });

  it("marks the cell and what forces it, and a nudge only the line", () => {
    const [step] = stepsFor({ grid: inRow("11____") });
    expect(marks(step.scene).slice(0, 2)).toEqual(["rrt...", "......"]);
    expect(marks(step.nudgeScene).slice(0, 2)).toEqual(["aaaaaa", "......"]);
    expect(step.nudgeScene.rows[0][2].text).toBe("");
    expect(step.nudge).not.toMatch(/column/);
  });

  it("is missing once the grid is finished", () => {
    expect(stepsFor({ grid: ["0_", "__"], attempt: ["01", "10"] })).toEqual([]);
  });
});

describe("the whole solution", () => {
  it("calls a cell forced exactly when every solution agrees on it", () => {
    fc.assert(
      fc.property(smallGrids, (puzzle) => {
        let solutions = solutionsOf(puzzle.grid, puzzle.allowRepeats);
        if (solutions.length === 0) return;
        let rows = puzzle.grid;
        for (const step of stepsFor(puzzle)) {
          expect(at(rows, step)).toBe("_");
          const agreeing = solutions.filter((solution) => at(solution, step) === String(step.value));
          expect(agreeing.length < solutions.length).toBe(step.technique === "choice");
          expect(step.explanation).toMatch(step.technique === "choice" ? /not forced/ : /must be/);
          [rows, solutions] = [put(rows, step), agreeing];
        }
        expect(solutions).toEqual([rows]);
      }),
    );
  });

  const hardest = { line: "whole-line", "line+duplicate": "copy", "what-if": "suppose", deeper: "search" };
  const ladder = ["pair", "gap", "count", "last-digit", "whole-line", "copy", "suppose", "search"];

  it.each(knownGrids.filter(({ solutions, needs }) => solutions === 1 && needs))("of $id needs $needs", (puzzle) => {
    const steps = stepsFor(puzzle);
    expect(steps.reduce(put, puzzle.grid)).toEqual(puzzle.solution);
    const most = Math.max(...steps.map(({ technique }) => ladder.indexOf(technique)));
    expect(ladder[Math.max(most, ladder.indexOf("whole-line"))]).toBe(hardest[puzzle.needs]);
  });

  it("ends as stopped, not short, when a limit stops one of its searches", () => {
    const instance = createInstance(binaryPuzzle, paramsOf({ grid: emptyGrid(8) }));
    const hints = [...binaryPuzzle.hints(instance.params, { maxExpanded: 2 })];
    expect(hints).toMatchObject([{ status: "stopped", reason: "expanded" }]);
    const stopping = { ...instance, puzzle: { ...binaryPuzzle, hints: () => hints } };
    const warning = expect.stringMatching(/more than one solution/);
    expect(findHints(stopping)).toMatchObject({
      verdict: { status: "stopped", reason: "expanded", warnings: [warning] },
      steps: [],
    });
  });
});

describe("an attempt", () => {
  const grid = ["11____", "______", "___0_0", "______", "_0____", "______"];

  it("has a mistake exactly when no solution keeps it, and the hints then lead to a solution", () => {
    const entries = fc.array(fc.record({ row: fc.nat(5), column: fc.nat(5), value: fc.nat(1) }), { maxLength: 8 });
    fc.assert(
      fc.property(smallGrids, entries, (puzzle, entered) => {
        const solutions = solutionsOf(puzzle.grid, puzzle.allowRepeats);
        if (solutions.length === 0) return;
        const attempt = entered
          .map(({ row, column, value }) => ({ row: row + 1, column: column + 1, value }))
          .filter((entry) => entry.row <= puzzle.grid.length && at(puzzle.grid, entry) === "_")
          .reduce(put, puzzle.grid);
        const steps = stepsFor({ ...puzzle, attempt });
        expect(steps[0]?.kind === "mistake").toBe(!solutions.some((solution) => keeps(solution, attempt)));
        for (const step of steps.filter(({ kind }) => kind === "mistake")) {
          expect(at(attempt, step)).toBe(String(1 - step.value));
          const isAlwaysWrong = solutions.every((solution) => at(solution, step) === String(step.value));
          expect(step.explanation).toMatch(isAlwaysWrong ? /is a mistake/ : /does not go with your other entries/);
        }
        const finished = steps.reduce(put, attempt);
        expect(isSolution(finished, puzzle.allowRepeats) && keeps(finished, puzzle.grid)).toBe(true);
      }),
      { numRuns: 200 },
    );
  });

  it("with several wrong entries, is told only what holds of the grid as it stands", () => {
    const puzzles = knownGrids.filter(({ solution, grid }) => solution && grid.length <= 10);
    const picks = fc.uniqueArray(fc.nat(99), { minLength: 2, maxLength: 3 });
    let chains = 0;
    fc.assert(
      fc.property(fc.constantFrom(...puzzles), picks, (puzzle, picked) => {
        const blanks = puzzle.grid.flatMap((line, y) =>
          [...line].flatMap((cell, x) => (cell === "_" ? [{ row: y + 1, column: x + 1 }] : [])),
        );
        const wrong = picked.map((pick) => blanks[pick % blanks.length]);
        const attempt = wrong
          .map((cell) => ({ ...cell, value: 1 - at(puzzle.solution, cell) }))
          .reduce(put, puzzle.grid);
        const [step] = binaryPuzzle.hints(paramsOf({ ...puzzle, attempt }), {});
        const [, chain] = step.explanation.split("Suppose it stayed.");
        if (!chain) return;
        chains++;
        for (const [, row, column] of chain.matchAll(/row (\d+), column (\d+) would be/gi))
          expect(at(attempt, { row, column })).toBe("_");
        for (const { row, column } of wrong.filter((cell) => cell.row !== step.row || cell.column !== step.column))
          expect(chain).not.toMatch(new RegExp(`(row ${row}|(?<!, )column ${column}) (would|could)`));
      }),
    );
    expect(chains).toBeGreaterThan(10);
  });

  it("is told the rule that it breaks", () => {
    const [step] = stepsFor({ grid, attempt: inRow("__1___") });
    expect(step).toMatchObject({ kind: "mistake", row: 1, column: 3, value: 0 });
    expect(step.explanation).toMatch(/Row 1 has three 1s side by side/);
    expect(marks(step.scene)[0]).toBe("rre...");
  });

  it.each([
    [inRow("10____"), /has 0 in row 1, column 2, where the puzzle gives 1/],
    [emptyGrid(4), /4 cells wide and 4 high, but the puzzle is 6 wide and 6 high/],
    [inRow("11__7_"), /^attempt, line 1, column 5/],
  ])("is refused if it isn't of this puzzle: %#", (attempt, message) => {
    const create = () => createInstance(binaryPuzzle, paramsOf({ grid, attempt }));
    expect(create).toThrow(InputError);
    expect(create).toThrow(message);
  });
});

describe("a grid in other symbols", () => {
  const written = (rows, labels) => rows.map((row) => row.replace(/[01]/g, (digit) => labels[digit]));

  it("gets the same hints, in X and O", () => {
    const inDigits = (text) =>
      text
        .replace(/\ban (?=[OX]\b)/g, "a ")
        .replace(/\b[OX]+(?=s?\b)/g, (run) => run.replaceAll("O", "0").replaceAll("X", "1"))
        .replaceAll("letter", "digit");
    const withoutPlaces = (text) => text.replace(/(row|column)s? \d+((, | and | to )\d+)*/gi, "");
    for (const puzzle of knownGrids.filter(({ solution, grid }) => solution && grid.length <= 10)) {
      const attempt = puzzle.grid.with(0, puzzle.grid[0].replaceAll("_", "1"));
      const plain = stepsFor({ ...puzzle, attempt });
      const steps = stepsFor({ ...puzzle, grid: written(puzzle.grid, "OX"), attempt: written(attempt, "OX") });
      for (const [index, { nudge, explanation, value, scene }] of steps.entries()) {
        const words = `${nudge} ${explanation}`;
        expect(withoutPlaces(words)).not.toMatch(/\b[01]+s?\b(?! more forced)|digit|\ba [OX]\b/);
        expect([inDigits(words), value]).toEqual([
          `${plain[index].nudge} ${plain[index].explanation}`,
          plain[index].value,
        ]);
        expect(scene.rows.flatMap((row) => row.map(({ text }) => text)).join("")).toMatch(/^[OX]+$/);
      }
    }
  });

  it.each([
    ["WB", "two Bs side by side, so the cell after them (row 1, column 3) must be W."],
    ["12", "two 2s side by side, so the cell after them (row 1, column 3) must be 1."],
  ])("gets them in %s", (labels, words) => {
    expect(stepsFor({ grid: written(inRow("11___0"), labels) })[0].explanation).toContain(words);
  });
});
