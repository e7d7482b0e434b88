// What each verb says of a result that a heuristic may have spoilt.
import { expect } from "vitest";
import { test } from "../testing/commands.ts";

function misled(sh, estimates = "S,0\nA,500\n") {
  sh.write("roads.csv", "S,A,1\nA,G,1\nS,G,100\n");
  sh.write("high.csv", estimates);
  return "graph roads.csv --from S --to G --estimates high.csv";
}

for (const [verb, said] of [
  ["solve", "a cost of 100, though there may be a better way."],
  ["solve --trace", "a cost of 100, though there may be a better way."],
  ["solve --algorithm weighted-astar", "a cost of 100, though there may be a better way."],
  ["solve --algorithm anytime-astar", "a cost of 100, though there may be a better way."],
  ["solve --max-expanded 1", "a cost of 100, though there may be a better way."],
  ["solve --all", "1 solution, which costs 2."],
  ["count", "1 cheapest solution, which costs 2\n"],
  ["hint", "Next move: S -> A. After it, a best solution takes 1 more move."],
  ["play", "The best possible is a cost of 2.\n"],
  ["play --algorithm astar", "The best that the search found is a cost of 100.\n"],
])
  test(`${verb} warns once of estimates that are too high, and claims only what is so`, async ({ sh }) => {
    const { stdout, stderr } = await sh.run(`statespace ${verb} ${misled(sh)}`, { input: "hint\nG\n" });
    expect(stdout).toContain(said);
    expect(stderr.match(/too high for "A"/g)).toHaveLength(1);
    expect(stderr).not.toMatch(/the best/);
  });

test("estimates that hide every route don't prove that there is none", async ({ sh }) => {
  const { exit, stderr } = await sh.run(`statespace solve ${misled(sh, "S,inf\nA,1\n")}`);
  expect(exit).toBe(3);
  expect(stderr).toMatch(/^Stopped, as the heuristic ruled out.*hid a route that costs 2/s);
});

const own = (estimate) => `export default { initial: 0, isGoal: (n) => n === 3, heuristic: (n) => ${estimate},
  successors: (n) => [{ action: "step", state: n + 1 }, { action: "leap", state: n + 2, cost: 9 }].filter((move) => move.state < 4) };`;

for (const verb of ["solve", "solve --all", "solve --algorithm weighted-astar", "count", "hint", "play"])
  test(`${verb} says that its claim rests on a user's heuristic`, async ({ sh }) => {
    sh.write("own.mjs", own("n === 1 ? 50 : 0"));
    const run = async (flags) =>
      (await sh.run(`statespace ${verb} own.mjs ${flags}`, { input: "leap\nstep\n" })).stdout;
    expect((await run("")).replaceAll("\n", " ")).toContain(", if the heuristic never overestimates");
    expect(await run("--heuristic none")).not.toContain("overestimates");
  });

test("so does each line of a batch", async ({ sh }) => {
  sh.write("own.mjs", own("0"));
  for (const verb of ["solve", "solve --all", "count", "hint"])
    expect(await sh.json(`statespace ${verb} own.mjs --batch -`, { input: "{}" })).toMatchObject({
      restsOnHeuristic: true,
    });
});

test("so does a proof that there is no solution, and a player may disprove it", async ({ sh }) => {
  sh.write("own.mjs", own("n === 0 ? Infinity : 0"));
  expect((await sh.run("statespace solve own.mjs")).stderr).toMatch(
    /No solution.*if the heuristic gives Infinity only/,
  );
  expect((await sh.run("statespace play own.mjs", { input: "leap\nstep\n" })).stdout).toContain(
    "That beats the search",
  );
});

test("a puzzle's note goes with a drawn answer and in JSON, but not with a bare one", async ({ sh }) => {
  const problem = "() => ({ initial: 0, isGoal: (n) => n === 1, successors: () => [{ action: 'up', state: 1 }] })";
  sh.write("noted.mjs", `export default { id: "noted", note: () => "Up is assumed.", problem: ${problem} };`);
  for (const verb of ["solve", "play"])
    expect((await sh.run(`statespace ${verb} noted.mjs`)).stdout).toContain("Up is assumed.");
  expect(await sh.json("statespace count noted.mjs")).toMatchObject({ note: "Up is assumed." });
  expect(await sh.run("statespace solve noted.mjs --format plain")).toMatchObject({ stdout: "up\n", stderr: "" });
});
