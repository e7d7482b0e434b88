import { expect, test } from "vitest";
import { compile } from "../compiled.ts";
import { Landmarks } from "./landmarks.ts";
import { finish, Work } from "./work.ts";

const chores = [...Array(10).keys()];
const { model } = compile({
  initial: chores.map(() => 0),
  goal: chores.map(() => 1),
  rules: chores.map((chore) => ({ set: { [chore]: 1 } })),
});

test.each([
  [3, 1e6, true],
  [10, 1e6, false],
  [3, 10, false],
])("beside tables that say %d of 10, with %d work to spend, LM-cut joins: %s", (known, budget, joins) => {
  const rival = { estimate: () => known, workToRead: 1, typicalCost: 1 };
  expect(finish(new Landmarks(model).weigh(rival, [new Int32Array(10)], new Work(budget))) > 0).toBe(joins);
});
