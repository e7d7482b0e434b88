import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { CLUES, FILLED, linesOf, ROADS, test } from "../testing/commands.ts";

test("the river is drawn crossing by crossing", async ({ sh }) => {
  const { stdout } = await sh.run("statespace solve wolves-chickens 1 1");
  expect(stdout).toContain("  start  C W ┃\\__/~~~~~~~~~~~~~~~~~~┃\n      1      ┃~~~~~~~~ CW → ~~~~\\__/┃ C W\n");
  expect(stdout).toMatch(/Solved in 1 move, the best possible\.\nA\*: 1 expanded/);
});

test("boards are drawn side by side", async ({ sh }) => {
  const { stdout } = await sh.run("statespace solve sliding-tiles 1 0 2 3");
  expect(stdout).toMatch(/start +1\. 1 right\n.*\n +│ 1 {3}│ +│ {3}1 │\n +│ 2 3 │ +│ 2 3 │\n/);
});

test("a route is drawn with the cost of each edge", async ({ sh }) => {
  const { stdout } = await sh.run("statespace solve graph --from S --to G", { input: ROADS });
  expect(stdout).toMatch(/── 1 ─▶ A\n.*── 2 ─▶ B\n.*── 5 ─▶ G \(goal\)\n\nSolved in 3 moves at a cost of 8/);
});

test("a sheet is shown finished, and bare by its own command", async ({ sh }) => {
  const { stdout } = await sh.run("statespace solve binary-puzzle", { input: CLUES });
  expect(stdout.match(/│.*│/g).map((row) => row.replace(/\D/g, ""))).toEqual(linesOf(FILLED));
  expect(await sh.run("binary-puzzle", { input: CLUES })).toEqual({ exit: 0, stdout: FILLED, stderr: "" });
});

test("a long answer is shortened, and --full draws it all", async ({ sh }) => {
  const rows = async (flags) => (await sh.run(`statespace solve wolves-chickens 95 100 ${flags}`)).stdout;
  const short = await rows("");
  const hidden = Number(/… (\d+) moves not drawn\. --full/.exec(short)[1]);
  expect(short.match(/┃.*┃/g).length + hidden).toBe(388);
  expect((await rows("--full")).match(/┃.*┃/g)).toHaveLength(388);
});

test("no solution and giving up are told apart", async ({ sh }) => {
  expect(await sh.run("wolves-chickens 4 4")).toEqual({
    exit: 1,
    stdout: "",
    stderr: expect.stringMatching(/^No solution\. 4 wolves/),
  });
  expect(await sh.run("wolves-chickens 4 4 --max-expanded 2")).toEqual({
    exit: 3,
    stdout: "",
    stderr: expect.stringMatching(/^Stopped .*may still exist\.\nSo far: 2 expanded/),
  });
});

for (const [flags, result] of [
  ["--max-depth 10", { exit: 3, reason: "depth" }],
  ["--timeout 0ms", { exit: 3, reason: "time" }],
  ["--algorithm bfs --max-memory 1kb", { exit: 3, reason: "memory" }],
  ["--algorithm beam --beam-width 1 --heuristic none --max-depth 20", { exit: 3, status: "stopped" }],
  ["--algorithm weighted-astar --weight 1.5", { exit: 0, guarantee: "within-weight", bound: 1.5 }],
  ["--algorithm idastar --duplicates parent", { cost: 45, stats: { generated: 546344 } }],
])
  test(`the search obeys ${flags}`, async ({ sh }) => {
    expect(await sh.json(`statespace solve sliding-tiles --preset fifteen ${flags}`)).toMatchObject(result);
  });

test("a setting that the algorithm doesn't use gets a warning", async ({ sh }) => {
  expect((await sh.run("wolves-chickens 1 1 --weight 3")).stderr).toMatch(/--weight has no effect on astar/);
});

test("an anytime search reports each better solution", async ({ sh }) => {
  const { stderr } = await sh.run("statespace solve sliding-tiles --preset fifteen --algorithm anytime-astar");
  const costs = Array.from(stderr.matchAll(/costs (\d+)/g), ([, cost]) => Number(cost));
  expect(costs.length).toBeGreaterThan(1);
  expect(costs).toEqual([...new Set(costs)].sort((a, b) => b - a));
  expect(costs.at(-1)).toBe(45);
});

test("--all lists the four ways across, in text and in JSON", async ({ sh }) => {
  const answers = linesOf((await sh.run("missionaries-cannibals --all")).stdout);
  expect(new Set(answers).size).toBe(4);
  const listed = await sh.json("missionaries-cannibals --all");
  expect(listed).toMatchObject({ status: "solved", count: "4", solutions: answers.map((answer) => ({ answer })) });
  expect(await sh.json("wolves-chickens 4 4 --all")).toMatchObject({ exit: 1, status: "unsolvable", solutions: [] });
});

test("--trace gives the table worked by hand", async ({ sh }) => {
  sh.write("roads.csv", ROADS);
  sh.write("h.csv", "S,7\nA,6\nB,2\nG,0\n");
  const line = "statespace solve graph roads.csv --from S --to G --estimates h.csv --trace";
  const rows = linesOf((await sh.run(line)).stdout).map((row) => row.trim().replace(/ +/g, " "));
  expect(rows.slice(1, 6)).toEqual([
    "1 S 0 7 7 B (6), A (7)",
    "2 B 4 2 6 A (7), G (9)",
    "3 A 1 6 7 B (5), G (9)",
    "4 B 3 2 5 G (8)",
    "goal G 8",
  ]);
  expect((await sh.json(line)).trace[3]).toEqual({
    step: 4,
    state: "B",
    g: 3,
    h: 2,
    f: 5,
    frontier: [{ state: "G", g: 8, h: 0, f: 8 }],
  });
});

test("a long trace is cut, but the search is not", async ({ sh }) => {
  const [cut, full] = await Promise.all(
    ["", "--full"].map((flag) => sh.json(`wolves-chickens 95 100 --trace ${flag}`)),
  );
  expect([cut.trace.length, cut.cost, full.trace.length]).toEqual([200, 387, full.stats.expanded]);
});

test("tables are kept in the cache folder", async ({ sh }) => {
  expect((await sh.json("statespace solve sliding-tiles --preset hardest --heuristic patterns")).cost).toBe(31);
  expect(readdirSync(join(sh.folder, "cache/statespace"))).not.toEqual([]);
});

test("a constraint puzzle is shown finished, with no talk of moves or costs", async ({ sh }) => {
  sh.write("queens.ts", readFileSync(new URL("../../../../examples/queens.ts", import.meta.url)));
  const [solved, counted] = await Promise.all(["solve", "count"].map((verb) => sh.run(`statespace ${verb} queens.ts`)));
  expect(solved.stdout.match(/ Q /g)).toHaveLength(8);
  expect(counted.stdout).toMatch(/^92 solutions\n/);
});
