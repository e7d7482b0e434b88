import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { catalog } from "@statespace/catalog";
import { generatePuzzle } from "@statespace/puzzle-runner";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../../../tests/testing/scratch.ts";
import { compare, readComparison } from "./compare.ts";
import { solved } from "./testing/rows.ts";

const { path, write, puzzle } = scratchFolder();

/** Compares with an executor that only notes its jobs, and finishes the last one first. */
async function dryRun(options, finishes = Infinity) {
  const ran = [];
  const executor = async (jobs, { onRow }) => {
    for (const job of jobs.toReversed()) {
      if (ran.length === finishes) throw new Error("killed");
      ran.push(job);
      onRow(job, solved(job.run.algorithm, job.run));
    }
  };
  return { ...(await compare({ algorithms: ["bfs"], executor, ...options })), ran };
}

const river = (selection) => ({ puzzles: [{ puzzle: "missionaries-cannibals", ...selection }] });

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

describe("a results file", () => {
  const sweep = (out, more = {}) => ({ ...river({ sweep: { boat: [2, 3, 4] } }), out: path(out), ...more });

  test("lets a killed comparison go on, and reports it without running", async () => {
    await expect(dryRun(sweep("killed.jsonl"), 2)).rejects.toThrow("killed");
    expect(readComparison(path("killed.jsonl")).warnings).toEqual([expect.stringContaining("1 run still to do")]);
    const { ran, ...resumed } = await dryRun(sweep("killed.jsonl"));
    expect(ran.map((job) => job.run.id)).toEqual(["boat=2"]);
    expect(readComparison(path("killed.jsonl"))).toEqual(resumed);
    const before = readFileSync(path("killed.jsonl"), "utf8");
    expect((await dryRun(sweep("killed.jsonl"))).ran).toEqual([]);
    expect(readFileSync(path("killed.jsonl"), "utf8")).toBe(before);
  });

  test("survives being cut anywhere", async () => {
    const { rows } = await dryRun(sweep("whole.jsonl"));
    const whole = readFileSync(path("whole.jsonl"), "utf8");
    const lineEnds = Array.from(whole.matchAll(/\n/g), ({ index }) => index);
    const rowEnds = lineEnds.slice(2);
    for (const cut of [0, 1, 20, ...lineEnds.flatMap((end) => [end - 9, end - 1, end, end + 1])]) {
      const out = write("cut.jsonl", whole.slice(0, cut));
      const resumed = await dryRun(sweep("cut.jsonl"));
      const wholeRows = rowEnds.filter((end) => end <= cut).length;
      expect(resumed.ran).toHaveLength(3 - wholeRows);
      expect(readComparison(out)).toMatchObject({ rows, warnings: [] });
    }
  });

  test("does a damaged line's run again", async () => {
    const { rows } = await dryRun(sweep("damaged.jsonl"));
    const out = write("damaged.jsonl", readFileSync(path("damaged.jsonl"), "utf8").replace('"cost":2', '"cost":"x"'));
    expect(readComparison(out).warnings[0]).toContain("Line 3");
    expect(await dryRun(sweep("damaged.jsonl"))).toMatchObject({ rows, ran: [{ run: { id: "boat=4" } }] });
  });

  test("gives no row to a run with other limits or parameters", async () => {
    await dryRun(sweep("changed.jsonl"));
    expect((await dryRun(sweep("changed.jsonl", { maxExpanded: 50 }))).ran).toHaveLength(3);
    expect(readComparison(path("changed.jsonl")).rows).toHaveLength(3);
    expect((await dryRun(sweep("changed.jsonl", river({ sweep: { boat: [4, 5] } })))).ran).toHaveLength(1);
  });

  test("gives no row to a puzzle whose file, or a file that it imports, has changed", async () => {
    const helper = write("helper.ts", "export const goal = 2;");
    const file = puzzle("edited.ts", "isGoal: (n) => n === goal", 'import { goal } from "./helper";');
    const runs = async (...algorithms) =>
      (await dryRun({ puzzles: [file], algorithms, out: path("e.jsonl") })).ran.length;
    expect([await runs("bfs", "dfs"), await runs("bfs")]).toEqual([2, 0]);
    writeFileSync(helper, "export const goal = 3;");
    expect(await runs("bfs")).toBe(1);
    appendFileSync(file, "\n// edited");
    expect(await runs("bfs")).toBe(1);
    expect(readComparison(path("e.jsonl")).rows).toHaveLength(1);
  });

  test.each([
    ["notes", "my notes", "not a file of results"],
    ["notes with a newline", "my notes\n", "not a file of results"],
    ["a suite", '{"puzzle":"graph"}', "not a file of results"],
    ["a newer format", '{"format":"statespace-results","version":2}\n{"half', "format 2"],
  ])("is never written over %s", async (_, text, message) => {
    const out = write("foreign.txt", text);
    await expect(dryRun({ ...river({}), out })).rejects.toThrow(message);
    expect(() => readComparison(out)).toThrow(message);
    expect(readFileSync(out, "utf8")).toBe(text);
  });

  test("keeps a note that was added to it", async () => {
    await dryRun(sweep("noted.jsonl"));
    appendFileSync(path("noted.jsonl"), "# on the old laptop");
    await dryRun(sweep("noted.jsonl", { algorithms: ["dfs"] }));
    expect(readFileSync(path("noted.jsonl"), "utf8")).toContain("# on the old laptop\n");
    expect(readComparison(path("noted.jsonl"))).toMatchObject({ rows: { length: 6 }, warnings: [] });
  });

  test("is read as Windows saves it", async () => {
    const { rows } = await dryRun(sweep("saved.jsonl"));
    const text = `\uFEFF${readFileSync(path("saved.jsonl"), "utf8").replaceAll("\n", "\r\n")}\r\n`;
    for (const encoding of ["utf8", "utf16le"])
      expect(readComparison(write("windows.jsonl", Buffer.from(text, encoding)))).toMatchObject({ rows, warnings: [] });
  });
});
