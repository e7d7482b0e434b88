import { defineProblem, definePuzzle } from "@statespace/puzzle-kit";
import { explore } from "@statespace/search";
import { expect, test } from "vitest";
import { countCheapest } from "./cheapest-solutions.ts";
import { createInstance, startingAt } from "./instance.ts";
import { solvePuzzle } from "./report.ts";
import { searchInstance } from "./search.ts";

const line = (steps) =>
  defineProblem({
    initial: 0,
    isGoal: (at) => Math.abs(at) === 3,
    successors: (at) => steps.map((step) => ({ action: step, state: at + step })),
  });

// Left is the mirror image of right, so the reduced problem goes only right, and its solution is mirrored back.
const mirrored = definePuzzle({
  id: "mirrored",
  problem: () => line([1, -1]),
  reduced: () => ({
    problem: line([1]),
    restore: ({ actions, states, cost }) => ({
      actions: actions.map((step) => -step),
      states: states.map((at) => 0 - at),
      cost,
    }),
  }),
  heuristics: { branches: (_params, _cache, problem) => (at) => (at === 0 ? [...problem.successors(0)].length : 0) },
});

test("one solution comes from the reduced problem, restored", () => {
  const found = [];
  const report = solvePuzzle(
    mirrored,
    {},
    { algorithm: "anytime-astar", onSolution: ({ states }) => found.push(states) },
  );
  expect([report.moves, report.stats.generated, found]).toEqual([["-1", "-1", "-1"], 4, [[0, -1, -2, -3]]]);
});

test("a named heuristic is made for the problem that is searched", () => {
  const instance = createInstance(mirrored, {});
  expect([instance.problem.heuristic(0), instance.reduced("branches").problem.heuristic(0)]).toEqual([2, 1]);
});

test("a count, and a search from a player's position, see the whole problem", () => {
  const instance = createInstance(mirrored, {}, { heuristic: "none" });
  expect(countCheapest(instance, {}).count).toBe(2n);
  const played = startingAt(instance, { actions: [-1, -1], states: [0, -1, -2], cost: 2 });
  expect(searchInstance(played).actions).toEqual([-1]);
});

const endless = definePuzzle({
  id: "endless",
  load(_params, checkLimits) {
    for (const kept = []; ; checkLimits()) kept.push({ size: kept.length });
  },
  problem() {
    throw new Error("It was never loaded.");
  },
});

test.each([
  ["time", { timeoutMs: 1 }],
  ["memory", { maxMemoryMb: 5 }],
  ["aborted", { signal: AbortSignal.abort() }],
])("loading stops for %s, and so does every question", (reason, limits) => {
  const instance = createInstance(endless, {}, {}, limits);
  for (const result of [
    solvePuzzle(endless, {}, limits),
    countCheapest(instance, {}).verdict,
    explore(instance.problem),
  ])
    expect(result).toMatchObject({ status: "stopped", reason });
});
