import { solvePuzzle } from "@statespace/puzzle-runner";
import { expect, it } from "vitest";
import { missionariesCannibals } from "./index.ts";

it("takes three of each across in 11 crossings, missionaries written first", () => {
  const { moves } = solvePuzzle(missionariesCannibals, {});
  expect(moves).toHaveLength(11);
  expect(moves[5]).toBe("MC");
});

it("lets a start position override the usual three and three", () => {
  expect(solvePuzzle(missionariesCannibals, { start: "1,1,1\n0,0,0" }).answer).toBe("MC");
});
