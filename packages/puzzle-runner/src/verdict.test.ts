import { algorithms } from "@statespace/search";
import { withStanding } from "@statespace/search/internal";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { searchAndJudge, searchForBest } from "./best-solution.ts";
import { countCheapest, listCheapest } from "./cheapest-solutions.ts";
import { scoreOf } from "./claims.ts";
import { MoveGame } from "./games/move-game.ts";
import { planAfter } from "./games/plan.ts";
import { findHints } from "./hints.ts";
import { createInstance } from "./instance.ts";
import { reportAsPromised, solvePuzzle } from "./report.ts";
import { searchInstance } from "./search.ts";
import { areTooHigh, cheapestCost, roadMaps, roadPuzzle, routeCosts } from "./testing/roads.ts";
import { judgeUnreviewed } from "./verdict.ts";

const RUNS = { numRuns: 1000 };
const anyAlgorithm = fc.constantFrom(...Object.keys(algorithms).filter((id) => id !== "bidirectional"));
const anyLimit = fc.option(fc.nat(4), { nil: undefined });
const instanceOf = (...inputs) => createInstance(roadPuzzle(...inputs), {});

/** The heuristic is either marked with the truth, or not marked. */
const anyInstance = fc.tuple(roadMaps, fc.boolean(), anyAlgorithm).map(([map, isMarked, algorithm]) => {
  const standing = areTooHigh(map) ? "overestimates" : "admissible";
  const mark = isMarked ? (heuristic) => withStanding(standing, heuristic) : undefined;
  return { map, isMarked, instance: instanceOf(map, { algorithm }, mark) };
});

/** A claim may be false only if it says that it rests on a heuristic, and that heuristic is at fault. */
function expectTrue(map, verdict, cost, from = 0) {
  if (verdict.restsOnHeuristic && areTooHigh(map)) return;
  const least = cheapestCost(map.roads, from);
  if (verdict.status === "unsolvable") expect(least).toBe(Infinity);
  if (verdict.isBest || verdict.guarantee === "cheapest") expect(cost).toBe(least);
  if (verdict.guarantee === "within-weight") expect(cost).toBeLessThanOrEqual(verdict.bound * least + 1e-9);
}

describe("whatever the estimates", () => {
  test("a search's verdict is true, with any algorithm and limit", () => {
    fc.assert(
      fc.property(anyInstance, anyLimit, ({ map, instance }, maxExpanded) => {
        const { result, verdict } = searchAndJudge(instance, { maxExpanded });
        expectTrue(map, verdict, result.cost);
      }),
      RUNS,
    );
  });

  test("the search for the best is true, and finds it if the heuristic's standing is known", () => {
    fc.assert(
      fc.property(
        anyInstance,
        fc.option(anyAlgorithm, { nil: undefined }),
        ({ map, isMarked, instance }, algorithm) => {
          const { result, verdict } = searchForBest(instance, { algorithm });
          expectTrue(map, verdict, result.cost);
          if (!isMarked || algorithm) return;
          expect(verdict.restsOnHeuristic).toBeUndefined();
          expect(verdict.isBest ? result.cost : Infinity).toBe(cheapestCost(map.roads));
        },
      ),
      RUNS,
    );
  });

  test("a count and a list have every cheapest route, or say what they rest on", () => {
    fc.assert(
      fc.property(anyInstance, ({ map, isMarked, instance }) => {
        const costs = routeCosts(map.roads).filter((cost) => cost === cheapestCost(map.roads));
        for (const { count, cost, verdict } of [countCheapest(instance, {}), listCheapest(instance, {}, () => {})]) {
          if (isMarked || count !== BigInt(costs.length)) expect(verdict.restsOnHeuristic).toBe(!isMarked || undefined);
          if (isMarked || !areTooHigh(map)) expect([count, cost]).toEqual([BigInt(costs.length), costs[0]]);
        }
      }),
      RUNS,
    );
  });

  test("a plan from any position can be played, and its verdict is true", () => {
    fc.assert(
      fc.property(anyInstance, fc.array(fc.nat(), { maxLength: 3 }), ({ map, instance }, choices) => {
        const game = new MoveGame(instance);
        for (const choice of choices) {
          const moves = game.moves();
          if (moves.length > 0 && !game.isWon) game.play(moves[choice % moves.length]);
        }
        const plan = planAfter(() => instance, game.path);
        expectTrue(map, plan.verdict, plan.cost, game.remainder.problem.initial);
        const finished = new MoveGame(instance, [...game.path, ...plan.path]);
        expect([finished.isWon, finished.cost]).toEqual([plan.verdict.status === "solved", game.cost + plan.cost]);
      }),
      RUNS,
    );
  });
});

const roads = [
  [0, 3, 10],
  [0, 1, 1],
  [1, 2, 1],
  [2, 3, 1],
  [3, 4, 1],
];
const explanation = (instance, options) => findHints(instance, options).steps[0].explanation;

