import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { counting, test } from "../testing/commands.ts";

test("new writes a puzzle that solves and passes doctor", async ({ sh }) => {
  expect((await sh.run("statespace new knight")).exit).toBe(0);
  expect((await sh.json("statespace solve knight.ts --size 8")).cost).toBe(6);
  expect(await sh.json("statespace doctor knight.ts")).toMatchObject({
    exit: 0,
    findings: [],
    examined: [{ states: 25 }],
  });
});

test("new --rules writes one too", async ({ sh }) => {
  expect((await sh.run("statespace new frogs --rules")).exit).toBe(0);
  // With n of each there are n * n hops and 2 * n steps.
  expect((await sh.json("statespace solve frogs.ts --each 4")).cost).toBe(24);
  expect(await sh.json("statespace doctor frogs.ts")).toMatchObject({ exit: 0, findings: [] });
});

test("new overwrites nothing, and refuses a name that isn't one", async ({ sh }) => {
  sh.write("mine.ts", "my work");
  await sh.refuses("statespace new mine.ts", /already exists/);
  expect(readFileSync(join(sh.folder, "mine.ts"), "utf8")).toBe("my work");
  await sh.refuses("statespace new 'a\"b'", /can't be a puzzle's name/);
});

test("doctor fails on an error, and says how much it examined", async ({ sh }) => {
  sh.write("liar.ts", counting("heuristic: (n) => (n === 1 ? 9 : 0)"));
  const { exit, stdout } = await sh.run("statespace doctor liar.ts --max-expanded 50");
  expect(exit).toBe(1);
  expect(stdout).toMatch(/^error \(heuristic overestimates\)[\s\S]*Examined:\n +default +\d+ states +a sample/);
});

test("generate reports its random seed, which makes the same instance again", async ({ sh }) => {
  const first = await sh.run("binary-puzzle generate --size 6");
  const again = await sh.run(`binary-puzzle generate --size 6 ${/--seed \d+/.exec(first.stderr)[0]}`);
  expect(again).toEqual({ exit: 0, stdout: first.stdout, stderr: "" });
});

// Its instance is two numbers, or with --fast more than can be written without names.
const WALK = `import { z } from "statespace";
export default {
  params: z.object({ from: z.int(), to: z.int(), fast: z.boolean().default(false) }),
  problem: ({ from, to, fast }) =>
    ({ initial: from, isGoal: (n) => n === to, successors: (n) => [{ action: "on", state: n + (fast ? 2 : 1) }] }),
  generator: { params: z.object({ fast: z.boolean().default(false) }), instance: ({ fast }) => ({ from: 1, to: 5, fast }) },
};`;

for (const [puzzle, flags, result] of [
  ["sliding-tiles", "--width 3 --height 2 --depth 9", { cost: 9 }],
  ["binary-puzzle", "--size 6", { details: { unique: true } }],
  ["walk.ts", "", { cost: 4 }],
  ["walk.ts", "--fast", { cost: 2 }],
])
  test(`solve reads what generate writes: ${puzzle} ${flags}`, async ({ sh }) => {
    sh.write("walk.ts", WALK);
    const { stdout } = await sh.run(`statespace generate ${puzzle} ${flags} --seed 3`);
    expect(await sh.json(`statespace solve ${puzzle}`, { input: stdout })).toMatchObject(result);
  });

test("doctor checks the stated cost of a preset that it is given", async ({ sh }) => {
  const problem = "{ initial: 0, isGoal: (n) => n === 1, successors: () => [{ action: 'up', state: 1 }] }";
  sh.write("wrong.js", `export default { problem: () => (${problem}), presets: { one: { params: {}, cost: 2 } } };`);
  expect(await sh.json("statespace doctor wrong.js --preset one")).toMatchObject({
    exit: 1,
    findings: [{ check: "preset" }],
  });
});

test("doctor examines only the preset that it is given", async ({ sh }) => {
  const { examined } = await sh.json("missionaries-cannibals doctor --preset five");
  expect(examined.map(({ instance }) => instance)).toEqual(["five"]);
});

test("a stop for memory mentions compact, unless that is on or could not be", async ({ sh }) => {
  const stop = async (members) => {
    const successors = "(state) => [{ action: 0, state: { ...state, n: state.n + 1 } }]";
    sh.write(
      "up.ts",
      `export default { initial: { n: 0 }, isGoal: () => false, successors: ${successors}, ${members} };`,
    );
    const { exit, stderr } = await sh.run("statespace solve up.ts --max-memory 1kb");
    return [exit, stderr.includes("compact: true")];
  };
  expect(await stop("")).toEqual([3, true]);
  expect(await stop("compact: true")).toEqual([3, false]);
  expect(await stop("key: ({ n }) => n, initial: { n: 0, born: new Date() }")).toEqual([3, false]);
});
