import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { InputError } from "@statespace/puzzle-kit";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { scratchFolder } from "../../../../tests/testing/scratch.ts";
import { readComparison } from "../compare.ts";
import { formatComparison } from "../report/format.ts";
import { errorRow } from "../runs/row.ts";
import { dryRun, river } from "../testing/dry-run.ts";
import { solved, unsolved } from "../testing/rows.ts";
import { readResults } from "./read-results.ts";
import { ResultsFile } from "./results-file.ts";

// A row is reused only by the version that wrote it.
vi.mock("../../../../package.json", () => ({ version: "0.1.0" }));

const { path, write, puzzle } = scratchFolder();
const sweep = (out, more = {}) => ({ ...river({ sweep: { boat: [2, 3, 4] } }), out: path(out), ...more });
const linesOf = (file) => readFileSync(file, "utf8").trim().split("\n");

function attempt(action) {
  try {
    return action();
  } catch (error) {
    return error;
  }
}

describe("a results file", () => {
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
      expect(() => linesOf(out).map((line) => JSON.parse(line))).not.toThrow();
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
    expect(readComparison(path("e.jsonl"))).toMatchObject({
      rows: { length: 1 },
      warnings: [expect.stringContaining("leaves out 3 rows from another version")],
    });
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

  test("takes no rows once it has been saved in another encoding", async () => {
    await dryRun({ ...river({ id: "café", params: {} }), out: path("utf-8.jsonl") });
    const text = readFileSync(path("utf-8.jsonl"), "utf8");
    for (const bytes of [Buffer.from(text, "latin1"), Buffer.from(text, "utf16le")]) {
      const out = write("recoded.jsonl", bytes);
      expect(readComparison(out).rows).toMatchObject([{ id: "café" }]);
      await expect(dryRun(sweep("recoded.jsonl"))).rejects.toThrow("Save it as UTF-8");
      expect(readFileSync(out)).toEqual(bytes);
    }
  });

  test("keeps its names when it is cut inside a character", async () => {
    await dryRun({ ...river({ id: "café", params: {} }), algorithms: ["bfs", "dfs"], out: path("accent.jsonl") });
    const bytes = readFileSync(path("accent.jsonl"));
    const cut = write("accent.jsonl", bytes.subarray(0, bytes.lastIndexOf("é") + 1));
    expect(readComparison(cut).rows).toMatchObject([{ id: "café" }]);
  });

  test("tries a run again that lacked memory, unless the limit was the user's", async () => {
    const rowOf = (run) => unsolved(run.algorithm, "stopped", { ...run, reason: "memory" });
    await dryRun(sweep("starved.jsonl", { rowOf }));
    expect((await dryRun(sweep("starved.jsonl"))).ran).toHaveLength(3);
    expect(readComparison(path("starved.jsonl")).rows).toMatchObject(Array(3).fill({ status: "solved" }));
    await dryRun(sweep("capped.jsonl", { rowOf, maxMemoryMb: 50 }));
    expect((await dryRun(sweep("capped.jsonl", { maxMemoryMb: 50 }))).ran).toEqual([]);
  });

  test("saves an error that comes again only once", async () => {
    const failing = sweep("errors.jsonl", { rowOf: (run) => errorRow(run, "boom") });
    await dryRun(failing);
    const before = linesOf(failing.out);
    expect((await dryRun(failing)).ran).toHaveLength(3);
    expect(linesOf(failing.out)).toEqual(before);
  });

  test("with a character or a line changed, gives a message or just what it then holds", async () => {
    await dryRun(sweep("sound.jsonl"));
    const text = readFileSync(path("sound.jsonl"), "utf8");
    const lines = text.split("\n");
    const [place, line] = [fc.nat(text.length - 1), fc.nat(lines.length - 1)];
    const changed = fc.oneof(
      {
        weight: 8,
        arbitrary: fc
          .tuple(place, fc.constantFrom(...'x7"{,: \n', ""))
          .map(([at, by]) => text.slice(0, at) + by + text.slice(at + 1)),
      },
      line.map((at) => lines.toSpliced(at, 1).join("\n")),
      fc
        .tuple(line, fc.constantFrom("notes", "{}", "[1]", '{"plan":[],"cost":1}'))
        .map(([at, added]) => lines.toSpliced(at, 0, added).join("\n")),
    );
    const property = fc.property(changed, (contents) => {
      const outcome = attempt(() => readResults(write("changed-once.jsonl", contents)));
      if (outcome instanceof InputError || outcome.warnings.length > 0) return;
      const [, ...held] = contents
        .split("\n")
        .filter((each) => each.trim() !== "")
        .map((each) => JSON.parse(each));
      const rows = held.filter((value) => Object.keys(value).join() !== "plan").map(({ key, ...row }) => row);
      expect(outcome.rows).toEqual(expect.arrayContaining(rows));
      expect(outcome.rows).toHaveLength(rows.length);
    });
    fc.assert(property, { numRuns: 500 });
  });
});

