import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { solved, unsolved } from "../testing/rows.ts";
import { summarize } from "./comparison.ts";
import { effectiveBranchingFactor } from "./statistics.ts";

describe("the effective branching factor", () => {
  test("is the textbook's 1.92 for 52 states beyond the start at depth 5", () => {
    expect(effectiveBranchingFactor(53, 5)).toBeCloseTo(1.92, 2);
  });

  test("recovers the branching of a uniform tree", () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 14 }), (branching, depth) => {
        let states = 0;
        for (let level = 0; level <= depth; level++) states += branching ** level;
        expect(effectiveBranchingFactor(states, depth)).toBeCloseTo(branching, 4);
      }),
    );
  });

  test("is absent for a solution with no moves, and finite for a very long one", () => {
    expect(effectiveBranchingFactor(1, 0)).toBeUndefined();
    expect(effectiveBranchingFactor(3e6, 1e6)).toBeCloseTo(1, 4);
  });
});

describe("the best known cost", () => {
  const ratios = (...rows) => summarize(rows).rows.map((row) => row.costRatio);

  test("is the instance's cheapest solution", () => {
    const other = solved("bfs", { cost: 1, id: "b" });
    expect(ratios(solved("bfs", { cost: 6 }), solved("astar", { cost: 4 }), other)).toEqual([1.5, 1, 1]);
  });

  test("takes in a preset's stated cost", () => {
    expect(ratios(solved("greedy", { cost: 6, bestCost: 3 }))).toEqual([2]);
  });

  test("may be zero", () => {
    expect(ratios(solved("bfs", { cost: 0 }), solved("dfs", { cost: 2 }))).toEqual([1, undefined]);
  });
});

describe("disagreements", () => {
  const cheapest = { guarantee: "cheapest" };
  const within = { guarantee: "within-weight", bound: 2 };
  const fewest = { guarantee: "fewest-moves" };

  test.each([
    ["two cheapest costs", solved("astar", { ...cheapest, cost: 5 }), solved("dijkstra", cheapest)],
    ["a cheaper find that promised nothing", solved("astar", { ...cheapest, cost: 5 }), solved("dfs")],
    ["a solution to the impossible", unsolved("astar", "unsolvable"), solved("dfs")],
    ["a shorter route than the fewest moves", solved("bfs", { ...fewest, length: 3 }), solved("dfs", { cost: 9 })],
    ["a cost beyond its bound", solved("weighted-astar", { ...within, cost: 5 }), solved("dfs")],
  ])("include %s", (_, ...rows) => {
    expect(summarize(rows).disagreements).toEqual([
      { puzzle: "toy", id: "a", message: expect.stringContaining("statespace doctor toy") },
    ]);
  });

  test.each([
    ["rounding", solved("astar", { ...cheapest, cost: 0.1 + 0.2 }), solved("dijkstra", { ...cheapest, cost: 0.3 })],
    ["fewer moves at more cost", solved("bfs", { ...fewest, cost: 9 }), solved("astar", { ...cheapest, length: 4 })],
    ["fewer free guesses", solved("bfs", { ...fewest, cost: 0, length: 9 }), solved("astar", { cost: 0 })],
    ["giving up", unsolved("bfs", "stopped"), solved("astar", cheapest)],
    ["a cost at its bound", solved("weighted-astar", { ...within, cost: 4 }), solved("astar", cheapest)],
    ["other parameters", solved("astar", { ...cheapest, cost: 5, params: { n: 2 } }), solved("dijkstra", cheapest)],
    ["another file", solved("astar", { ...cheapest, cost: 5, file: "b.ts" }), solved("dijkstra", cheapest)],
  ])("leave out %s", (_, ...rows) => {
    expect(summarize(rows).disagreements).toEqual([]);
  });
});

describe("summaries", () => {
  test("take their means over only the instances that all solved", () => {
    const [summary] = summarize([
      solved("bfs", { generated: 100 }),
      solved("astar", { generated: 4 }),
      solved("bfs", { generated: 10_000, id: "b" }),
      solved("astar", { generated: 9, id: "b" }),
      unsolved("bfs", "stopped", { id: "c" }),
      solved("astar", { generated: 1e6, id: "c" }),
    ]).summaries;
    expect(summary).toMatchObject({ puzzle: "toy", instances: 3, solvedByAll: 2 });
    expect(summary.algorithms).toMatchObject([
      { algorithm: "bfs", solved: 2, generated: expect.closeTo(1000) },
      { algorithm: "astar", solved: 3, generated: expect.closeTo(6) },
    ]);
  });

  test("are not emptied by an algorithm that could not run, or zeroed by a start that is the goal", () => {
    const [summary] = summarize([
      solved("bfs", { generated: 1, length: 0, ms: 0 }),
      solved("bfs", { generated: 200, id: "b" }),
      unsolved("bidirectional", "error"),
    ]).summaries;
    expect(summary.algorithms[0]).toMatchObject({ expanded: expect.closeTo(10), costRatio: 1 });
    expect(summary.algorithms[0].timeMs).toBeGreaterThan(0);
  });

  test("treat an algorithm as one across puzzles with their own heuristics", () => {
    const { summaries } = summarize([solved("astar", { heuristic: "near" }), solved("astar", { puzzle: "other" })]);
    expect(summaries.map(({ puzzle, solvedByAll }) => [puzzle, solvedByAll])).toEqual([
      ["toy", 1],
      ["other", 1],
      [undefined, 2],
    ]);
  });

  test("follow a sweep step by step, keeping heuristics apart", () => {
    const rows = [2, 4].flatMap((depth) =>
      ["near", "far"].map((heuristic) => solved("astar", { heuristic, id: depth, sweep: { depth }, generated: depth })),
    );
    expect(summarize(rows).summaries.at(-1)).toMatchObject({
      sweep: { depth: 4 },
      algorithms: [
        { heuristic: "near", generated: 4 },
        { heuristic: "far", generated: 4 },
      ],
    });
  });
});

test("times from several machines, or with no warm-up, bring a warning", () => {
  const warnings = (other) => summarize([solved("bfs", { machine: "one" }), solved("dfs", other)]).warnings;
  expect(warnings({ machine: "one" })).toEqual([]);
  expect(warnings({ machine: "two" })).toEqual([expect.stringContaining("one, two")]);
  expect(warnings({ timing: { medianMs: 3, spreadMs: 0, repeats: 1 } })).toEqual([expect.stringContaining("warm-up")]);
});
