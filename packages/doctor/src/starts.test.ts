// Problems with several starts, and those that say that they are reversible.
import { expect, it } from "vitest";
import { doctor } from "./index.ts";

/** Each road is two letters and a digit, such as SA1. */
const roads = (text, members) => ({
  initial: "S",
  isGoal: (at) => at === "G",
  successors: (at) =>
    text
      .split(" ")
      .flatMap(([from, state, cost]) => (from === at ? [{ action: state, state, cost: Number(cost) }] : [])),
  ...members,
});

it.each([
  ["SA1 AS1 AG2", /from "A" \(from the start: A\) to "G" at a cost of 2, but no move leads back/],
  ["SG1 GS3", /at a cost of 1, but the move back costs 3/],
])("finds the move that can't be undone in %s", (text, message) => {
  expect(doctor(roads(text, { reversible: true })).findings).toEqual([
    { check: "reversible", severity: "error", message: expect.stringMatching(message) },
  ]);
});

it("passes a problem that is reversible", () => {
  expect(doctor(roads("SG1 GS3 GS1 SG3", { reversible: true }))).toMatchObject({ findings: [], unchecked: [] });
});

it("examines what only another start leads to, and says which start", () => {
  const problem = roads("TA1 AG1", { otherStarts: ["T"], heuristic: (at) => (at === "A" ? 5 : 0) });
  expect(doctor(problem)).toMatchObject({
    findings: [{ check: "admissible", message: expect.stringContaining('"A" (from the start "T": A)') }],
    unchecked: [],
  });
});

it.each([
  [2, []],
  [5, ["preset"]],
])("holds a preset's cost of %i to the best of the starts", (cost, checks) => {
  const problem = () => roads("SG5 TG2", { otherStarts: ["T"] });
  const { findings } = doctor({ id: "roads", problem, presets: { only: { params: {}, cost } } });
  expect(findings.map(({ check }) => check)).toEqual(checks);
});
