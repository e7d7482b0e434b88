// The questions, starts and conventions on a problem that is compiled from rules, against the same problem by hand.
import {
  algorithms,
  createSearch,
  distancesFrom,
  distancesToGoal,
  fromRules,
  solutionsByCost,
  solve,
} from "statespace";
import { expect, test } from "vitest";

// Two dials from 0 to 2. Turning the second costs twice as much.
const turns = [0, 1].flatMap((dial) =>
  [
    [0, 1],
    [1, 2],
    [1, 0],
    [2, 1],
  ].map(([from, to]) => ({ action: `${dial} to ${to}`, dial, from, to, cost: dial + 1 })),
);
const more = { otherStarts: [[1, 0]], goals: [[2, 2]], reversible: true };
const rules = {
  ...fromRules({
    initial: [0, 0],
    goal: [2, 2],
    rules: turns.map(({ action, dial, from, to, cost }) => ({
      action,
      cost,
      when: { [dial]: from },
      set: { [dial]: to },
    })),
  }),
  ...more,
};
const byHand = {
  initial: [0, 0],
  isGoal: (dials) => dials.every((value) => value === 2),
  successors: (dials) =>
    turns
      .filter(({ dial, from }) => dials[dial] === from)
      .map(({ action, dial, to, cost }) => ({ action, cost, state: dials.with(dial, to) })),
  ...more,
};

test.each([distancesFrom, distancesToGoal])(
  "%o gives the same table, with no distance for a foreign state",
  (measure) => {
    const [table, expected] = [rules, byHand].map((problem) => measure(problem));
    expect([...table.entries()].sort()).toEqual([...expected.entries()].sort());
    expect(table.path([2, 1])).toEqual(expected.path([2, 1]));
    expect([table.get([9, 9]), table.path([9, 9])]).toEqual([Infinity, undefined]);
  },
);

test("solutionsByCost gives the same list", () => {
  const [list, expected] = [rules, byHand].map((problem) => [...solutionsByCost(problem)]);
  expect(list.map(({ cost }) => cost)).toEqual(expected.map(({ cost }) => cost));
  expect(list.map(({ states }) => states).sort()).toEqual(expected.map(({ states }) => states).sort());
});

test.each(Object.keys(algorithms))("%s takes every start and any ties, and has a closest state", (algorithm) => {
  const search = createSearch(rules, { algorithm, ties: "alphabetical" });
  search.step();
  expect(search.closest().states.at(-1)).not.toEqual([0, 0]);
  const results = [search.step(Infinity), solve(rules, { algorithm })];
  const isCheapest = algorithms[algorithm].guarantee === "cheapest";
  expect(results).toMatchObject(Array(2).fill(isCheapest ? { cost: 5 } : { status: "solved" }));
});
