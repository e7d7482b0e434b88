import { solvePuzzle } from "@statespace/puzzle-runner";
import { seededRandom } from "@statespace/puzzle-runner/generate";
import { createInstance, movesFrom } from "@statespace/puzzle-runner/instance";
import { withAlgorithm } from "@statespace/puzzle-runner/search";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { pddl } from "./index.ts";
import { cheapestCost, interpret, planCost } from "./testing/interpreter.ts";
import { randomTask } from "./testing/random-tasks.ts";

const RUNS = 80;
const tasks = (kind) => fc.noBias(fc.noShrink(fc.nat())).map((seed) => randomTask(seededRandom(seed), kind));
const byAction = (a, b) => (a.action < b.action ? -1 : 1);

/** Walks both spaces in step, and checks that they offer the same moves, to the same states. */
function expectSameSpace(texts) {
  const oracle = interpret(texts);
  const instance = createInstance(pddl, texts);
  const shown = (state) => instance.stateText(state).match(/\([^)]+\)/g) ?? [];
  const fixed = oracle.initial.filter((atom) => !shown(instance.problem.initial).includes(atom));
  const factsOf = (state) => [...fixed, ...shown(state)].sort();
  const queue = new Map([[`${oracle.initial}`, instance.problem.initial]]);
  let left = 12;
  for (const state of queue.values()) {
    if (left-- === 0) break;
    const moves = movesFrom(instance, state);
    const seen = moves.map((move) => ({ ...move, action: instance.moveText(move.action), state: factsOf(move.state) }));
    expect(seen.toSorted(byAction)).toEqual(oracle.successors(factsOf(state)).sort(byAction));
    expect(instance.problem.isGoal(state)).toBe(oracle.isGoal(factsOf(state)));
    for (const move of [moves[0], moves.at(-1)]) if (move) queue.set(`${factsOf(move.state)}`, move.state);
  }
}

function expectCheapestPlans(texts) {
  const oracle = interpret(texts);
  const best = cheapestCost(oracle, 60);
  for (const options of [{}, { heuristic: "lm-cut" }, { heuristic: "ff", algorithm: "greedy" }]) {
    const { status, moves, cost, guarantee } = solvePuzzle(pddl, texts, { ...options, maxExpanded: 2000 });
    if (status === "solved") expect(planCost(oracle, moves)).toBe(cost);
    if (best === undefined) continue;
    if (options.heuristic === "ff") expect(status === "solved").toBe(best < Infinity);
    else if (best === Infinity) expect(status).toBe("unsolvable");
    else expect({ cost, guarantee }).toEqual({ cost: best, guarantee: "cheapest" });
  }
}

describe.each([{}, { adl: true }, { alike: true }])("random tasks, %j, against a naive interpreter", (kind) => {
  test("the whole task has the same states, with one move for each ground action", () => {
    fc.assert(fc.property(tasks(kind), expectSameSpace), { numRuns: RUNS });
  });

  test("a plan is valid and the cheapest, and there is none only if the interpreter finds none", () => {
    fc.assert(fc.property(tasks(kind), expectCheapestPlans), { numRuns: RUNS });
  });
});

test.each(Object.entries(pddl.presets))("the preset %s has the cost that it states", (_name, { params, cost }) => {
  expect(cheapestCost(interpret(params), 5000)).toBe(cost);
  expect(solvePuzzle(pddl, params)).toMatchObject({ cost, warning: undefined });
});

test("greedy search with FF takes the oldest of equal states, unless it is told otherwise", () => {
  const instance = createInstance(pddl, pddl.presets.courier.params, { heuristic: "ff" });
  const ties = (options) => withAlgorithm(instance, options).ties;
  expect([ties({ algorithm: "greedy" }), ties({ algorithm: "greedy", ties: "newest" }), ties({})]).toEqual([
    "oldest",
    "newest",
    undefined,
  ]);
});