describe("two commands on one results file", () => {
  const job = (key) => ({ key, run: { puzzle: "toy", id: key, params: {} }, options: { timeoutMs: 1 } });
  const commandOn = (out, name) => {
    const jobs = [job(`${name}1`), job(`${name}2`)];
    const command = {
      steps: [
        () => Object.assign(command, { file: new ResultsFile(out) }),
        () => command.file.begin(jobs),
        ...jobs.map((each) => () => command.file.append(each, solved("bfs", each.run))),
      ],
    };
    return command;
  };

  test("lose no row and share an id, in whatever order they open, begin and append", () => {
    const header = '{"format":"statespace-results","version":1,"id":"old"}';
    const starts = fc.constantFrom("", header.slice(0, 20), header, `${header}\n`, `${header}\n{"key":"ha`);
    const turns = fc.shuffledSubarray([0, 0, 0, 0, 1, 1, 1, 1], { minLength: 8 });
    const property = fc.property(starts, turns, (start, order) => {
      const out = write("shared.jsonl", start);
      const commands = [commandOn(out, "a"), commandOn(out, "b")];
      for (const turn of order) commands[turn].steps.shift()();
      const { rows, warnings } = readResults(out);
      expect([rows.map((row) => row.id).sort(), warnings]).toEqual([["a1", "a2", "b1", "b2"], []]);
      expect(commands[0].file.id).toBe(commands[1].file.id);
    });
    fc.assert(property, { numRuns: 300 });
  });
});

describe("saved runs that differ in one option", () => {
  test.each([
    ["weighted-astar", "weight", 1, 5],
    ["beam", "beamWidth", 10, 20],
    ["iddfs", "duplicates", "path", "none"],
    ["bfs", "timeoutMs", 100, 200],
    ["bfs", "maxExpanded", 10, 20],
    ["bfs", "maxDepth", 10, 20],
    ["bfs", "maxMemoryMb", 10, 20],
  ])("are all reported, as different contenders: %s by %s", async (algorithm, name, ...values) => {
    for (const value of values) await dryRun(sweep(`${name}.jsonl`, { algorithms: [algorithm], [name]: value }));
    const comparison = readComparison(path(`${name}.jsonl`));
    expect(comparison.rows.map((row) => row.options[name])).toEqual(values.flatMap((value) => [value, value, value]));
    expect(comparison.summaries[0].algorithms).toMatchObject(
      values.map((value) => ({ options: { [name]: value }, solved: 3 })),
    );
    const [pretty, csv] = [await formatComparison(comparison), await formatComparison(comparison, "csv")];
    for (const value of values) expect(pretty).toContain(` ${name}=${value}`);
    expect(csv).toContain(`,options.${name}\n`);
  });

  test("are one row where the algorithm doesn't take it, and its label stays plain", async () => {
    for (const weight of [1, 5]) await dryRun(sweep("idle.jsonl", { weight }));
    const comparison = readComparison(path("idle.jsonl"));
    expect(comparison.rows.map((row) => row.options)).toEqual(Array(3).fill({ timeoutMs: 10_000 }));
    expect(await formatComparison(comparison)).not.toContain("timeoutMs");
  });
});

describe("a results file of format 1, as version 0.1.0 wrote it", () => {
  const stored = readFileSync(new URL("fixtures/version-1.jsonl", import.meta.url), "utf8");

  test("opens whole", () => {
    const { rows, warnings } = readResults(write("stored.jsonl", stored));
    expect(warnings).toEqual([]);
    expect(rows.map(({ algorithm, options, cost }) => [algorithm, options.weight, cost])).toEqual([
      ["bfs", undefined, 8],
      ["weighted-astar", 1, 8],
      ["weighted-astar", 5, 8],
      ["astar", undefined, 11],
      ["iddfs", undefined, undefined],
      ["dijkstra", undefined, 20],
    ]);
    const lines = linesOf(path("stored.jsonl")).map((line) => JSON.parse(line));
    expect(lines.map(({ key, options, ...row }) => row)).toEqual(
      expect.arrayContaining(rows.map(({ options, ...row }) => row)),
    );
  });

  test.each([
    {
      puzzles: [{ puzzle: "sliding-tiles", params: { depth: 8 }, seed: 3 }],
      algorithms: ["bfs", "weighted-astar"],
      weight: 5,
    },
    { ...river({ preset: "classic" }), algorithms: ["astar", "iddfs"], maxExpanded: 20 },
    { puzzles: [{ puzzle: "graph", preset: "island" }], algorithms: ["dijkstra"] },
  ])("resumes with nothing to do: $algorithms", async (options) => {
    const out = write("stored.jsonl", stored);
    expect((await dryRun({ ...options, once: true, out })).ran).toEqual([]);
    expect(readFileSync(out, "utf8").startsWith(stored)).toBe(true);
  });
});
