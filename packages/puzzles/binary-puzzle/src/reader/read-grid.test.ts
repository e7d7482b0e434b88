import { readdirSync, readFileSync } from "node:fs";
import { decodeText } from "@statespace/puzzle-kit/reading";
import { describe, expect, test } from "vitest";
import { readGrid } from "./read-grid.ts";
import { draw } from "./testing/draw.ts";

describe("one puzzle as people write it", () => {
  const folder = new URL("fixtures/", import.meta.url);
  const puzzle = ["_1__0___", "1__0_0__", "_0_0__0_", "______00", "_11_____", "10_0_1__", "_____1__", "_1_____0"];
  test.each(readdirSync(folder))("%s", (name) => {
    const grid = readGrid(decodeText(readFileSync(new URL(name, folder))));
    expect([draw(grid), grid.warning]).toEqual([puzzle, undefined]);
  });
});

const read = (text, options) => draw(readGrid(text, options)).join("/");
const tenByTen = Array(10).fill("_1_0______");

test.each([
  ["a size made of 0s and 1s", `10\n${tenByTen.join("\n")}`, tenByTen.join("/")],
  ["a size made of 0s, 1s and an x", `10x10\n${tenByTen.join("\n")}`, tenByTen.join("/")],
  ["a size on two lines", "4\n3\n_1_\n0__\n___\n__1", "_1_/0__/___/__1"],
  ["a size in front of one line", "2x2:1__0", "1_/_0"],
  ["a first row that looks like a size", "10\r\n0_\r\n__", "10/0_/__"],
  ["a first row that looks like two sides", "1 1\n0 _", "11/0_"],
  ["a first row that looks like labels", "0 1 2\n1 0 2\n2 0 2", "01_/10_/_0_"],
  ["a size that the first row matches", "2 2\n0 _\n_ 0", "0_/_0"],
  ["a date above", "2031-01-12\n_1_0\n0___", "_1_0/0___"],
  ["a title of few letters", "No. 12\n_1_0_\n0____", "_1_0_/0____"],
  ["a title made of symbols and more", "Box two\n_1_0\n0___", "_1_0/0___"],
  ["an underlined title", "Easy\n----\n_1_0\n0___", "_1_0/0___"],
  ["a row of dashes that is a row", "-1-0\n----", "_1_0/____"],
  ["the only blanks, a row of dashes", "0110\n----", "0110/____"],
  ["comments after rows", "_1_0  # first\n0___  % second", "_1_0/0___"],
  ["a fenced block", "```text\n_1_0\n0___\n```", "_1_0/0___"],
  ["blocks", "_ 1 | _ 0\n----+----\n0 _ | _ _", "_1_0/0___"],
  ["box drawing", "┌───┬───┐\n│ 1 │   │\n├───┼───┤\n│   │ 0 │\n└───┴───┘", "1_/_0"],
  ["spaced-out cells in a frame", "| 1   0   |\n|   1     |\n|       0 |\n| 0       |", "1_0_/_1__/___0/0___"],
  ["labels beside a frame", "   1234\n1 |1 0 |\n2 | 1  |\n3 |   0|\n4 |0   |", "1_0_/_1__/___0/0___"],
  ["spaces as blanks in lines of one length", "1 0 \n 1 0\n0  1\n 01 ", "1_0_/_1_0/0__1/_01_"],
  ["a word processor's dots and dashes", "1…\n–0—·", "1___/_0__"],
  ["full-width characters", "１＿\n＿０", "1_/_0"],
  ["rows that begin and end as a comment does", "OOX*/*XO*/*OXX", "001_/_10_/_011"],
  ["escaped newlines", "_1_0\\n0___", "_1_0/0___"],
  ["a JSON string with newlines", '{"grid": "_1_0\\n0___\\n"}', "_1_0/0___"],
  ["a string among other members", '{"width": 2, "name": "Box", "grid": "_10_"}', "_1/0_"],
  ["a box round each cell", "[ ][1]\n[0][ ]", "_1/0_"],
  ["colons", "_:1\n0:_", "_1/0_"],
  ["an old end-of-file mark", "_1\r\n0_\r\n\x1a", "_1/0_"],
  ["one row in a list of rows", "[[0, 1, _, _]]", "01__"],
  ["a Prolog fact for each row", "row([_, 1]).\nrow([0, _]).", "_1/0_"],
  ["X with other blanks and no O", "X_\n__", "1_/__"],
  ["x alone", "xx\nxx", "__/__"],
  ["a full grid of O and X", "OX\nXO", "01/10"],
  ["a full grid of 1 and 2", "12\n21", "01/10"],
  ["x as a blank on one line", "x1xx0xxxxxx1xxx0", "_1__/0___/___1/___0"],
  ["0 as the blank, where 2 can't be", "0001\n2000\n0000\n0010", "___0/1___/____/__0_"],
  ["2 as the blank, where 0 can't be", "2221\n0222\n2222\n2212", "___1/0___/____/__1_"],
  ["a run-length grid under a title with brackets", "Puzzle (1)\nc1k0", "___1/____/____/___0"],
  ["an empty run-length grid", "p", "____/____/____/____"],
  ["a run of more than 26", "1zh0", "1_____/______/______/______/______/_____0"],
  ["a spreadsheet's margins round marked blanks", ",,,\nMonday,,,\n,_,1,\n,,,\n,0,_,\n,,,", "_1/0_"],
  ["a spreadsheet's empty first and last rows", ",,,\n1,,,0\n0,,,1\n,,,", "____/1__0/0__1/____"],
  ["a spreadsheet with nothing in it", ",,,\n,,,", "____/____"],
  ["a trailing comma, given the size", "2\n1,,\n,0,", "1_/_0"],
])("reads %s", (_, text, rows) => expect(read(text)).toBe(rows));

