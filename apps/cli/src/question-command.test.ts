import { expect } from "vitest";
import { linesOf, test } from "./testing/commands.ts";

async function batch(sh, line, input) {
  const { exit, stdout } = await sh.run(`${line} --batch -`, { input });
  return { exit, results: linesOf(stdout).map((result) => JSON.parse(result)) };
}

test("a batch answers in order, and a bad line costs only itself", async ({ sh }) => {
  const lines = [
    '{"id":"a","wolves":2,"chickens":3}',
    "oops",
    '{"id":7,"wolves":1,"chikens":1}',
    "5",
    '{"wolves":4,"chickens":4}',
  ];
  expect(await batch(sh, "wolves-chickens", lines.join("\n"))).toMatchObject({
    exit: 2,
    results: [
      { id: "a", status: "solved", cost: 7 },
      { status: "error", message: expect.stringMatching(/^Line 2: it is not JSON/) },
      { id: 7, status: "error", message: expect.stringMatching(/^Line 3: .*Did you mean "chickens"/) },
      { status: "error", message: expect.stringMatching(/^Line 4: it must be an object/) },
      { status: "unsolvable" },
    ],
  });
});

test("flags and presets are defaults for a batch's lines, and no answer is an error", async ({ sh }) => {
  expect(await batch(sh, "wolves-chickens --preset impossible --boat 3", '{}\n{"boat":2}')).toMatchObject({
    exit: 0,
    results: [{ cost: 9 }, { status: "unsolvable" }],
  });
});

for (const [form, text] of [
  ["CRLF, comments and empty lines", '\uFEFF# boards\r\n{"tiles":"1 0 2 3"}\r\n\r\n{"tiles":"0 1 2 3"}\r\n'],
  ["one JSON list", '[\n {"tiles": [1, 0, 2, 3], "width": "2"},\n {"tiles": ["0 1", "2 3"], "goal": null}\n]'],
])
  test(`a batch may be saved as ${form}`, async ({ sh }) => {
    expect(await batch(sh, "statespace solve sliding-tiles", text)).toMatchObject({
      results: [{ cost: 1 }, { cost: 0 }],
    });
  });

for (const [verb, result] of [
  ["hint", { steps: [{ move: "MC" }] }],
  ["count", { count: "1" }],
  ["explore", { states: 6 }],
  ["solve --all", { solutions: [{ answer: "MC" }] }],
])
  test(`${verb} takes a batch`, async ({ sh }) => {
    const input = '{"id":"x","missionaries":1,"cannibals":1}';
    expect((await batch(sh, `missionaries-cannibals ${verb}`, input)).results).toMatchObject([{ id: "x", ...result }]);
  });

test("a fault on one line gives exit 4, and the rest go on", async ({ sh }) => {
  sh.write(
    "picky.ts",
    `import { z } from "statespace";
    export default { params: z.object({ n: z.int() }), problem({ n }) {
      if (n === 1) throw new Error("boom");
      return { initial: 0, isGoal: () => true, successors: () => [] };
    } };`,
  );
  expect(await batch(sh, "statespace solve picky.ts", '{"n":1}\n{"n":2}')).toMatchObject({
    exit: 4,
    results: [{ message: "Line 1: picky.ts:3: boom" }, { status: "solved" }],
  });
});
