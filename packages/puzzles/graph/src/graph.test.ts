import { solvePuzzle } from "@statespace/puzzle-runner";
import { createInstance } from "@statespace/puzzle-runner/instance";
import { countSolutions } from "@statespace/search";
import fc from "fast-check";
import { expect, test } from "vitest";
import { graph } from "./index.ts";

const solve = (text, more = {}, options = {}) =>
  solvePuzzle(graph, { graph: text, from: "S", to: "G", ...more }, options);

function floydWarshall(size, edges) {
  const distance = Array.from({ length: size }, (_, a) =>
    Array.from({ length: size }, (_, b) => (a === b ? 0 : Infinity)),
  );
  for (const [a, b, cost] of edges) distance[a][b] = Math.min(distance[a][b], cost);
  for (const via of distance.keys())
    for (const row of distance) for (const b of row.keys()) row[b] = Math.min(row[b], row[via] + distance[via][b]);
  return distance;
}

test("finds the cheapest route, forwards and from both ends", () => {
  const edges = fc.array(fc.tuple(fc.nat(5), fc.nat(5), fc.nat(9)), { minLength: 1, maxLength: 12 });
  fc.assert(
    fc.property(edges, fc.boolean(), fc.constantFrom("astar", "bidirectional"), (list, undirected, algorithm) => {
      const [from, to] = [list[0][0], list.at(-1)[1]];
      const both = undirected ? [...list, ...list.map(([a, b, cost]) => [b, a, cost])] : list;
      const report = solve(list.join("\n"), { from: `${from}`, to: `${to}`, undirected }, { algorithm });
      expect(report.status === "unsolvable" ? Infinity : report.cost).toBe(floydWarshall(6, both)[from][to]);
    }),
  );
});

test("gives the route as moves, an answer and a list", () => {
  expect(solve("A S 1\nG A 2", { undirected: true })).toMatchObject({
    moves: ["S -> A", "A -> G"],
    answer: "S -> A -> G",
    details: { route: ["S", "A", "G"] },
  });
});

test("counts a road listed from both ends once", () => {
  const { problem } = createInstance(graph, { graph: "S G 1\nG S 1", from: "S", to: "G", undirected: true });
  expect(countSolutions(problem).count).toBe(1n);
});

test("suggests the node that was meant", () => {
  expect(() => solve("Harbour,G", { from: "harbor" })).toThrow('Did you mean "Harbour"?');
});

test("names --undirected only where it would help", () => {
  expect(solve("G S").reason).toMatch(/--undirected/);
  expect(solve("S A\nG B").reason).toBe('No route leads from "S" to "G".');
});

test("says when estimates hid the cheapest route, or every route", () => {
  const roads = "S A 1\nA G 1\nS G 5";
  expect(solve(roads, { estimates: "S 2\nA 9" }).warning).toMatch(/too high for "A".*only 1\..*hid.*costs 2/);
  expect(solve(roads, { estimates: "S inf\nA 1" })).toMatchObject({
    status: "stopped",
    reason: "pruned",
    warning: expect.stringMatching(/too high for "S".*hid.*costs 2/),
  });
  expect(solve(roads, { estimates: "S 9\nA 1" })).toMatchObject({
    guarantee: "cheapest",
    warning: 'The estimate is too high for "S": a route from "S" to "G" costs only 2.',
  });
  expect(solve(roads, { estimates: "S 2\nA 1" }).warning).toBeUndefined();
});

test("warns of a missing estimate, and of a name spelled two ways", () => {
  expect(solve("S A\nA G", { estimates: "S 1" }).warning).toMatch(/no estimate for "A"/);
  expect(solve("S G", { estimates: "" }).warning).toMatch(/no estimate for "S"/);
  expect(solve("S Mill\nmill G").warning).toMatch(/"Mill" and "mill"/);
});
