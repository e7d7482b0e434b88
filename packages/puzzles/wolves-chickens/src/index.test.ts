import { solvePuzzle } from "@statespace/puzzle-runner";
import { expect, it } from "vitest";
import { wolvesChickens } from "./index.ts";

const cross = (params, options) => solvePuzzle(wolvesChickens, params, options);

it.each([
  [0, 0, 0],
  [1, 1, 1],
  [1, 2, 3],
  [2, 2, 5],
  [0, 10, 17],
  [4, 0, 5],
])("%i wolves and %i chickens take %i crossings", (wolves, chickens, crossings) => {
  expect(cross({ wolves, chickens }).moves).toHaveLength(crossings);
});

it("writes the chickens first", () => {
  expect(cross({ wolves: 1, chickens: 2, boat: 3 }).answer).toBe("CCW");
});

it("says why a crossing is impossible", () => {
  expect(cross({ wolves: 3, chickens: 2 }).reason).toMatch(/At the start.*wolves outnumber/);
  expect(cross({ wolves: 4, chickens: 4 })).toMatchObject({
    status: "unsolvable",
    reason: expect.stringMatching(/boat for 2/),
  });
});

it("is searched, not swept, at scale", () => {
  expect(cross({ wolves: 95, chickens: 100 }, { algorithm: "iddfs" }).cost).toBe(387);
  const { cost, stats } = cross({ wolves: 10_000, chickens: 20_000 });
  expect(cost).toBe(59_997);
  expect(stats.expanded).toBeLessThan(81_000);
});

it("passes on a doubt about either file", () => {
  expect(cross({ goal: "# wolves,chickens,boat\n2,2,1\n0,0,0" })).toMatchObject({
    cost: 5,
    warning: expect.stringMatching(/^goal, line 1/),
  });
});

it("takes the totals from a start or a goal, and refuses ones that disagree", () => {
  const [start, goal] = ["0,0,0\n7,6,1", "7,6,1\n0,0,0"];
  expect([{ start, goal }, { start }, { goal }].map((files) => cross(files).cost)).toEqual([23, 23, 23]);
  expect(() => cross({ start, goal: "7,5,1\n0,0,0" })).toThrow("start has 6 wolves, but goal has 5");
  expect(() => cross({ start, wolves: 2 })).toThrow("wolves is 2, but start has 6");
  expect(() => cross({ wolves: 2 })).toThrow("chickens is missing");
});