test("says so when it leaves out a spreadsheet's empty column", () => {
  const grid = readGrid("1,,\n,0,");
  expect(draw(grid)).toEqual(["1_", "_0"]);
  expect(grid.warning).toMatch(/2 rows of 2.*3x2/);
});

const puzzle = ["1__0__", "__00_1", "_00__1", "______", "00_1__", "_1__00"];

test.each(["6 ", "6 6 ", "6x6 ", "6: ", "6,", "6x6/"])("reads the size %j with all the rows after it", (size) => {
  for (const rows of [puzzle.join(" "), puzzle.join("/"), puzzle.join(""), [...puzzle.join("")].join(" ")])
    expect(read(`Sunday\n${size}${rows}`)).toBe(puzzle.join("/"));
  expect(read(`10 ${tenByTen.join(" ")}`)).toBe(tenByTen.join("/"));
  expect(() => read(size + puzzle.slice(1).join(" "))).toThrow(/size is given as 6x6, but the grid has 5 rows/);
});

test.each(["_l__ll", "lOOlOl", "asdfgh", "1_abc_", "_1__00 (the last row)", "Row six: _1__00"])(
  "a first or last row typed as %j is not taken for a title",
  (row) => {
    for (const size of [[], ["6x6"]]) {
      expect(() => read([...size, ...puzzle.with(5, row)].join("\n"))).toThrow(`line ${size.length + 6}, column`);
      expect(() => read([...size, ...puzzle.with(0, row)].join("\n"))).toThrow(`line ${size.length + 1}, column`);
    }
    expect(() => read(puzzle.with(0, "l__l__").with(5, "_l__ll").join("\n"))).toThrow("line 1, column 1");
  },
);

test.each([
  ["a row too many, mistyped", [...puzzle, "_l__ll"], /line 7 was left out.*"_l__ll".*6 rows of 6/],
  ["a title where a row is missing", ["Sunday", ...puzzle.slice(1)], /line 1 was left out.*5 rows of 6/],
  ["a rule where a row is missing", puzzle.with(3, "------"), /line 4 was left out/],
  ["a row that became a comment", puzzle.with(1, "# _ 0 0 _ 1"), /line 2 was left out/],
  ["empty rows that would make a square", ["1,-,0,1", ",,,", ",,,", "0,0,1,1"], /lines 2 to 3 was left out/],
  ["a row outside the list", [JSON.stringify(puzzle), "1__0__"], /line 2 was left out/],
  ["a size that the list doesn't have", ["6x6", JSON.stringify(puzzle.slice(1))], /Line 1: The size is given as 6x6/],
  ["a rule beside the grid", [JSON.stringify({ id: 7, grid: puzzle, allowRepeats: true })], /--allow-repeats/],
])("warns of %s", (_, lines, warning) => expect(readGrid(lines.join("\n")).warning).toMatch(warning));

test.each([
  "Sunday",
  "Bill",
  "Puzzle 101",
  "No. 12",
  "May 2021",
  "2021-10-12",
  "Name: ________",
  "*** Binairo ***",
  "# 1 of 10",
])("passes over %j without a word", (title) =>
  expect(readGrid([title, ...puzzle, title].join("\n")).warning).toBeUndefined(),
);

