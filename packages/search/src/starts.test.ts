// Several starts, and moves that can be undone.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { algorithms, allSolutions, countSolutions, explore, patternDatabase, solve } from "./index.ts";
import { replay } from "./replay.ts";
import {
  compactForm,
  costOf,
  distances,
  graphsWithStarts,
  inPlaceForm,
  line,
  mirroredForm,
  plainForm,
  routes,
  startingAnywhere,
  startNodes,
  treeForm,
} from "./testing/graphs.ts";

const forms = fc.constantFrom(plainForm, compactForm, inPlaceForm, mirroredForm);
const leastFromStarts = (graph, costOfEdge?) =>
  Math.min(...startNodes(graph).map((at) => distances(graph, costOfEdge)[at]));
const variants = [
  ...Object.keys(algorithms).map((algorithm) => ({ algorithm })),
  ...["dfs", "iddfs", "idastar"].map((algorithm) => ({ algorithm, duplicates: "path" })),
];

describe("otherStarts", () => {
  it.each(variants)("are searched from by %o, which keeps its promise over them all", (options) =>
    fc.assert(
      fc.property(graphsWithStarts, forms, (graph, form) => {
        const problem = startingAnywhere(form, graph);
        const result = solve(problem, options);
        const cheapest = leastFromStarts(graph);
        expect(result.status).toBe(cheapest < Infinity ? "solved" : "unsolvable");
        if (result.status !== "solved") return;
        expect(replay(problem, result)).toBeUndefined();
        expect(result.guarantee).toBe(algorithms[options.algorithm].guarantee);
        if (result.guarantee === "fewest-moves") expect(result.actions.length).toBe(leastFromStarts(graph, () => 1));
        else if (result.guarantee !== "none") expect(result.cost).toBeLessThan(cheapest * (result.bound ?? 1) + 1e-6);
      }),
    ),
  );

  it.each([plainForm, compactForm, inPlaceForm, mirroredForm, treeForm])("are counted and listed from in %o", (form) =>
    fc.assert(
      fc.property(graphsWithStarts, (graph) => {
        const problem = startingAnywhere(form, graph);
        const expected = startNodes(graph).flatMap((start) =>
          routes(graph, start, [start])
            .filter((route) => costOf(graph, route) < leastFromStarts(graph) + 1e-9)
            .map((route) => `${start}: ${route}`),
        );
        const listed = [...allSolutions(problem)].map(
          ({ states, actions }) => `${states[0].at}: ${actions.map((action) => Number.parseInt(action, 10))}`,
        );
        expect(listed.sort()).toEqual(expected.sort());
        expect(countSolutions(problem).count).toBe(BigInt(expected.length));
      }),
      { numRuns: 150 },
    ),
  );

  it("are all at depth 0 of an exploration", () => {
    const ring = { initial: 0, otherStarts: [3, 0], successors: (n) => [{ action: "on", state: (n + 1) % 6 }] };
    expect(explore(ring)).toMatchObject({ perDepth: [2, 2, 2], branching: 1 });
  });

  it("are the only other states that a replay may begin at", () => {
    const solution = { actions: ["next"], states: [2, 3], cost: 1 };
    expect(replay({ ...line(3), otherStarts: [2] }, solution)).toBeUndefined();
    expect(replay({ ...line(3), otherStarts: [1] }, solution)).toMatch(/does not begin/);
  });

  it.each([2, "ab", new Set([1]), [undefined]])("can't be %o", (otherStarts) => {
    expect(() => solve({ ...line(3), otherStarts })).toThrow(expect.objectContaining({ member: "otherStarts" }));
  });
});

describe("reversible", () => {
  it("stands in for predecessors, and the solution has the forward moves' actions", () =>
    fc.assert(
      fc.property(graphsWithStarts, fc.constantFrom(plainForm, compactForm, mirroredForm), (oneWay, form) => {
        const graph = {
          ...oneWay,
          edges: oneWay.edges.flatMap(([a, b, cost]) => [
            [a, b, cost],
            [b, a, cost],
          ]),
        };
        const problem = { ...startingAnywhere(form, graph), predecessors: undefined, reversible: true };
        const result = solve(problem, { algorithm: "bidirectional" });
        expect(result.cost ?? Infinity).toBeCloseTo(leastFromStarts(graph));
        if (result.status === "solved")
          expect([result.guarantee, replay(problem, result)]).toEqual(["cheapest", undefined]);
        const estimate = patternDatabase({ problem, abstract: (state) => state });
        expect(estimate(problem.initial)).toBeCloseTo(distances(graph)[0]);
      }),
    ));

  it("is blamed when a solution needs a way back that doesn't exist", () => {
    const successors = (n) => ({ start: ["a", "b"], goal: ["a"] })[n]?.map((state) => ({ action: state, state })) ?? [];
    const oneWay = { initial: "start", goals: ["goal"], isGoal: (n) => n === "goal", successors, reversible: true };
    expect(() => solve(oneWay, { algorithm: "bidirectional" })).toThrow(
      expect.objectContaining({ member: "reversible" }),
    );
  });
});
