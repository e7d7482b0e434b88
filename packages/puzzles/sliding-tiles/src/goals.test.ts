import { generatePuzzle, solvePuzzle } from "@statespace/puzzle-runner";
import { expect, it } from "vitest";
import { namedGoal } from "./goals.ts";
import { slidingTiles } from "./index.ts";

const slide = (params) => solvePuzzle(slidingTiles, params);

it.each([
  ["first", 3, 2, "0 1 2 3 4 5"],
  ["last", 3, 2, "1 2 3 4 5 0"],
  ["snail", 3, 3, "1 2 3 8 0 4 7 6 5"],
  ["snail", 4, 4, "1 2 3 4 12 13 14 5 11 0 15 6 10 9 8 7"],
])("%s is as courses draw it, %i wide and %i high", (name, width, height, tiles) => {
  expect(namedGoal(name, { width, height }).join(" ")).toBe(tiles);
});

/** Peels off the top row, and turns what is left. */
const unwound = ([top, ...rest]) =>
  top ? [...top, ...unwound((rest[0] ?? []).map((_, column) => rest.map((row) => row[column])).reverse())] : [];

it("winds the snail clockwise on every rectangle", () => {
  for (let width = 2; width <= 16; width++)
    for (let height = 2; height <= 16; height++) {
      const tiles = [...namedGoal("snail", { width, height })];
      const rows = Array.from({ length: height }, (_, row) => tiles.slice(row * width, (row + 1) * width));
      expect(unwound(rows).join()).toBe([...[...tiles.keys()].slice(1), 0].join());
    }
});

it("names the goal that can be reached, when the usual one can't", () => {
  const tiles = "4\n 1  2  3  4\n 5  6  7  8\n 9  0 10 11\n13 14 15 12\n";
  expect(slide({ tiles }).reason).toMatch(/parity.*blank first.*--goal last.*distance is 3 .*there is a solution/);
  expect(slide({ tiles, goal: "last" }).cost).toBe(3);
  const spiral = "# This puzzle is solvable\n3\n 1  3  4\n 8  2  0\n 7  6  5\n";
  expect(slide({ tiles: spiral }).reason).toMatch(/--goal snail/);
  expect(slide({ tiles: spiral, goal: " Snail\n" }).cost).toBe(3);
  expect(slide({ tiles: "0 2 1 3 4 5 6 7 8" }).reason).toMatch(/--goal snail [^.]*, the board has a solution/);
});

it("warns of a nearer goal, unless one was given", () => {
  const tiles = "3\n 1  2  3\n 4  5  6\n 7  0  8\n";
  expect(slide({ tiles })).toMatchObject({
    cost: 21,
    warning: expect.stringMatching(/blank first.*--goal last .*distance is 1 instead of 11\./),
  });
  expect(slide({ tiles, goal: "last" })).toMatchObject({ cost: 1, warning: undefined });
  expect(slide({ tiles, goal: "first" })).toMatchObject({ cost: 21, warning: undefined });
});

it("names a nearer goal that is out of reach, and says that it is", () => {
  const tiles = "# This puzzle is unsolvable\n3\n 3  1  0\n 8  2  4\n 7  6  5\n";
  expect(slide({ tiles }).warning).toMatch(/--goal snail [^.]*, but the parity is wrong/);
  expect(slide({ tiles, goal: "snail" }).reason).toMatch(/^This board has the wrong parity[^.]*\.$/);
});

it("only notes the goal where no other is likelier", () => {
  const tiles = "1 0 2 3 4 5 6 7 8";
  expect(slide({ tiles }).warning).toBeUndefined();
  expect(slidingTiles.note({ tiles })).toMatch(/blank first.*--goal/);
  expect(slidingTiles.note({ tiles, goal: "first" })).toBeUndefined();
});

it("casts no doubt on a preset's goal", () => {
  for (const { params } of Object.values(slidingTiles.presets)) expect(slidingTiles.warning(params)).toBeUndefined();
});

it.each(["last", "snail", "11 10 9 8 7 6 5 4 3 2 1 0"])("generates boards for the goal %s", (goal) => {
  const options = { width: 4, height: 3, goal };
  expect(slide(generatePuzzle(slidingTiles, { ...options, depth: 9 }, 1)).cost).toBe(9);
  for (let seed = 0; seed < 10; seed++)
    expect(slidingTiles.impossible(generatePuzzle(slidingTiles, options, seed))).toBeUndefined();
});

it("won't generate for a goal of another shape", () => {
  expect(() => generatePuzzle(slidingTiles, { goal: "1 2 3 0" }, 1)).toThrow(/not a 3x3 board.*--width/);
});
