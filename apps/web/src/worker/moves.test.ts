import { createInstance } from "@statespace/puzzle-runner/instance";
import { expect, test } from "vitest";
import queens from "../../../../examples/queens.ts";
import { planAfter, positionAfter } from "./moves.ts";

const roads = {
  home: [
    ["shut", "town", Infinity],
    ["toll", "town", 5],
    ["lane", "town", 2],
    ["track", "bog", 1],
  ],
  town: [["bridge", "port", 1]],
};
const instance = createInstance(
  {
    id: "roads",
    problem: () => ({
      initial: "home",
      isGoal: (place) => place === "port",
      successors: (place) => (roads[place] ?? []).map(([action, state, cost]) => ({ action, state, cost })),
    }),
  },
  {},
);

test("a move that can't be made is not offered", () => {
  expect(positionAfter(instance, []).moves.map((move) => move.text)).toEqual(["toll", "lane", "track"]);
});

test("a plan takes the cheaper of two moves to one state, and playing it wins at its cost", () => {
  const plan = planAfter(() => instance, []);
  expect(plan).toMatchObject({ texts: ["lane", "bridge"], cost: 3, isBest: true });
  expect(positionAfter(instance, plan.path)).toMatchObject({ isGoal: true, cost: 3 });
});

test("a plan starts from where the player is", () => {
  expect(planAfter(() => instance, [0])).toMatchObject({ texts: ["bridge"], cost: 1 });
  expect(planAfter(() => instance, [2]).status).toBe("unsolvable");
});

test("a plan can be played even if the problem's choices depend on what it has been asked before", () => {
  for (const size of [8, 14, 20]) {
    const newInstance = () => createInstance(queens, { size });
    const plan = planAfter(newInstance, []);
    expect(positionAfter(newInstance(), plan.path).isGoal).toBe(true);
    expect(plan.isBest).toBe(true);
  }
});
