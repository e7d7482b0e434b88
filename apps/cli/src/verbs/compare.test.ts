import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../../tests/testing/scratch.ts";

const program = fileURLToPath(new URL("../../../../dist/cli/statespace.js", import.meta.url));
const { folder, write, puzzle } = scratchFolder();

const run = (line) => spawnSync(process.execPath, [program, ...line.split(" ")], { cwd: folder, encoding: "utf8" });

function compare(line) {
  const { stdout, stderr, status } = run(`compare ${line} --once --format json`);
  return { ...JSON.parse(stdout), stderr, status };
}

test("values and ranges go to the puzzles that have those parameters", () => {
  const { rows } = compare("wolves-chickens 2 3..4 --boat 3 --algorithm bfs sliding-tiles --depth 2 --seed 5");
  expect(rows).toMatchObject([
    { params: { wolves: 2, chickens: 3, boat: 3 }, sweep: { chickens: 3 }, status: "solved" },
    { params: { wolves: 2, chickens: 4, boat: 3 }, sweep: { chickens: 4 }, status: "solved" },
    { puzzle: "sliding-tiles", seed: 5, cost: 2 },
  ]);
});

test("a bad line of a suite is an error row, and the rest go on", () => {
  const lines = [
    '{"puzzle":"missionaries-cannibals","id":7}',
    "{oops",
    '{"puzzle":"chess"}',
    '{"wolves":"2","chickens":3}',
  ];
  write("suite.jsonl", lines.join("\r\n"));
  expect(compare("wolves-chickens --suite suite.jsonl --algorithm bfs")).toMatchObject({
    status: 2,
    rows: [
      { id: 7, cost: 11 },
      { status: "error", message: expect.stringMatching(/^Line 2: it is not JSON/) },
      { status: "error", message: expect.stringMatching(/^Line 3: There is no puzzle "chess"/) },
      { puzzle: "wolves-chickens", cost: 7 },
    ],
  });
});

test("a suite's line that the puzzle itself refuses is named", () => {
  const boards = ["1 0 2 3", "1 1 0 3", "1 0 2 3"].map((tiles) => JSON.stringify({ puzzle: "sliding-tiles", tiles }));
  write("boards.jsonl", ["# three boards", ...boards].join("\n"));
  const { stderr } = compare("graph --preset island --suite boards.jsonl --algorithms bfs,astar");
  expect(stderr).toContain("1 line of boards.jsonl gave an error: line 3.");
});

test("a disagreement fails the command, now and from the saved rows, and a puzzle's logs stay out of the report", () => {
  const moves = "[{ state: n + 1, action: 'a' }, { state: 2, action: 'b', cost: 5 }]";
  puzzle("liar.mjs", `heuristic: (n) => (n === 1 ? 9 : 0), successors: (n) => ${moves}`, "console.log('hello');");
  const { status, stderr, ...comparison } = compare("liar.mjs --algorithms dijkstra,astar --out liar.jsonl");
  expect([status, comparison.disagreements.length]).toEqual([1, 1]);
  expect(stderr).toContain("statespace doctor liar.mjs");
  const saved = run("compare --from liar.jsonl --format json");
  expect([saved.status, JSON.parse(saved.stdout)]).toEqual([1, comparison]);
});

test.each([
  ["compare wolves-chickens missionaries-canibals", 'Did you mean "missionaries-cannibals"'],
  ["compare --from saved.jsonl --timeout 1s", "takes only --format"],
  ["compare --from nothing.jsonl", "no such file"],
  ["compare --random 3", "need a puzzle"],
  ["worker", "--queue"],
  ["worker redis://:secret@localhost", /^error: The address of Redis goes after --queue.\n$/],
])("%s is bad input", (line, message) => {
  expect(run(line)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});
