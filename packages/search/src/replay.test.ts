import { expect, it } from "vitest";
import { replay } from "./replay.ts";
import { line } from "./testing/graphs.ts";

const sound = { actions: ["next", "next"], states: [0, 1, 2], cost: 2 };

it("accepts a sound solution", () => {
  expect(replay(line(2), sound)).toBeUndefined();
});

it.each([
  [{ states: [0, 1] }, /2 moves but 2 states/],
  [{ states: [1, 1, 2] }, /initial/],
  [{ states: [0, 5, 2] }, /Move 1/],
  [{ actions: ["next", "leap"] }, /Move 2/],
  [{ actions: ["next"], states: [0, 1] }, /goal/],
  [{ cost: 1 }, /cost 2, not 1/],
])("rejects one with %o", (flaw, message) => {
  expect(replay(line(2), { ...sound, ...flaw })).toMatch(message);
});

it("makes each move from the state that play has come to, not from another with its key", () => {
  const counters = {
    initial: [0, 0],
    key: (state) => state.toSorted(),
    isGoal: ([a, b]) => a + b === 2 && a !== b,
    successors: (state) => [0, 1].map((action) => ({ action, state: state.with(action, state[action] + 1) })),
  };
  const states = [counters.initial, [0, 1], [0, 2]];
  expect(replay(counters, { actions: [1, 1], states, cost: 2 })).toBeUndefined();
  expect(replay(counters, { actions: [0, 1], states, cost: 2 })).toMatch(/Move 2/);
});
