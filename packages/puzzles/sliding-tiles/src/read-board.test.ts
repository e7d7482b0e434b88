import fc from "fast-check";
import { expect, test } from "vitest";
import { readBoard } from "./read-board.ts";

test.each([
  ["one line", "3 1 2 6 0 8 7 5 4"],
  ["digits alone", "312608754"],
  ["rows with slashes", "3 1 2 / 6 _ 8 / 7 5 4"],
  ["nested lists", "[[3, 1, 2], [6, None, 8], [7, 5, 4]]"],
  ["a title, a comment, CRLF and a byte-order mark", "\uFEFFPuzzle 1\r\n\r\n3,1,2\r\n6,0,8 # middle\r\n7,5,4\r\n"],
  ["an empty spreadsheet cell", "3,1,2\n6,,8\n7,5,4"],
  ["a drawn table", "+---+---+---+\n| 3 | 1 | 2 |\n| 6 |   | 8 |\n| 7 | 5 | 4 |\n+---+---+---+"],
  ["a spreadsheet's numbers", "3E+00;1.0;２\n6;0;8\n7;5;4"],
  ["the side on a line of its own", "3\n 3  1  2\n 6  0  8\n 7  5  4\n"],
  ["both sides on a line of their own", "3 3\n3 1 2\n6 0 8\n7 5 4"],
  ["a code fence", "```text\n3 1 2\n6 0 8\n7 5 4\n```"],
])("reads %s", (_, tiles) => {
  const board = readBoard({ tiles });
  expect([board.width, [...board.tiles]]).toEqual([3, [3, 1, 2, 6, 0, 8, 7, 5, 4]]);
});

test.each([
  ["NaN,7,8\n3,1,2\n4,0,5", /line 1: "NaN" is not a tile/],
  ["#N/A,7,8\n3,1,2\n4,0,5", /line 1: "#N\/A" is not a tile/],
  ["3 1 2\n6 8\n7 5 4", /line 2: it has 2 cells/],
  ["3 1\n6 0 8\n7 5 4", /line 1: it has 2 cells, but line 2 has 3/],
  ["4\n3 1 2\n6 0 8\n7 5 4", /line 1: it has 1 cell, but line 2 has 3/],
  ["1 2 3 4 5 6 7 8", /has no blank/],
  ["3 1 2 6 0 8 7 5 5", /tile 5 appears twice/],
  ["0 1 2 3 4 5", /don't make a square/],
  ["1 ".repeat(26), /at most 25 cells/],
])("refuses %j, and names the cause", (tiles, cause) => {
  expect(() => readBoard({ tiles })).toThrow(cause);
});

test("a first row is never taken for the board's size", () => {
  const boards = fc
    .integer({ min: 2, max: 6 })
    .chain((height) => fc.shuffledSubarray([...Array(2 * height).keys()], { minLength: 2 * height }));
  fc.assert(
    fc.property(boards, (tiles) => {
      const text = tiles.map((tile, cell) => `${tile}${cell % 2 ? "\n" : " "}`).join("");
      expect([...readBoard({ tiles: text }).tiles]).toEqual(tiles);
      expect([...readBoard({ tiles: `${tiles.length / 2} 2\n${text}` }).tiles]).toEqual(tiles);
    }),
    { numRuns: 1000 },
  );
});

test("any text gives a whole board or an InputError", () => {
  const texts = fc.string({ unit: fc.constantFrom(..."0123 ,\n|_#[]/a") });
  fc.assert(
    fc.property(texts, (tiles) => {
      try {
        const board = readBoard({ tiles });
        return new Set(board.tiles).size === board.width * board.height;
      } catch (error) {
        return error.name === "InputError";
      }
    }),
    { numRuns: 1000 },
  );
});
