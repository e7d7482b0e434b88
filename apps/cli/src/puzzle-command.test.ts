import { expect } from "vitest";
import { counting, test } from "./testing/commands.ts";

const ECHO = `import { definePuzzle, z } from "statespace";
export default definePuzzle({
  id: "echo",
  params: z.object({
    weight: z.int().default(1).describe("kilos to carry"),
    wrapAround: z.boolean().default(true),
    noRepeats: z.boolean().default(false),
    coins: z.array(z.int()).default([]),
  }),
  problem: (params) => ({ initial: 0, isGoal: (n) => n === 1, successors: () => [{ action: JSON.stringify(params), state: 1 }] }),
});`;

test("a schema's parameters become flags, and keep a name that is also ours", async ({ sh }) => {
  sh.write("echo.ts", ECHO);
  const flags = "--weight 7 --no-wrap-around --no-repeats --coins 3,4 --algorithm weighted-astar --statespace-weight 3";
  const { answer, exit } = await sh.json(`statespace solve echo.ts ${flags}`);
  expect([exit, JSON.parse(answer)]).toEqual([0, { weight: 7, wrapAround: false, noRepeats: true, coins: [3, 4] }]);
  expect((await sh.run("statespace solve echo.ts --help")).stdout).toMatch(
    /--weight <n> +kilos[\s\S]*--statespace-weight/,
  );
});

test("flags may come before the puzzle", async ({ sh }) => {
  expect((await sh.json("statespace solve --boat 3 wolves-chickens 1 2")).cost).toBe(1);
});

test("a puzzle's console.log stays out of the answer", async ({ sh }) => {
  sh.write("noisy.mjs", `console.log("loading");\n${counting("heuristic() { console.log('h'); return 0; }")}`);
  const { stdout, stderr } = await sh.run("statespace solve noisy.mjs --format json");
  expect(JSON.parse(stdout).cost).toBe(3);
  expect(stderr).toMatch(/^loading\nh\n/);
});

test("a puzzle that throws is shown at its own line", async ({ sh }) => {
  sh.write("throws.ts", counting("heuristic(): number { throw new RangeError('boom'); }"));
  expect(await sh.run("statespace solve throws.ts")).toEqual({
    exit: 4,
    stdout: "",
    stderr: "error: throws.ts:2: RangeError: boom\n",
  });
});

test("a puzzle's text can't drive the terminal", async ({ sh }) => {
  sh.write(
    "loud.js",
    `const loud = "\\x1b[2J\\x9b";
    export default { id: loud, rules: loud, moveText: () => loud, stateText: () => loud,
      problem: () => ({ initial: 0, isGoal: (n) => n === 1, successors: (n) => (n ? [] : [{ action: 0, state: 1 }]) }) };`,
  );
  const verbs = ["solve --trace", "solve --all --format json", "explore", "explore --format dot", "hint", "play"];
  for (const { stdout } of await Promise.all(verbs.map((verb) => sh.run(`statespace ${verb} loud.js`)))) {
    expect(stdout).toContain("u001b[2J");
    expect([...stdout].filter((character) => character !== "\n" && /\p{Cc}/u.test(character))).toEqual([]);
  }
});
