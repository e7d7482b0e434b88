import { parseHTML } from "linkedom";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../../../tests/testing/scratch.ts";
import { summarize } from "./analysis/comparison.ts";
import { findTradeOffs } from "./analysis/trade-off.ts";
import { compare, readComparison } from "./compare.ts";
import { formatComparison } from "./report/format.ts";
import { runsTable } from "./report/tables.ts";
import { dryRun, river } from "./testing/dry-run.ts";
import { solved, unsolved } from "./testing/rows.ts";

const { path, write } = scratchFolder();
const classic = river({ preset: "classic" });
const labelsOf = (comparison) => runsTable(comparison).groups[0].lines.map(({ cells }) => cells[0].text);

describe("a sweep of a setting", () => {
  const sweep = { ...classic, algorithms: ["bfs", "weighted-astar", "beam"], weight: [1, 1.5, 1], beamWidth: [2, 3] };

  test("gives a row for each value to the algorithms that take it", async () =>
    expect(labelsOf(await dryRun(sweep))).toEqual([
      "BFS",
      "Weighted A* weight=1",
      "Weighted A* weight=1.5",
      "Beam beamWidth=2",
      "Beam beamWidth=3",
    ]));

  test("goes on from a results file with only the values that it lacks", async () => {
    const out = path("sweep.jsonl");
    await dryRun({ ...sweep, out });
    const { ran } = await dryRun({ ...sweep, weight: [1, 1.5, 3], out });
    expect(ran.map(({ options }) => options.weight)).toEqual([3]);
    expect(readComparison(out).rows).toHaveLength(6);
  });

  test("is refused if a value is bad, and remarked on if no algorithm takes it", async () => {
    for (const weight of [[], [2, 0.5]]) await expect(dryRun({ ...sweep, weight })).rejects.toThrow(/weight/);
    const notices = [];
    await dryRun({ ...classic, weight: [1, 2], onNotice: (notice) => notices.push(notice) });
    expect(notices).toEqual([expect.stringMatching(/--weight has no effect/)]);
  });

  const beam = (id, beamWidth, rest) => ({ id, options: { beamWidth }, ...rest });
  const swept = summarize([
    ...["a", "b", "c"].map((id) => solved("astar", { id, length: 4, generated: 900 })),
    ...["a", "b", "c"].map((id) => unsolved("beam", "stopped", beam(id, 1))),
    solved("beam", beam("a", 2, { length: 4, generated: 10 })),
    solved("beam", beam("b", 2, { length: 16, generated: 40 })),
    unsolved("beam", "stopped", beam("c", 2)),
    ...["a", "b", "c"].map((id) => solved("beam", beam(id, 9, { length: 4, generated: id === "c" ? 5000 : 100 }))),
  ]);

  test("sets cost against work over the instances that every mark solved", () =>
    expect(findTradeOffs(swept.rows)).toEqual([
      {
        setting: "beamWidth",
        instances: 2,
        leftOut: ["Beam beamWidth=1"],
        points: [
          { line: "A*", value: undefined, generated: expect.closeTo(900), costRatio: 1 },
          { line: "Beam", value: 2, generated: expect.closeTo(20), costRatio: expect.closeTo(2) },
          { line: "Beam", value: 9, generated: expect.closeTo(100), costRatio: 1 },
        ],
      },
    ]));

  test("has a chart, with each mark's value", async () => {
    const { document } = parseHTML(await formatComparison(swept, "html"));
    const texts = [...document.querySelectorAll('svg[aria-label^="Cost against work"] text')];
    expect(texts.map(({ textContent }) => textContent).slice(-2)).toEqual(["2", "9"]);
  });
});

test("a course's conventions reach the runs, and tell saved rows apart", async () => {
  const graph = "S B 1\nS A 1\nA C 1\nB C 1\nC G 5\nS G 9";
  const options = { puzzles: [{ puzzle: "graph", params: { graph, from: "S", to: "G" } }], out: path("course.jsonl") };
  const run = async (more) => (await compare({ ...options, algorithms: ["dijkstra"], once: true, ...more })).rows[0];
  expect(await run({ ties: "alphabetical", tree: true })).toMatchObject({ cost: 7, stats: { expanded: 5 } });
  expect(await run({ goalTest: "generate" })).toMatchObject({ cost: 9, guarantee: "none" });
  expect(labelsOf(readComparison(options.out))).toEqual([
    "Dijkstra ties=alphabetical tree=true",
    "Dijkstra goalTest=generate",
  ]);
  await expect(run({ tree: true, duplicates: "path" })).rejects.toMatchObject({ parameter: "tree" });
});

describe("a known cost", () => {
  const found = (cost, guarantee, bound) => solved("astar", { cost, guarantee, bound });
  const none = unsolved("astar", "unsolvable");

  test.each([
    ["the cheapest is dearer", found(7, "cheapest"), 5, true],
    ["any solution is cheaper", found(4, "none"), 5, true],
    ["a solution is beyond its bound", found(11, "within-weight", 2), 5, true],
    ["there is said to be none", none, 0, true],
    ["a solution is found where none is known", found(7, "none"), null, true],
    ["it is near, but was not given as a rounding", found(7.54, "cheapest"), 7.5, true],
    ["it is matched", found(0.1 + 0.2, "cheapest"), 0.3, false],
    ["it is matched to the decimals given", found(2 + Math.SQRT2, "cheapest"), 3.4142, false],
    ["a dearer solution has no promise about cost", found(7, "fewest-moves"), 5, false],
    ["a solution is within its bound", found(10, "within-weight", 2), 5, false],
    ["both say that there is none", none, null, false],
    ["the run gave up", unsolved("astar", "stopped"), 5, false],
  ])("where %s", (_, row, knownCost, isContradicted) =>
    expect(summarize([{ ...row, knownCost }]).disagreements).toHaveLength(isContradicted ? 1 : 0),
  );

  test("is the mark for the gap, and is kept in a results file", async () => {
    const out = path("known.jsonl");
    const rowOf = (run) => solved(run.algorithm, { ...run, length: 22 });
    await dryRun({ ...river({ preset: "classic", params: { boat: 2 }, knownCost: 11 }), rowOf, out });
    expect(readComparison(out).rows).toMatchObject([{ knownCost: 11, bestCost: 11, costRatio: 2 }]);
    await expect(dryRun(river({ knownCost: "11" }))).rejects.toMatchObject({ parameter: "knownCost" });
  });
});

test("files that share an id are told apart, and only an edited one is run afresh", async () => {
  const source = (note) => `export default { id: "mine", options: ["weight"], *search() {} }; // ${note}`;
  const [ann, bob] = ["ann.mjs", "bob.mjs"].map((name) => write(name, source("first")));
  const options = { ...classic, algorithms: ["bfs", ann, bob], weight: 3, beamWidth: 5, out: path("class.jsonl") };
  const first = await dryRun(options);
  expect(labelsOf(first)).toEqual(["BFS", ann, bob]);
  expect(first.summaries[0].algorithms).toHaveLength(3);
  expect(first.rows[1]).toMatchObject({ algorithm: "mine", algorithmFile: ann });
  expect(first.rows[1].options).toEqual({ timeoutMs: 10_000, weight: 3 });

  write("bob.mjs", source("second"));
  expect((await dryRun(options)).ran.map(({ run }) => run.algorithmFile)).toEqual([bob]);
  const { rows, warnings } = readComparison(options.out);
  expect(rows).toHaveLength(3);
  expect(warnings).toEqual([`The report leaves out 1 row from another version of ${bob}.`]);
});
