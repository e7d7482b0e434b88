import { InputError } from "@statespace/puzzle-kit";
import { generatePuzzle, solvePuzzle } from "@statespace/puzzle-runner";
import { expect, it } from "vitest";
import { binaryPuzzle } from "./index.ts";
import { solutionsOf } from "./testing/oracle.ts";

const levels = {
  easy: ["pair", "gap", "count"],
  medium: ["last-digit"],
  hard: ["whole-line", "copy"],
  expert: ["suppose"],
};
const names = Object.keys(levels);
const make = (size, level, seed) => generatePuzzle(binaryPuzzle, { size, level }, seed);

function levelOf(params) {
  const techniques = [...binaryPuzzle.hints(params, {})].map((step) => step.technique);
  expect(Object.values(levels).flat()).toEqual(expect.arrayContaining(techniques));
  return names.findLast((name) => levels[name].some((technique) => techniques.includes(technique)));
}

it.each(names.flatMap((level) => [6, 7, 10, 14, 30].map((size) => [level, size])))(
  "%s, size %i: has one solution, and needs that level's reasoning and none harder",
  (level, size) => {
    for (let seed = 0; seed < (size < 14 ? 5 : 1); seed++) {
      const params = make(size, level, seed);
      expect(params.grid).toMatch(new RegExp(`^([01_]{${size}}(\n|$)){${size}}$`));
      expect(solvePuzzle(binaryPuzzle, params).details.unique).toBe(true);
      if (size === 6) expect(solutionsOf(params.grid.split("\n"))).toHaveLength(1);
      expect(levelOf(params)).toBe(level);
    }
  },
);

it.each([
  ["easy", 4],
  ["medium", 6],
  ["hard", 4],
  ["expert", 5],
])("%s begins at size %i", (level, size) => {
  expect(levelOf(make(size, level, 1))).toBe(level);
  expect(() => make(size - 1, level, 1)).toThrow(InputError);
  expect(() => make(size - 1, level, 1)).toThrow(`at least ${size}`);
});

it("gives the same grid for the same seed, and another for another", () => {
  expect(make(10, "hard", 7)).toEqual(make(10, "hard", 7));
  expect(new Set([1, 2, 3, 4, 5].map((seed) => make(10, "hard", seed).grid)).size).toBe(5);
});

it("makes solutions in which a row says little about the next", () => {
  const rows = solvePuzzle(binaryPuzzle, make(20, "easy", 1)).answer.split("\n");
  const isOpposite = (row, at) => at > 0 && [...row].every((digit, column) => digit !== rows[at - 1][column]);
  expect(rows.filter(isOpposite).length).toBeLessThan(rows.length / 4);
});

it.each(names)("the preset %s is of that level", (level) => {
  expect(levelOf(binaryPuzzle.presets[level].params)).toBe(level);
});
