import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { distancesFrom, distancesToGoal, explore } from "../index.ts";
import { replay } from "../replay.ts";
import {
  compactForm,
  distances,
  graphsWithStarts,
  inPlaceForm,
  line,
  mirroredForm,
  plainForm,
  startingAnywhere,
  startNodes,
} from "../testing/graphs.ts";

const fromStarts = (graph) =>
  distances({ ...graph, edges: graph.edges.map(([from, to, cost]) => [to, from, cost]), goals: startNodes(graph) });

/** Holds a table to the true distances. `between` gives the problem that a state's route must solve. */
function expectTable(table, truth, stateAt, between) {
  const entries = [...table.entries()];
  const measured = [...truth.keys()].filter((at) => truth[at] < Infinity);
  expect([table.size, entries.map(([{ at }]) => at).sort()]).toEqual([measured.length, measured]);
  for (const [rank, [{ at }, distance]] of entries.entries()) {
    expect(distance).toBeCloseTo(truth[at]);
    expect(distance).toBeGreaterThan((entries[rank - 1]?.[1] ?? 0) - 1e-9);
  }
  for (const at of truth.keys()) {
    const path = table.path(stateAt(at));
    expect(table.get(stateAt(at))).toBeCloseTo(truth[at]);
    expect(path?.cost ?? Infinity).toBeCloseTo(truth[at]);
    if (path) expect(replay(between(stateAt(at)), path)).toBeUndefined();
  }
}

describe.each([plainForm, compactForm, inPlaceForm, mirroredForm])("in %o", (form) => {
  it("distancesFrom agrees with Bellman and Ford, up to and including maxCost", () =>
    fc.assert(
      fc.property(graphsWithStarts, fc.constantFrom(undefined, 0, 0.3, 1, 3), (graph, maxCost) => {
        const { isGoal, ...aimless } = startingAnywhere(form, graph);
        const truth = fromStarts(graph).map((cost) => (cost > (maxCost ?? Infinity) + 1e-9 ? Infinity : cost));
        const stateAt = (at) => ({ ...aimless.initial, at });
        const between = (end) => ({ ...aimless, isGoal: ({ at }) => at === end.at });
        expectTable(distancesFrom(aimless, { maxCost }), truth, stateAt, between);
      }),
    ));

  it("distancesToGoal agrees with them on every state that a start leads to", () =>
    fc.assert(
      fc.property(graphsWithStarts, (graph) => {
        const { predecessors, goals, ...problem } = startingAnywhere(form, graph);
        const reached = fromStarts(graph);
        const truth = distances(graph).map((cost, at) => (reached[at] < Infinity ? cost : Infinity));
        const between = (initial) => ({ ...problem, initial, otherStarts: [] });
        expectTable(distancesToGoal(problem), truth, (at) => ({ ...problem.initial, at }), between);
      }),
    ));
});

describe.each([distancesFrom, distancesToGoal])("%o", (measure) => {
  it.each([
    [{ maxExpanded: 100 }, "expanded"],
    [{ maxDepth: 5 }, "depth"],
    [{ timeoutMs: 5 }, "time"],
    [{ signal: AbortSignal.abort() }, "aborted"],
    [{ maxMemoryMb: 1 }, "memory"],
  ])("gives no table at the limit %o", (limits, reason) => {
    expect(measure(line(3), limits)).toEqual({ status: "stopped", reason, stats: expect.anything() });
  });

  const three = (cost) => ({ ...line(2), successors: (n) => (n < 2 ? line(2, cost).successors(n) : []) });

  it("needs one expansion for each state, and never asks the heuristic", () => {
    const heuristic = () => expect.unreachable();
    expect(measure({ ...three(1), heuristic }, { maxExpanded: 3 }).size).toBe(3);
  });

  it("refuses a distance that is too large for a number", () => {
    expect(() => measure(three(1e308))).toThrow(expect.objectContaining({ code: "overflow" }));
  });
});

it("measures a range in an endless space, and refuses a bad one", () => {
  expect([...distancesFrom(line(1), { maxCost: 2 }).entries()].flat()).toEqual([0, 0, 1, 1, 2, 2]);
  expect(() => distancesFrom(line(1), { maxCost: -1 })).toThrow(expect.objectContaining({ parameter: "maxCost" }));
});

it("needs a goal test only for the distances to a goal", () => {
  const aimless = { initial: 0, successors: (n) => [{ action: "turn", state: (n + 1) % 4 }] };
  expect(explore(aimless)).toMatchObject({ states: 4, goals: 0 });
  expect(() => distancesToGoal(aimless)).toThrow(expect.objectContaining({ code: "missing" }));
});
