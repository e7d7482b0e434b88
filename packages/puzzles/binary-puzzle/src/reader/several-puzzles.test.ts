import { solvePuzzle } from "@statespace/puzzle-runner";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { binaryPuzzle } from "../index.ts";
import { readGrid } from "./read-grid.ts";
import { draw } from "./testing/draw.ts";
import { inNotation, spreadsheets, squares, tables, words } from "./testing/writers.ts";

const rowsOf = (text) => text.split("/");
const first = rowsOf("_0__1_/__11__/____10/__0___/1__0_0/1_____");
const second = rowsOf("__0__1/_00__1/______/_0____/__1_0_/1___1_");
const third = rowsOf("______/__01__/1_0___/___1_0/______/1__11_");
const answer = rowsOf("001011/001101/110010/010101/101010/110100");

/** The warning, or the refusal. */
function said(text, options) {
  try {
    return readGrid(text, options).warning;
  } catch (error) {
    expect(error).toMatchObject({ name: "InputError", code: "invalid", parameter: options?.parameter ?? "grid" });
    return `refused: ${error.message}`;
  }
}
const lines = (...groups) => groups.flat().join("\n");
const beside = (left, gap, right) => lines(left.map((row, index) => row + gap + right[index]));

const forms = {
  ...Object.fromEntries(Object.entries(tables).map(([name, table]) => [name, inNotation(table, ["0", "1", "."])])),
  ...words,
  ...spreadsheets,
  ...squares,
};
const joints = ["\n", "\n\n", "\nPuzzle 2\n", "\n\nThe next one\n\n", "\n# next\n", "\n6\n", "\n6x6\n", "\n=====\n"];

describe.each(Object.keys(forms))("%s", (name) => {
  const write = forms[name];
  test("several puzzles are counted, whatever stands between them", () => {
    for (const joint of joints)
      for (const puzzles of [
        [first, second],
        [first, second, third],
      ]) {
        const text = puzzles.map(write).join(joint);
        expect(said(text), text).toMatch(new RegExp(`${puzzles.length} puzzles, on line.*--batch`));
      }
  });
  test("a puzzle is told from its answer, in either order", () => {
    for (const joint of joints)
      for (const pair of [
        [first, answer],
        [answer, first],
      ]) {
        const text = pair.map(write).join(joint);
        expect(said(text), text).toMatch(/^refused.*a puzzle and its answer, on line/);
      }
  });
});

test.each([
  [
    "a puzzle on each line",
    lines([first, second, third].map((rows) => rows.join(""))),
    /^refused.*3 puzzles, on lines 1, 2 and 3.*36x3/,
  ],
  [
    "a puzzle and its answer on one line",
    `${first.join("")} ${answer.join("")}`,
    /^refused.*a puzzle and its answer, on line 1\./,
  ],
  [
    "run lengths and a full grid",
    "a0b1c11f10b0c1b0a01e 010101100101011010100110011001101010",
    /^refused.*a puzzle and its answer/,
  ],
  [
    "a table of puzzles and answers",
    lines(
      "id,puzzle,solution",
      [17, 40].map((id) => `${id},${first.join("")},${answer.join("")}`),
    ),
    /^refused.*2 puzzles and their answers, on lines 2 and 3/,
  ],
  ["an answer beside the puzzle", beside(first, "   ", answer), /^refused.*a puzzle and its answer, on lines 1 to 6/],
  ["an arrow to the answer", beside(first, " -> ", answer), /^refused.*a puzzle and its answer/],
  [
    "two puzzles side by side",
    beside(first, " | ", second),
    /^This was read as one grid, with 6 rows of 12.*2 puzzles/,
  ],
  ["a spreadsheet's empty row between", [first, second, third].map(spreadsheets.CSV).join("\n,,,,,\n"), /3 puzzles/],
  [
    "a spreadsheet's empty column between",
    beside(spreadsheets.CSV(first).split("\n"), ",,", spreadsheets.CSV(second).split("\n")),
    /2 puzzles/,
  ],
  [
    "puzzles of two sizes",
    lines("_1_0", "__0_", "_0__", "11_0", first),
    /^refused.*2 puzzles, on lines 1 to 4 and 5 to 10/,
  ],
  [
    "rectangles",
    lines(first, "_1____", "0_____", "", second, "_1____", "0_____"),
    /2 puzzles, on lines 1 to 8 and 10 to 17/,
  ],
  ["more rows than a grid may have", lines(...Array(20).fill(first)), /^refused.*20 puzzles, on lines 1 to 120/],
  ["a square of puzzles, one to a line", lines(Array(36).fill(first.join(""))), /36 puzzles/],
  ["more text than a grid may have", `${first.join("")}\n`.repeat(6000), /^refused.*too large.*--batch/],
  [
    "the lines of a batch",
    lines([first, second].map((rows) => JSON.stringify({ grid: lines(rows) }))),
    /^refused.*2 puzzles.*--batch/,
  ],
  [
    "one line folded in two",
    lines(first.slice(0, 3).join(""), first.slice(3).join("")),
    /2 rows of 18, which is an unusual shape/,
  ],
])("says what it found in %s", (_, text, message) => expect(said(text)).toMatch(message));

