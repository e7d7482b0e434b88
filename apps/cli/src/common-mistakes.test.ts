// A newcomer's usual mistakes, and what the commands say about them.
import { expect } from "vitest";
import { counting, ROADS, test } from "./testing/commands.ts";

const FINITE = "successors: (n) => (n < 3 ? [{ action: 'up', state: n + 1 }] : [])";

test("an isGoal with no return is suspected, and the doctor is suggested", async ({ sh }) => {
  sh.write("p.mjs", counting(`${FINITE}, isGoal: (n) => { n === 3 }`));
  const { exit, stderr } = await sh.run("statespace solve p.mjs");
  expect(exit).toBe(1);
  expect(stderr).toMatch(/isGoal gives undefined.*lack a return.*statespace doctor p.mjs/s);
});

test("a misspelt member is pointed out", async ({ sh }) => {
  sh.write("p.mjs", counting("hueristic: () => 0"));
  expect(await sh.json("statespace solve p.mjs")).toMatchObject({
    cost: 3,
    warning: expect.stringMatching(/hueristic/),
  });
});

test("a move with no action goes by the state that it reaches", async ({ sh }) => {
  sh.write("p.mjs", counting("successors: (n) => [{ state: n + 1 }]"));
  expect((await sh.json("statespace solve p.mjs")).moves).toEqual(["to 1", "to 2", "to 3"]);
  for (const verb of ["solve", "hint", "play"])
    expect((await sh.run(`statespace ${verb} p.mjs`)).stdout).toContain("to 1");
});

test("yield without a star is explained", async ({ sh }) => {
  sh.write("p.ts", counting("successors(n) { yield { action: 'up', state: n + 1 }; }"));
  expect((await sh.run("statespace solve p.ts")).stderr).toMatch(/p.ts:2: .*needs a star/);
});

test("the doctor breaks into an endless loop, and names the state", async ({ sh }) => {
  sh.write("p.mjs", counting("successors(n) { while (n === 0); }"));
  expect(await sh.json("statespace doctor p.mjs --timeout 500ms")).toMatchObject({
    exit: 1,
    findings: [{ message: expect.stringMatching(/At 0 \(the start\).*loop for ever/) }],
  });
});

test("a route that high estimates spoiled is not called the best, and disagrees in a comparison", async ({ sh }) => {
  sh.write("roads.csv", ROADS);
  sh.write("high.csv", "S,0\nA,90\nB,0\n");
  const journey = "graph roads.csv --from S --to G --estimates high.csv";
  const warning = expect.stringMatching(/hid a route that costs 8/);
  expect(await sh.json(`statespace solve ${journey}`)).toMatchObject({ cost: 9, guarantee: "none", warning });
  expect((await sh.run(`statespace solve ${journey}`)).stdout).toContain("there may be a better way");
  expect(await sh.json(`statespace compare ${journey} --algorithm ucs --algorithm A* --once`)).toMatchObject({
    rows: [
      { id: "roads.csv", algorithm: "dijkstra", cost: 8 },
      { algorithm: "astar", cost: 9 },
    ],
    disagreements: [{ id: "roads.csv" }],
  });
});

test("a hint for a grid with several solutions says that a clue may be missing", async ({ sh }) => {
  expect((await sh.run("binary-puzzle hint 11__/____/____/____")).stderr).toMatch(/more than one.*clue may be missing/);
});

test("a grid that begins with a dash gets advice that works", async ({ sh }) => {
  await sh.refuses("binary-puzzle -1-0/--0-/-0--/11-0", /with -- and a space before it/);
  expect((await sh.run("binary-puzzle -- -1-0/--0-/-0--/11-0")).stdout).toBe("0110\n1001\n0011\n1100\n");
});
