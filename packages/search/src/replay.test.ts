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
