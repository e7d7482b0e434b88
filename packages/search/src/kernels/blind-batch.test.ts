import { expect, it } from "vitest";
import { createSearch } from "../index.ts";

const SIZE = 90_001;

// The plain form keeps its states by the cursor, and so expands them one at a time.
it.each([
  ["unit costs", () => 1],
  ["costs from 0 to 4", (n) => n % 5],
  ["a late fraction", (n) => (n === 777 ? 0.5 : 1 + (n % 3))],
])("takes the same steps as one expansion at a time, with %s", (_, costOf) => {
  const witness = (compact) => {
    const calls = [];
    const successors = (n) => {
      calls.push(n);
      const next = n % 13 === 5 ? [] : [n + 1, 2 * n, 3 * n + 7].map((to) => to % SIZE);
      return next.map((state, action) => ({ action, state, cost: costOf(state + action) }));
    };
    const isGoal = (n) => calls.length > 60_000 && n % 1000 === 1;
    const search = createSearch({ initial: 1, isGoal, successors, compact }, { algorithm: "dijkstra" });
    const pauses = [];
    let result = search.step(1);
    for (let budget = 1; result === undefined; budget = 1 + ((budget * 7) % 997)) {
      result = search.step(budget);
      pauses.push({ ...search.stats, elapsedMs: 0 });
    }
    return { pauses, actions: result.actions, calls: calls.slice(0, result.stats.expanded).join() };
  };
  const oneByOne = witness(false);
  expect(oneByOne.actions.length).toBeGreaterThan(5);
  expect(witness(true)).toEqual(oneByOne);
});
