import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { allSolutions, countSolutions, explore } from "../index.ts";
import { costOf, distances, graphs, inPlaceForm, line, plainForm, routes, treeForm } from "../testing/graphs.ts";

const cheapestRoutes = (graph) => routes(graph).filter((route) => costOf(graph, route) < distances(graph)[0] + 1e-9);
const sorted = (list) => list.map(String).sort();

describe.each([plainForm, inPlaceForm, treeForm])("cheapest solutions of %o", (form) => {
  it("are counted and listed as brute force finds them", () =>
    fc.assert(
      fc.property(graphs, (graph) => {
        const expected = cheapestRoutes(graph);
        expect(countSolutions(form(graph)).count).toBe(BigInt(expected.length));
        expect(sorted([...allSolutions(form(graph))].map(({ actions }) => actions))).toEqual(sorted(expected));
      }),
      { numRuns: 1000 },
    ));

  it("are listed within maxDepth, and the list says if that left any out", () =>
    fc.assert(
      fc.property(graphs, fc.nat(3), (graph, maxDepth) => {
        const listed = [...allSolutions(form(graph), { maxDepth })];
        if (listed.at(-1)?.status === "stopped") listed.pop();
        else expect(listed.length).toBe(cheapestRoutes(graph).length);
        for (const { actions } of listed) expect(actions.length).toBeLessThanOrEqual(maxDepth);
      }),
      { numRuns: 500 },
    ));

  it("are never miscounted under a limit", () =>
    fc.assert(
      fc.property(graphs, fc.nat(4), fc.nat(12), (graph, maxDepth, maxExpanded) => {
        const result = countSolutions(form(graph), { maxDepth, maxExpanded });
        return result.status === "stopped" || result.count === BigInt(cheapestRoutes(graph).length);
      }),
    ));
});

it("leaves out a cheapest solution that has too many moves, though it ties with one that hasn't", () => {
  const edges = [
    [0, 2, 2],
    [0, 1, 1],
    [1, 2, 1],
    [2, 3, 1],
  ];
  const problem = plainForm({ size: 4, edges, goals: [3], shares: [0, 0, 0, 0] });
  expect([...allSolutions(problem, { maxDepth: 2 })]).toMatchObject([{ actions: [0, 3] }, { reason: "depth" }]);
});

it("lists the exits of a hub once, not once for each solution", () => {
  let listings = 0;
  const successors = (n) => {
    if (n > 0) return [{ action: "in", state: -1 }];
    listings++;
    return Array.from({ length: 5000 }, (_, exit) => ({ action: exit, state: exit + 1 }));
  };
  expect([[...allSolutions({ ...line(-1), successors })].length, listings]).toEqual([5000, 2]);
});

describe("a vast number of solutions", () => {
  const doubled = { ...line(200), successors: (n) => ["a", "b"].map((action) => ({ action, state: n + 1 })) };

  it("is counted exactly", () => {
    expect(countSolutions(doubled)).toMatchObject({ count: 2n ** 200n, cost: 200 });
  });

  it("is listed lazily, and the list says when a limit cuts it short", () => {
    const controller = new AbortController();
    const list = allSolutions(doubled, { signal: controller.signal });
    expect(list.next().value.actions.join("")).toBe("a".repeat(200));
    controller.abort();
    expect([...list]).toMatchObject([{ status: "stopped", reason: "aborted" }]);
  });

  it("is counted through a knot of free moves", () => {
    const successors = () => Array.from({ length: 13 }, (_, state) => ({ action: state, state, cost: 0 }));
    // The ordered selections from the 11 states between the start and the goal: OEIS A000522.
    expect(countSolutions({ ...line(12), successors }).count).toBe(108_505_112n);
  });
});

describe("explore", () => {
  it("finds each reachable state at its depth", () =>
    fc.assert(
      fc.property(graphs, (graph) => {
        const reversed = { ...graph, edges: graph.edges.map(([from, to]) => [to, from]), goals: [0] };
        const depths = distances(reversed, () => 1);
        const reached = [...depths.keys()].filter((node) => depths[node] < Infinity);
        const deepest = Math.max(...reached.map((node) => depths[node]));
        const at = (depth) => reached.filter((node) => depths[node] === depth);
        const exits = (node) => graph.edges.filter(([from]) => from === node).length;
        const result = explore(inPlaceForm(graph));
        expect(result).toMatchObject({
          status: "explored",
          states: reached.length,
          perDepth: Array.from({ length: deepest + 1 }, (_, depth) => at(depth).length),
          goals: reached.filter((node) => graph.goals.includes(node)).length,
          deadEnds: reached.filter((node) => exits(node) === 0 && !graph.goals.includes(node)).length,
          branching: reached.reduce((sum, node) => sum + exits(node), 0) / reached.length,
        });
        expect(result.farthest.map((state) => state.at).sort()).toEqual(at(deepest));
      }),
    ));

  it("gives what it saw when it is stopped", () => {
    expect(explore(line(1), { maxDepth: 2 })).toMatchObject({
      status: "stopped",
      reason: "depth",
      perDepth: [1, 1, 1],
    });
  });
});
