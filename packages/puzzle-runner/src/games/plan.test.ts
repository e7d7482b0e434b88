import { expect, test } from "vitest";
import queens from "../../../../examples/queens.ts";
import { createInstance } from "../instance.ts";
import { adviceAt } from "./advice.ts";
import { MoveGame } from "./move-game.ts";
import { planAfter } from "./plan.ts";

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
  expect(new MoveGame(instance).moves().map((move) => move.action)).toEqual(["toll", "lane", "track"]);
});

test("a game's path, after an undo too, replays to the same position", () => {
  const game = new MoveGame(instance, [2]);
  expect([game.undo(), game.undo()]).toEqual([true, false]);
  game.play(game.moves()[1]);
  expect(new MoveGame(instance, game.path)).toMatchObject({
    path: [1],
    cost: 2,
    remainder: { problem: { initial: "town" } },
  });
  expect(() => new MoveGame(instance, [7])).toThrow(/different moves/);
});

test("a plan gives advice only while the player follows it", () => {
  const plan = planAfter(() => instance, []);
  expect([[], [1], [0], [1, 0]].map((path) => adviceAt(path, plan)?.text)).toEqual([
    "lane",
    "bridge",
    undefined,
    undefined,
  ]);
});

test("a plan takes the cheaper of two moves to one state, and playing it wins at its cost", () => {
  const plan = planAfter(() => instance, []);
  expect(plan).toMatchObject({ texts: ["lane", "bridge"], cost: 3, verdict: { isBest: true } });
  expect(new MoveGame(instance, plan.path)).toMatchObject({ isWon: true, cost: 3 });
});

test("a plan starts from where the player is", () => {
  expect(planAfter(() => instance, [0])).toMatchObject({ texts: ["bridge"], cost: 1 });
  expect(planAfter(() => instance, [2]).verdict.status).toBe("unsolvable");
});

test("a plan can be played even if the problem's choices depend on what it has been asked before", () => {
  for (const size of [8, 14, 20]) {
    const newInstance = () => createInstance(queens, { size });
    const plan = planAfter(newInstance, []);
    expect(new MoveGame(newInstance(), plan.path).isWon).toBe(true);
    expect(plan.verdict.isBest).toBe(true);
  }
});

test("a stored game resumes by its moves' texts, as far as the puzzle still has them", () => {
  const resumed = (start, ...moves) =>
    MoveGame.resume(instance, { start, moves: moves.map(([index, text]) => ({ index, text })) }).path;
  const { record } = new MoveGame(instance, [1, 0]);
  expect(MoveGame.resume(instance, record).path).toEqual([1, 0]);
  expect(resumed(record.start, [0, "lane"], [7, "bridge"])).toEqual([1, 0]);
  expect(resumed(record.start, [1, "lane"], [0, "ferry"], [0, "bridge"])).toEqual([1]);
  expect(resumed("elsewhere", [1, "lane"])).toEqual([]);
});