test("a puzzle is still read when its answer is plainly no part of it", () => {
  const grid = readGrid(lines(first, "", `The full solution is ${answer.join("")}`));
  expect(draw(grid)).toEqual(first);
  expect(grid.warning).toMatch(/a puzzle and its answer.*line 8/);
});

test("lines that also make one grid with even sides are read as it, and a size ends the doubt", () => {
  for (const [rows, size] of [
    [[...first, ...second], "6x12"],
    [[first.join(""), second.join("")], "36x2"],
  ])
    for (const text of [lines(rows), JSON.stringify(rows)]) {
      expect(draw(readGrid(text))).toEqual(rows);
      expect(said(text)).toContain(`write its size, ${size}, on a line above`);
      expect(said(`${size}\n${text}`)).toBeUndefined();
    }
});

test("one puzzle is not taken for several because it is set out in blocks, or has a slip in it", () => {
  const large = binaryPuzzle.generator
    .instance({ size: 16, level: "easy" }, (below) => (below * 7) >> 4)
    .grid.split("\n");
  const inBlocks = (rows) =>
    lines(rows.map((row, index) => row.replace(/.{4}/g, "$&  ") + (index % 4 === 3 ? "\n" : "")));
  expect(said(lines(large))).toBeUndefined();
  expect(said(inBlocks(large))).toBeUndefined();
  expect(said(lines(large.with(7, large[7].slice(1))))).toMatch(/line 8.*Row 8 has 15 cells/);
  expect(said(spreadsheets.CSV(large.with(7, "_".repeat(16))).replace(/^,,(?=,{13}$)/m, ",q,"))).toMatch(
    /line \d+, column 2: "q"/,
  );
  expect(said(lines(large.with(7, `7${large[7].slice(1)}`)))).toMatch(/line 8, column 1: "7"/);
});

test("what a sheet writes is never in doubt, nor is an attempt of the puzzle's size", () => {
  const side = fc.constantFrom(3, 4, 6, 8, 12, 16);
  fc.assert(
    fc.property(side, side, (width, height) => {
      const cells = Array.from({ length: height }, (_, row) =>
        Array(width)
          .fill("")
          .with(row % width, String(row % 2)),
      );
      const given = binaryPuzzle.sheet.withAttempt(cells, binaryPuzzle.sheet.withClues(cells, { grid: "__\n__" }));
      expect(binaryPuzzle.warning(given)).toBeUndefined();
      expect(binaryPuzzle.sheet.clues(given)).toEqual(cells);
    }),
  );
});

test("the doubts about the puzzle and about the attempt both reach the result", () => {
  const { warning } = solvePuzzle(binaryPuzzle, { grid: lines(first, "_l__ll"), attempt: lines("1_ll_l", first) });
  expect(warning).toMatch(/line 7 was left out.*About the attempt: Something on line 1/);
});
