import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { solutionsByCost, solve } from "../index.ts";
import { replay } from "../replay.ts";
import {
  compactForm,
  costOf,
  detours,
  graphsWithStarts,
  inPlaceForm,
  line,
  mirroredForm,
  plainForm,
  routes,
  startingAnywhere,
  startNodes,
  treeForm,
} from "../testing/graphs.ts";

const cases = fc.oneof(
  graphsWithStarts,
  graphsWithStarts,
  detours.map((graph) => ({ ...graph, others: [] })),
);
const everyRoute = (graph) =>
  startNodes(graph).flatMap((start) => routes(graph, start, [start]).map((route) => ({ start, route })));
const costsOf = (graph) =>
  everyRoute(graph)
    .map(({ route }) => costOf(graph, route))
    .sort((a, b) => a - b);
const roughly = (costs) => costs.map((cost) => expect.closeTo(cost));

function first(count, list) {
  const taken = [];
  for (const item of list) if (taken.push(item) === count) break;
  return taken;
}

describe.each([plainForm, compactForm, inPlaceForm, mirroredForm, treeForm])("in %o", (form) => {
  it("lists what brute force finds, once each and cheapest first", () =>
    fc.assert(
      fc.property(cases, (graph) => {
        const problem = startingAnywhere(form, graph);
        const listed = [...solutionsByCost(problem)];
        expect(listed.map(({ cost }) => cost)).toEqual(roughly(costsOf(graph)));
        const named = listed.map(
          ({ states, actions }) => `${states[0].at}: ${actions.map((action) => Number.parseInt(action, 10))}`,
        );
        expect(named.sort()).toEqual(
          everyRoute(graph)
            .map(({ start, route }) => `${start}: ${route}`)
            .sort(),
        );
        for (const solution of listed) {
          expect(replay(problem, solution)).toBeUndefined();
          expect(solution.guarantee).toBe(solution.cost < listed[0].cost + 1e-9 ? "cheapest" : "none");
        }
      }),
      { numRuns: 150 },
    ));

  it("never skips to a dearer solution under a limit, and says when the list is cut short", () =>
    fc.assert(
      fc.property(cases, fc.nat(5), fc.nat(15), (graph, maxDepth, maxExpanded) => {
        const listed = [...solutionsByCost(startingAnywhere(form, graph), { maxDepth, maxExpanded })];
        const stopped = listed.at(-1)?.status === "stopped" && listed.pop();
        expect(listed.map(({ cost }) => cost)).toEqual(
          roughly(costsOf(graph).slice(0, stopped ? listed.length : Infinity)),
        );
        for (const { actions } of listed) expect(actions.length).toBeLessThanOrEqual(maxDepth);
      }),
      { numRuns: 100 },
    ));
});

const plane = (isOpen, [goalX, goalY]) => ({
  initial: [0, 0],
  isGoal: ([x, y]) => x === goalX && y === goalY,
  successors: ([x, y]) =>
    [
      [x + 1, y],
      [x, y + 1],
      [x - 1, y],
      [x, y - 1],
    ]
      .filter(isOpen)
      .map((state, action) => ({ action, state })),
});

it("goes on to dearer solutions in an endless space, and finds the first with the work of A*", () => {
  const open = plane(() => true, [2, 2]);
  const listed = first(8, solutionsByCost(open));
  expect(listed.map(({ cost }) => cost)).toEqual([4, 4, 4, 4, 4, 4, 6, 6]);
  expect(listed[0].stats.expanded).toBe(solve(open).stats.expanded);
});

it("ends though a side room has countless walks that lead nowhere", () => {
  const isOpen = ([x, y]) => x >= 0 && x <= 12 && (y === 0 || (y === 1 && x === 6) || (y >= 2 && y <= 12));
  expect([...solutionsByCost(plane(isOpen, [12, 0]))]).toMatchObject([{ cost: 12 }]);
});

it("lists a vast number lazily, and can be stopped between two", () => {
  const controller = new AbortController();
  const doubled = { ...line(200), successors: (n) => [1, 2].map((cost) => ({ action: cost, cost, state: n + 1 })) };
  const list = solutionsByCost(doubled, { signal: controller.signal });
  expect(Array.from({ length: 202 }, () => list.next().value.cost)).toEqual([200, ...Array(200).fill(201), 202]);
  controller.abort();
  expect([...list]).toMatchObject([{ status: "stopped", reason: "aborted" }]);
});
