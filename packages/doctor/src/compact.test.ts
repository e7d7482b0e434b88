import { expect, it } from "vitest";
import { doctor } from "./doctor.ts";

const towns = [{ name: "Ash" }, { name: "Elm" }, { name: "Oak" }];
const roads = new Map(towns.map((town, at) => [town, towns.slice(at + 1)]));
const byIdentity = {
  initial: { town: towns[0] },
  isGoal: ({ town }) => town.name === "Oak",
  successors: ({ town }) => roads.get(town).map((next) => ({ action: next.name, state: { town: next } })),
};
const byValue = {
  initial: [0],
  isGoal: ([n]) => n === 6,
  successors: ([n]) => (n < 6 ? [{ state: [n + 1], action: "on" }] : []),
};

it("suggests compact, once, only where copies of the states would do", () => {
  expect(doctor(byValue)).toMatchObject({ findings: [], suggestions: [expect.stringContaining("compact: true")] });
  for (const problem of [byIdentity, { ...byValue, compact: true }, { ...byValue, compact: false }])
    expect(doctor(problem)).toMatchObject({ findings: [], suggestions: [] });
});

it.each([
  ["successors", byIdentity],
  ["isGoal", { ...byValue, initial: towns[0], isGoal: (town) => town === towns[0], successors: () => [] }],
])("finds a compact problem whose %s goes by identity", (member, problem) => {
  expect(doctor({ ...problem, compact: true }).findings).toEqual([
    { check: "compact", severity: "error", message: expect.stringContaining(`but ${member} treats`) },
  ]);
});
