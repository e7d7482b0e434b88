import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { algorithms, allSolutions, bidirectional, countSolutions, ProblemError, solve } from "./index.ts";
import { costOf, detours, distances, graphs, line, mirroredForm, plainForm, routes } from "./testing/graphs.ts";

const spaces = fc.oneof(graphs, detours);

function expectPlayable(problem, { actions, states, cost }) {
  const played = [{ state: problem.initial, cost: 0 }];
  for (const action of actions) played.push(problem.successors(played.at(-1).state).find((m) => m.action === action));
  expect(states).toEqual(played.map((move) => move?.state));
  expect(problem.isGoal(states.at(-1))).toBe(true);
  expect(cost).toBeCloseTo(
    played.reduce((sum, move) => sum + move.cost, 0),
    6,
  );
}

/** A key that merges states with different futures may be refused, but must never give moves that can't be made. */
function expectPlayableOrBlamed(problem, find) {
  let results = [];
  try {
    results = find(problem);
  } catch (error) {
    expect(error).toBeInstanceOf(ProblemError);
    expect(error.member).toBe("key");
    return;
  }
  for (const result of results) if (result.status === "solved") expectPlayable(problem, result);
}

const carelessForms = fc
  .tuple(spaces, fc.integer({ min: 2, max: 6 }))
  .map(([graph, classes]) => ({ ...plainForm(graph), key: ({ at }) => at % classes }));

describe.each(Object.keys(algorithms))("%s", (algorithm) => {
  it("gives moves that can be made, and keeps its promise, under a key that merges mirror images", () =>
    fc.assert(
      fc.property(spaces, (graph) => {
        const result = solve(mirroredForm(graph), { algorithm });
        expect(result.status).toBe(distances(graph)[0] < Infinity ? "solved" : "unsolvable");
        if (result.status !== "solved") return;
        expectPlayable(mirroredForm(graph), result);
        expect(result.guarantee).toBe(algorithms[algorithm].guarantee);
        if (result.guarantee === "cheapest") expect(result.cost).toBeCloseTo(distances(graph)[0], 6);
      }),
      { numRuns: 400 },
    ));

  it("gives moves that can be made under such a key when a limit keeps a reopened state from being expanded", () =>
    fc.assert(
      fc.property(detours, fc.nat(7), fc.nat(12), (graph, maxDepth, maxExpanded) => {
        const result = solve(mirroredForm(graph), { algorithm, maxDepth, maxExpanded });
        if (result.status === "solved") expectPlayable(mirroredForm(graph), result);
      }),
      { numRuns: 300 },
    ));

  it("gives no moves that can't be made under a wrong key", () =>
    fc.assert(
      fc.property(carelessForms, (problem) => expectPlayableOrBlamed(problem, () => [solve(problem, { algorithm })])),
      { numRuns: 300 },
    ));
});

describe("the cheapest solutions", () => {
  it("are each listed once, in moves that can be made, under a key that merges mirror images", () =>
    fc.assert(
      fc.property(spaces, (graph) => {
        const expected = routes(graph).filter((route) => costOf(graph, route) < distances(graph)[0] + 1e-9);
        const listed = [...allSolutions(mirroredForm(graph))];
        for (const solution of listed) expectPlayable(mirroredForm(graph), solution);
        const edges = listed.map(({ actions }) => `${actions.map((action) => Number.parseInt(action, 10))}`);
        expect(edges.sort()).toEqual(expected.map(String).sort());
        expect(countSolutions(mirroredForm(graph)).count).toBe(BigInt(expected.length));
      }),
      { numRuns: 600 },
    ));

  it("hold no moves that can't be made under a wrong key", () =>
    fc.assert(
      fc.property(carelessForms, (problem) => expectPlayableOrBlamed(problem, () => [...allSolutions(problem)])),
      { numRuns: 600 },
    ));
});

describe("predecessors that don't mirror successors", () => {
  const backedBy = (step) => ({
    ...line(6),
    successors: (n) => [1, -1].map((by) => ({ action: by, state: n + by, cost: 1 })),
    goals: [6],
    predecessors: (n) => [step(n)],
  });

  it("are blamed for a move that doesn't exist", () => {
    expect(() => bidirectional(backedBy((n) => ({ action: 2, state: n - 2 })))).toThrow(
      expect.objectContaining({ name: "ProblemError", member: "predecessors" }),
    );
  });

  it("don't give a solution its moves' names, its cost or its guarantee", () => {
    const result = bidirectional(backedBy((n) => ({ action: "back", state: n - 1, cost: 0.5 })));
    expect(result).toMatchObject({ actions: Array(6).fill(1), cost: 6, guarantee: "none" });
  });
});
