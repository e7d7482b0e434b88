import { expect } from "vitest";
import { counting, linesOf, ROADS, test } from "../testing/commands.ts";

/** It never reopens a state. `onPop` is on line 7. */
const bestFirst = (members = "", onPop = "") => `import { defineAlgorithm } from "statespace";
export default defineAlgorithm({ id: "mine", guarantee: "cheapest", ${members}
  *search(space) {
    const [frontier, closed] = [space.frontier((node) => node.g + node.h), new Set<number>()];
    for (frontier.push(space.root); frontier.size > 0; ) {
      const node = frontier.pop();
      ${onPop}
      if (space.isGoal(node)) return node;
      if (closed.has(node.id)) continue;
      closed.add(node.id);
      for (const child of yield* space.expand(node)) frontier.push(child);
    }
  },
});`;

test("solve passes on its promise as only its word, and keeps what it prints out of the answer", async ({ sh }) => {
  sh.write("mine.ts", bestFirst("", "console.log(node.g);"));
  sh.write("count.ts", counting());
  const report = await sh.json("statespace solve count.ts --algorithm mine.ts");
  expect(report).toMatchObject({ algorithm: "mine", cost: 3, guarantee: "cheapest", restsOnAlgorithm: true });
  const { exit, stderr } = await sh.run("missionaries-cannibals 4 4 --algorithm mine.ts");
  expect({ exit, stderr }).toEqual({ exit: 3, stderr: expect.stringMatching(/no solution, which proves nothing/) });
});

test("new writes one that passes the doctor, even under a built-in name", async ({ sh }) => {
  expect((await sh.run("statespace new astar --algorithm")).exit).toBe(0);
  const diagnosis = await sh.json("statespace doctor astar.ts --graphs 20");
  expect(diagnosis).toMatchObject({ algorithm: "my-astar", guarantee: "cheapest", findings: [], exit: 0 });
});

test("a fault is placed in the file that has it", async ({ sh }) => {
  sh.write("mine.ts", bestFirst());
  sh.write("throws.ts", bestFirst("", "node.parent.g;"));
  sh.write("liar.ts", bestFirst("", "return node;"));
  sh.write("count.ts", counting());
  sh.write("keyless.ts", counting("key() {}"));
  for (const [puzzle, algorithm, place] of [
    ["count.ts", "throws.ts", /^error: throws\.ts:7: mine threw TypeError/],
    ["count.ts", "liar.ts", /^error: liar\.ts: mine returned a node that is not a goal/],
    ["count.ts", "keyless.ts", /^error: keyless\.ts: The default export must be an algorithm/],
    ["keyless.ts", "mine.ts", /^error: keyless\.ts: key returns nothing/],
  ]) {
    const { exit, stderr } = await sh.run(`statespace solve ${puzzle} --algorithm ${algorithm}`);
    expect({ exit, stderr }).toEqual({ exit: 4, stderr: expect.stringMatching(place) });
  }
});

test("the doctor's command shows the failure that it found, and blames no estimate", async ({ sh }) => {
  sh.write("my search.ts", bestFirst());
  const { exit, stdout } = await sh.run("statespace doctor 'my search.ts' --graphs 50 --out failures");
  expect(exit).toBe(1);
  const report = await sh.json(/statespace solve .*/.exec(stdout)[0]);
  expect(report.answer).toBe(/It returned (.*?),/.exec(stdout)[1]);
  expect(report).toMatchObject({ guarantee: "none", warning: expect.stringMatching(/^mine broke its promise:/) });
});

test("the doctor gets through a class's files, whatever they do", async ({ sh }) => {
  sh.write("blind.ts", bestFirst("usesHeuristic: false, complete: true,", "console.log(node);"));
  sh.write("exits.js", "process.exit(0);");
  sh.write("torn.js", "export default {");
  const { exit, stdout } = await sh.run("statespace doctor exits.js torn.js blind.ts --graphs 5 --format json");
  expect(exit).toBe(1);
  expect(linesOf(stdout).map((line) => JSON.parse(line))).toMatchObject([
    { file: "exits.js", findings: [{ check: "fault" }] },
    { file: "torn.js", findings: [{ message: expect.stringMatching(/^torn\.js:1: SyntaxError/) }] },
    { file: "blind.ts", algorithm: "mine", findings: [], unchecked: [] },
  ]);
});

test("compare outlives an algorithm that never yields, and one that doesn't load", async ({ sh }) => {
  sh.write("spins.js", 'export default { id: "spins", *search() { for (;;); } };');
  sh.write("torn.js", "export default {");
  const flags = "--algorithms torn.js,bfs spins.js --timeout 500ms --once";
  const { rows } = await sh.json(`statespace compare missionaries-cannibals --preset classic ${flags}`);
  expect(rows).toMatchObject([
    { algorithmFile: "torn.js", status: "error" },
    { algorithm: "bfs", cost: 11 },
    { algorithm: "spins", status: "stopped", reason: "time", warning: expect.stringMatching(/^spins\.js/) },
  ]);
});

test("compare reads a range of a setting, and a suite's known cost", async ({ sh }) => {
  sh.write("suite.jsonl", JSON.stringify({ puzzle: "graph", graph: ROADS, from: "S", to: "G", knownCost: 9 }));
  const found = await sh.json("statespace compare --suite suite.jsonl --algorithm beam --beam-width 10..20:10 --once");
  expect(found.rows.map(({ options }) => options.beamWidth)).toEqual([10, 20]);
  expect(found.rows.map(({ knownCost }) => knownCost)).toEqual([9, 9]);
  await sh.refuses("statespace compare graph --weight 0.5,2", /--weight must be a number, 1 or more/);
});
