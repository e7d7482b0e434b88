import { readdirSync, readFileSync } from "node:fs";
import { doctor, solvePuzzle } from "statespace";
import { describe, expect, test } from "vitest";
import { catalog } from "../packages/catalog/src/index.ts";

const folder = new URL("../examples/", import.meta.url);
const load = async (name) => (await import(new URL(name, folder).href)).default;

function expectHealthy(puzzle) {
  const { findings, examined } = doctor(puzzle, { maxStates: 2000 });
  expect(findings).toEqual([]);
  expect(examined.length).toBeGreaterThan(0);
}

describe.each(readdirSync(folder).filter((name) => /(?<!\.test)\.ts$/.test(name)))("examples/%s", (name) => {
  test("imports only what a user can", () => {
    const imported = readFileSync(new URL(name, folder), "utf8").match(/(?<= from ")[^"]+(?=";$)/gm);
    expect(imported.filter((path) => !/^statespace($|\/)/.test(path))).toEqual([]);
  });

  test("is solved with no parameters", async () => {
    expect(solvePuzzle(await load(name), {}).status).toBe("solved");
  });

  test("gives its presets' known answers", async () => {
    const puzzle = await load(name);
    const presets = Object.values(puzzle.presets);
    expect(presets.length).toBeGreaterThan(0);
    for (const { params, cost } of presets) {
      const report = solvePuzzle(puzzle, params);
      expect(report.status).toBe(cost === null ? "unsolvable" : "solved");
      if (typeof cost === "number") expect(report.cost).toBe(cost);
    }
  });

  test("passes the doctor", async () => expectHealthy(await load(name)));
});

test.each(Object.keys(catalog))("the built-in puzzle %s passes the doctor", async (id) =>
  expectHealthy(await catalog[id]()),
);

test("the maze names the place of a stray character, and a missing goal", async () => {
  const maze = await load("maze.ts");
  expect(() => solvePuzzle(maze, { maze: "S.\n.?G" })).toThrow("line 2, column 2");
  expect(() => solvePuzzle(maze, { maze: "S.." })).toThrow("needs one G");
});
