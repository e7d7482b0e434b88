import { expect, it } from "vitest";
import { completesGrid, solvesBoard } from "./answer-checks.ts";

it("accepts only slides that are legal and finish the board", () => {
  const board = [1, 5, 2, 3, 4, 0, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
  expect([[5, 1], [5], [1, 5]].map((slid) => solvesBoard(board, slid))).toEqual([true, false, false]);
});

it("accepts only a completion that keeps the clues and the rules", () => {
  const grid = ["0___", "____", "____", "____"];
  const check = (digits, allowRepeats = false) => completesGrid({ grid, allowRepeats }, digits);
  expect(check("0110100100111100")).toBe(true);
  expect(check("1001011011000011")).toBe(false);
  expect(check("0110100100111101")).toBe(false);
  expect([check("0101101001011010"), check("0101101001011010", true)]).toEqual([false, true]);
});