describe("a hint", () => {
  test("is for the cheapest way, though the puzzle's algorithm finds the shortest", () => {
    const instance = instanceOf({ roads }, { algorithm: "bfs" });
    expect(explanation(instance)).toBe("Next move: to 1. After it, a best solution takes 3 more moves.");
    expect(explanation(instance, { algorithm: "bfs" })).toBe(
      "Next move: to 3. After it, one solution takes 1 more move.",
    );
  });

  test("calls the shortest way a best one where no other is cheaper", () => {
    const level = instanceOf({ roads: roads.map(([from, to]) => [from, to, 1]) });
    expect(explanation(level, { algorithm: "bfs" })).toMatch(/to 3.*a best solution takes 1 more move\.$/);
  });

  test("ends where free moves make the search for a cheaper way endless", () => {
    const successors = (n) => [
      { action: "on", state: n + 1, cost: 0 },
      { action: "off", state: n < 0 ? "end" : -1 },
    ];
    const problem = () => ({ initial: 0, isGoal: (n) => n === "end", successors });
    expect(explanation(createInstance({ id: "free", algorithm: "bfs", problem }, {}))).toMatch(/one solution/);
  });

  test("says when it rests on a heuristic", () => {
    expect(explanation(instanceOf({ roads, estimates: [0, 50, 0, 0, 0] }))).toMatch(/best.*, if the heuristic never/);
  });
});

describe("a review that withdraws the promise", () => {
  const reviewed = [];
  const review = (result) => {
    reviewed.push(result);
    return { guarantee: "none", warning: "Tolls are left out." };
  };
  const instance = instanceOf({ roads }, { review });
  const afterOneMove = new MoveGame(instance, [1]).remainder;

  test.each(
    Object.entries({
      solve: () => searchAndJudge(instance, { algorithm: "weighted-astar" }),
      count: () => countCheapest(instance, {}),
      list: () => listCheapest(instance, {}, () => {}),
      hint: () => findHints(instance),
      "a later hint": () => findHints(afterOneMove),
      plan: () => planAfter(() => instance, [1]),
    }),
  )("is heeded by %s, and is shown a whole solution", (_, ask) => {
    const { verdict } = ask();
    expect(verdict).toMatchObject({ guarantee: "none", isBest: false, warnings: ["Tolls are left out."] });
    expect(verdict.bound).toBeUndefined();
    expect(reviewed.at(-1)).toMatchObject({ states: [0, 1, 2, 3, 4], cost: 4 });
  });

  test("is assumed if the review was broken into", () => {
    const plain = instanceOf({ roads });
    expect(judgeUnreviewed(plain, searchInstance(plain), {}).verdict.guarantee).toBe("none");
  });
});

test.each([
  [[0, 50, 0, 0, 0], { status: "solved", guarantee: "none" }, { status: "solved", guarantee: "cheapest", cost: 11 }],
  [[Infinity, 0, 0, 0, 0], { status: "stopped", reason: "pruned" }, { status: "unsolvable", reason: undefined }],
])("with estimates of %j, a report drops the false claim, and a comparison's row keeps it", (estimates, told, kept) => {
  const puzzle = roadPuzzle({ roads, estimates }, { review: () => ({ cheapestCost: 4 }) });
  const instance = createInstance(puzzle, {});
  const warning = "The estimates hid a route that costs 4.";
  expect(solvePuzzle(puzzle, {})).toMatchObject({ ...told, warning });
  expect(reportAsPromised(instance, searchInstance(instance), {})).toMatchObject({ ...kept, warning });
});

test("no solution rests on a heuristic only if that ruled a state out, and is no proof if it overestimates", () => {
  const solve = (estimate, mark) =>
    solvePuzzle(roadPuzzle({ roads: [[0, 1, 1]], estimates: [0, estimate] }, {}, mark), {});
  const overestimating = (heuristic) => withStanding("overestimates", heuristic);
  expect(solve(9)).not.toHaveProperty("restsOnHeuristic");
  expect(solve(9, overestimating).status).toBe("unsolvable");
  expect(solve(Infinity)).toMatchObject({ status: "unsolvable", restsOnHeuristic: true });
  expect(solve(Infinity, overestimating)).toMatchObject({ status: "stopped", reason: "pruned", warning: undefined });
});

test("the engine is given none of the runner's own options, but is given a misspelt one", () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  solvePuzzle(roadPuzzle({ roads }), {}, { heuristic: "none", cache: (_, build) => build() });
  findHints(instanceOf({ roads }), { all: true });
  expect(warn).not.toHaveBeenCalled();
  solvePuzzle(roadPuzzle({ roads }), {}, { timeout: 5 });
  expect(warn).toHaveBeenCalledWith(expect.stringMatching(/timeoutMs/));
});

test("only a claim that needs the heuristic rests on it", () => {
  const puzzle = roadPuzzle({ roads, estimates: [0, 0, 0, 0, 0] });
  const resting = ["astar", "weighted-astar", "idastar", "anytime-astar"];
  for (const algorithm of [...resting, "bfs", "dijkstra", "greedy"])
    expect(solvePuzzle(puzzle, {}, { algorithm }).restsOnHeuristic).toBe(resting.includes(algorithm) || undefined);
  expect(solvePuzzle(puzzle, {}, { heuristic: "none" })).not.toHaveProperty("restsOnHeuristic");
});

test.each([
  [0.3, { status: "solved", isBest: true }, "matched"],
  [1, { status: "solved", isBest: true }, "dearer"],
  [0.2, { status: "solved", isBest: true }, "disproved"],
  [0.3, { status: "solved", isBest: false }, "unproved"],
  [1, { status: "unsolvable" }, "disproved"],
])("a game that cost %d, beside %j, is %s", (cost, verdict, score) => {
  expect(scoreOf(cost, verdict, 0.1 + 0.2)).toBe(score);
});
