import { describe, expect } from "vitest";
import { CLUES, counting, ROADS, test } from "../testing/commands.ts";

test("a hint is the next move of a shortest solution", async ({ sh }) => {
  const line = "statespace hint graph --from S --to G --format plain";
  expect((await sh.run(line, { input: ROADS })).stdout).toBe("S -> A\n");
  expect((await sh.run(`${line} --all`, { input: ROADS })).stdout).toBe("S -> A\nA -> B\nB -> G\n");
  expect((await sh.run(`${line} --nudge`, { input: ROADS })).stdout).toBe("From here it can be done in 3 moves.\n");
});

test("a binary hint marks the cell and its reasons without colour", async ({ sh }) => {
  const { stdout } = await sh.run("binary-puzzle hint", { input: CLUES });
  expect(stdout).toMatch(/^Row 2 has two 0s side by side/);
  expect(stdout).toContain("2 │ · [1](0)(0) ·  1 │");
});

test("a nudge gives no move away", async ({ sh }) => {
  const { steps } = await sh.json("binary-puzzle hint --nudge", { input: CLUES });
  expect(Object.keys(steps[0]).sort()).toEqual(["explanation", "kind", "nudge"]);
  expect((await sh.run("binary-puzzle hint --nudge", { input: CLUES })).stdout).toContain("2 │<·><·><0><0><·><1>│");
});

test("count is exact beyond a double's range", async ({ sh }) => {
  sh.write(
    "twos.js",
    counting("isGoal: (n) => n === 70, successors: (n) => ['a', 'b'].map((action) => ({ action, state: n + 1 }))"),
  );
  expect((await sh.json("statespace count twos.js")).count).toBe(String(2n ** 70n));
});

test("a count of none is not a count that was cut short", async ({ sh }) => {
  expect(await sh.run("wolves-chickens count 4 4")).toMatchObject({ exit: 1, stdout: "0\n" });
  expect(await sh.run("wolves-chickens count 4 4 --max-expanded 2")).toMatchObject({ exit: 3, stdout: "" });
});

test("explore surveys the space, past the goal", async ({ sh }) => {
  const survey = await sh.json("statespace explore sliding-tiles 0 1 2 3");
  expect(survey).toMatchObject({ states: 12, perDepth: [1, 2, 2, 2, 2, 2, 1], branching: 2, farthest: ["3 2 / 1 _"] });
  expect((await sh.run("statespace explore sliding-tiles 0 1 2 3")).stdout).toMatch(/reachable states +12\n/);
});

test("DOT has every state and move, with a cheapest solution marked", async ({ sh }) => {
  const { stdout } = await sh.run("statespace explore graph --from S --to G --format dot", { input: ROADS });
  const labels = (pattern) => Array.from(stdout.matchAll(pattern), ([, label]) => label);
  expect(labels(/^ {2}s\d \[label="(.*?)"/gm)).toEqual(["S", "A", "B", "G"]);
  expect(labels(/s\d -> s\d \[label="(.*?)"/g)).toHaveLength(5);
  expect(labels(/s\d -> s\d \[label="(.*?)".*penwidth/g)).toEqual(["S -> A (1)", "A -> B (2)", "B -> G (5)"]);
});

test("DOT refuses a large space, but draws a part", async ({ sh }) => {
  const line = "statespace explore sliding-tiles --preset easy --format dot";
  await sh.refuses(line, /too large to draw/);
  const { exit, stdout } = await sh.run(`${line} --max-depth 1`);
  expect([exit, stdout.match(/dashed/g).length]).toEqual([3, 4]);
});

for (const verb of ["solve", "solve --all", "hint", "count", "explore", "play"])
  test(`${verb} says, once, that it left out a spreadsheet's empty column`, async ({ sh }) => {
    sh.write("grid.csv", "1,,\n,0,\n");
    const { stderr } = await sh.run(`binary-puzzle ${verb} grid.csv`);
    expect(stderr.match(/warning: Read as 2 rows of 2/g)).toHaveLength(1);
  });

test("the JSON of any question has the warning", async ({ sh }) => {
  const { warning } = await sh.json("statespace count graph --from S --to G", { input: "S Mill\nmill G\n" });
  expect(warning).toMatch(/"Mill" and "mill"/);
});

describe("solve --best", () => {
  test("gives the cheapest few with their costs, and says when there are no more", async ({ sh }) => {
    sh.write("roads.csv", ROADS);
    const route = "statespace solve graph roads.csv --from S --to G";
    expect(await sh.json(`${route} --best 2`)).toMatchObject({
      status: "solved",
      solutions: [{ cost: 8, answer: "S -> A -> B -> G" }, { cost: 9 }],
      exit: 0,
    });
    expect((await sh.run(`${route} --best 5`)).stdout).toMatch(
      /3\. S -> A -> G \(cost 13\)\n\nThere are only 3 solutions\./,
    );
    expect(await sh.json(`${route} --best 5 --max-expanded 1`)).toMatchObject({ status: "stopped", exit: 3 });
    await sh.refuses(`${route} --best 2 --all`, /not both/);
  });

  test("rests on a heuristic that nothing has checked, and does without one that overestimates", async ({ sh }) => {
    sh.write("up.mjs", counting("heuristic: (n) => 3 - n"));
    expect((await sh.run("statespace solve up.mjs --best 2")).stdout).toMatch(
      /only 1 solution, if the heuristic never/,
    );
    sh.write("roads.csv", ROADS);
    sh.write("high.txt", "S 0\nA 50\nB 0\nG 0\n");
    const { solutions } = await sh.json(
      "statespace solve graph roads.csv --from S --to G --estimates high.txt --best 3",
    );
    expect(solutions.map(({ cost }) => cost)).toEqual([8, 9, 13]);
  });
});

test("explore --hardest gives the states farthest from a goal, and none where there is no goal or no whole table", async ({
  sh,
}) => {
  sh.write("roads.csv", `${ROADS}S,End,1\n`);
  const explore = "statespace explore graph roads.csv --from S --to G --hardest";
  expect((await sh.json(explore)).hardest).toEqual({ cost: 8, count: 1, states: ["S"] });
  const cut = await sh.json(`${explore} --max-expanded 2`);
  expect([cut.status, cut.exit, "hardest" in cut]).toEqual(["stopped", 3, false]);
  expect(await sh.json("statespace explore missionaries-cannibals 4 4 --hardest")).toMatchObject({
    hardest: null,
    exit: 0,
  });
});

test("with otherStarts, each verb says where a solution begins, and a game is measured from its own start", async ({
  sh,
}) => {
  sh.write("up.mjs", counting("otherStarts: [2]"));
  const [solved, listed, hinted, drawn, played] = await Promise.all([
    sh.json("statespace solve up.mjs"),
    sh.json("statespace solve up.mjs --best 2"),
    sh.json("statespace hint up.mjs --all"),
    sh.run("statespace explore up.mjs --max-depth 1 --format dot"),
    sh.run("statespace play up.mjs", { input: "hint\nup\nup\nup\n" }),
  ]);
  expect(solved).toMatchObject({ start: "2", cost: 1, answer: "start at 2\nup" });
  expect(listed.solutions).toMatchObject([{ start: "2" }, { start: "0", cost: 3 }]);
  expect(hinted.steps.map(({ move }) => move)).toEqual(["start at 2", "up"]);
  expect(drawn.stdout.match(/xlabel="start"/g)).toHaveLength(2);
  expect(played.stdout).toMatch(/takes 2 more moves[\s\S]*Solved in 3 moves\.\n.*best possible/);
});
