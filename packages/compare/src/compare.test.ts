import { existsSync } from "node:fs";
import { catalog } from "@statespace/catalog";
import { generatePuzzle } from "@statespace/puzzle-runner";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../../../tests/testing/scratch.ts";
import { dryRun, river } from "./testing/dry-run.ts";

const { path } = scratchFolder();

describe("choosing the work", () => {
  test("with no puzzles, it tours every built-in one", async () => {
    const { rows } = await dryRun({});
    expect([...new Set(rows.map((row) => row.puzzle))]).toEqual(Object.keys(catalog));
  });

  test("rows come in the order asked for", async () => {
    const { rows } = await dryRun({
      ...river({ sweep: { boat: [3, 2], margin: [0, 1] } }),
      algorithms: ["dfs", "bfs"],
    });
    const steps = ["boat=3 margin=0", "boat=3 margin=1", "boat=2 margin=0", "boat=2 margin=1"];
    expect(rows.map((row) => `${row.id} ${row.algorithm}`)).toEqual(steps.flatMap((id) => [`${id} dfs`, `${id} bfs`]));
  });

  test("a preset's stated cost is dropped once the preset is altered", async () => {
    const bestCost = async (params) => (await dryRun(river({ preset: "classic", params }))).ran[0].run.bestCost;
    expect([await bestCost(undefined), await bestCost({ boat: 3 })]).toEqual([11, undefined]);
  });

  test("random instances are the generator's, seed by seed", async () => {
    const tiles = await catalog["sliding-tiles"]();
    const { rows } = await dryRun({ puzzles: [{ puzzle: tiles.id, sweep: { depth: [4, 6] }, random: 2, seed: 7 }] });
    expect(rows.map((row) => row.params)).toEqual(
      [4, 6].flatMap((depth) => [7, 8].map((seed) => generatePuzzle(tiles, { depth }, seed))),
    );
  });

  test("a heuristic that one puzzle lacks is an error on its rows", async () => {
    const puzzles = [{ puzzle: "sliding-tiles", preset: "easy" }, ...river({ preset: "five" }).puzzles];
    const { rows } = await dryRun({ puzzles, algorithms: ["astar"], heuristics: ["misplaced"] });
    expect(rows.map((row) => row.message)).toEqual([undefined, expect.stringContaining('no heuristic "misplaced"')]);
  });

  const many = Array.from({ length: 1000 }, (_, at) => at + 1);
  test.each([
    [{ puzzles: ["sliding-tile"] }, 'Did you mean "sliding-tiles"'],
    [{ puzzles: ["sliding-tiles"], heuristics: ["manhatan"] }, 'Did you mean "manhattan"'],
    [{ algorithms: ["astr"] }, 'Did you mean "astar"'],
    [{ timeoutMs: -1 }, "timeoutMs must be at least 0"],
    [river({ sweep: { boat: [2, 2.5] } }), "boat must be a whole number"],
    [river({ random: 2 }), "no generator"],
    [river({ sweep: { missionaries: many, cannibals: many } }), "1,000,000 instances"],
  ])("bad options are refused before anything is written: %#", async (options, message) => {
    await expect(dryRun({ ...options, out: path("refused.jsonl") })).rejects.toThrow(message);
    expect(existsSync(path("refused.jsonl"))).toBe(false);
  });
});