test("asks for the blank where 0 and 2 are both legal, and takes the answer", () => {
  expect(() => read("01\n12")).toThrow(/both readings are legal.*--blank/);
  expect(read("01\n12", { blank: "2" })).toBe("01/1_");
  expect(read("01\n12", { blank: "0" })).toBe("_0/01");
});

test("takes any symbol as the blank", () => {
  expect(read("E1\n0e", { blank: "E" })).toBe("_1/0_");
  expect(read("#1\n0#", { blank: "#" })).toBe("_1/0_");
  expect(read("empty,1\n0,empty", { blank: "empty" })).toBe("_1/0_");
  expect(read("10\n01", { blank: "0" })).toBe("0_/_0");
});

test("an Unruly id gives the width first, and allows repeats unless it has a u", () => {
  expect(readGrid("4x2:bCd")).toEqual({
    width: 4,
    height: 2,
    cells: Int8Array.of(-1, 0, -1, -1, 1, -1, -1, -1),
    allowRepeats: true,
  });
  expect(readGrid("4x2udn:bCd").allowRepeats).toBe(false);
  expect(read("https://example.org/unruly.html#4x2:bCd")).toBe("_0__/1___");
  expect(readGrid("_1\n0_").allowRepeats).toBeUndefined();
});

test.each([
  ["", /^grid: It is empty/],
  ["Dear Sam,\nhere it is.", /no grid/],
  ["_1_0\n__0\n_0__\n11_0", /line 2, column 4: Row 2 has 3 cells, but row 1 has 4/],
  ["Title\n_1_00\n__0_\n_0__\n11_0", /line 2, column 5: Row 1 has 5 cells/],
  ["_1_0\n__71\n_0__\n11_0", /line 2, column 3: "7"/],
  ["_1_0\n__21\n_0__\n11_0", /line 2, column 3: "2"/],
  ["_1_0\n__O1\n_0__\n11_0", /line 2, column 3: "O"/],
  ["_1_0\n__q1\n_0__\n11_0", /line 2, column 3: "q"/],
  ["#1_0\n___1\n_0__\n11_0", /line 1, column 1: "#"/],
  [",7,,\n1,,,\n,,0,\n,,,1", /line 1, column 2: "7"/],
  [",n/a,,0\n1,,,\n,,0,\n,,,1\n,,,\n1,,,", /line 1, column 2: "n"/],
  ["1,,,\n,,0,\n,,,1\n,oops,,", /line 4, column 4: "p"/],
  ["_1\n0_\nSolution\n01\n01", /line 3, column 1/],
  ["6\n_1_0\n___1\n_0__\n11_0", /line 1: The size is given as 6x6, but the grid has 4 rows of 4/],
  ["_1_0___1_0__11_", /15 cells on one line/],
  ["4x2\n_1_0___1", /which side is the width/],
  ["a1b0c1a", /10 cells, which don't make a square/],
  ["X_\n_0", /letter O/],
  ["1 0\n 1\n0  1\n 01", /Spaces seem to stand for blanks/],
  ["[[0, 1], [1, 0]", /line 1, column 1: This \[ is never closed/],
  ["[[0, 1], _, [1, 0]]", /column 10: This is not inside/],
  ['{"puzzle": ["_1", "1_"], "solution": ["01", "10"]}', /more than one grid/],
  ["[[0:, 1], [1, 0]]", /line 1, column 4: ":"/],
  ["| 0 | 1 |\n0| 1 | _ |\n| _ | _ |\n| 1 | _ |", /line 2.*Row 2 has 3 cells/],
  ["1: _1_\n2: 0__\n3:", /Row 3 has 0 cells/],
  ["4x2:bCc", /describes 7 cells, but 4x2 has 8/],
  ["4x2:bC-d", /column 7/],
  ["8x8dn#12345", /random seed/],
  ["66x66:a", /too large/],
  [`${"_".repeat(65)}\n`.repeat(4), /too large: 4 rows of 65/],
  ["_".repeat(65 * 65), /too large/],
  ["z".repeat(200), /too large/],
  [`${"_".repeat(2000)}\n`.repeat(2000), /at most 64x64/],
])("refuses bad text, case %#", (text, message) => expect(() => readGrid(text)).toThrow(message));

test("reads the largest grid, and names the parameter in an error", () => {
  const rows = Array(64).fill(Array(64).fill(null));
  expect(readGrid(JSON.stringify(rows, null, 8))).toMatchObject({ width: 64, height: 64 });
  expect(() => readGrid("_1\n7_", { parameter: "attempt" })).toThrow(/^attempt, line 2/);
});
