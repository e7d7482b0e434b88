import fc from "fast-check";
import { expect, it } from "vitest";
import { doctor } from "./doctor.ts";

const errorsIn = ({ findings }) => findings.filter(({ severity }) => severity === "error");

/** Identical counters that step up to `top`. A move is named for the counter that makes it. */
function counters(initial, top, strides) {
  const steps = (sign) => (state) =>
    state.flatMap((n, at) =>
      strides
        .filter((by) => n + sign * by >= 0 && n + sign * by <= top)
        .map((by) => ({ action: `${at}+${by}`, state: state.with(at, n + sign * by), cost: by / 10 })),
    );
  return {
    initial,
    goals: [initial.map(() => top)],
    isGoal: (state) => state.every((n) => n === top),
    key: (state) => state.toSorted(),
    successors: steps(1),
    predecessors: steps(-1),
    heuristic: (state) => state.reduce((sum, n) => sum + (top - n) / 10, 0),
  };
}

const someCounters = fc
  .tuple(fc.array(fc.nat(2), { minLength: 2, maxLength: 3 }), fc.integer({ min: 3, max: 5 }), fc.constantFrom(2, 3))
  .map(([initial, top, stride]) => counters(initial, top, [1, stride]));

it("accepts a key that ignores which of some identical pieces is which, in a whole space or a sample", () => {
  fc.assert(
    fc.property(someCounters, fc.constantFrom(12, 1000), (problem, maxStates) => {
      expect(doctor(problem, { maxStates }).findings).toEqual([]);
    }),
    { numRuns: 40 },
  );
});

it("gives a route that can be played, under such a key", () => {
  fc.assert(
    fc.property(someCounters, fc.constantFrom(12, 1000), (sound, maxStates) => {
      const problem = { ...sound, heuristic: (state) => (sound.heuristic(state) < 0.15 ? 0.5 : 0) };
      const [{ message }] = errorsIn(doctor(problem, { maxStates }));
      const [, shown, route = ""] = /for (\[.*?\]) \((?:the start|from the start: (.*?))\)/.exec(message);
      let state = problem.initial;
      for (const action of route.split(", ").filter(Boolean))
        state = problem.successors(state).find((move) => move.action === action).state;
      expect(state).toEqual(JSON.parse(shown));
    }),
    { numRuns: 40 },
  );
});

it("accepts symmetric costs that differ only by rounding", () => {
  const problem = counters([0, 0, 0], 3, [1]);
  const weight = (state) => state.reduce((sum, n) => sum + n / 10, 1);
  const successors = (state) => problem.successors(state).map((move) => ({ ...move, cost: weight(state) }));
  expect(doctor({ ...problem, successors, predecessors: undefined })).toMatchObject({ findings: [], unchecked: [] });
});

it("holds the heuristic to both of two merged states", () => {
  const problem = { ...counters([0, 0], 2, [1]), heuristic: ([a, b]) => (a === 0 && b === 1 ? 9 : 0) };
  expect(doctor(problem).findings).toMatchObject([{ check: "admissible", message: expect.stringContaining("[0, 1]") }]);
});

it("sees an array's extra fields, which a key may forget", () => {
  const row = (turn) => Object.assign([1], { turn });
  const successors = ({ turn }) => (turn < 2 ? [{ action: "on", state: row(turn + 1) }] : []);
  const problem = { initial: row(0), isGoal: ({ turn }) => turn === 2, successors, key: (state) => state.join() };
  expect(errorsIn(doctor(problem))).toMatchObject([{ check: "key" }]);
});

it("warns of a key that merges only some mirror images", () => {
  const exits = { start: ["left", "right"], left: ["far left"], right: ["far right"] };
  const { findings } = doctor({
    initial: "start",
    isGoal: (place) => place.startsWith("far"),
    successors: (place) => (exits[place] ?? []).map((state) => ({ action: state, state })),
    key: (place) => (place === "right" ? "left" : place),
  });
  expect(findings).toMatchObject([{ check: "key", severity: "warning" }]);
});

/** A small graph, and a key for each node. */
const keyedGraphs = fc.integer({ min: 2, max: 6 }).chain((size) => {
  const each = (arbitrary) => fc.array(arbitrary, { minLength: size, maxLength: size });
  const exit = fc.record({ state: fc.nat(size - 1), cost: fc.constantFrom(1, 1, 1, 2) });
  return fc.record({
    exits: each(fc.array(exit, { maxLength: 3 })),
    goal: each(fc.boolean()),
    keys: each(fc.nat(size)),
  });
});

/** By the definition: pairs are struck out until every move of each is answered by one of the other. */
function mergesOnlyAlike({ exits, goal, keys }) {
  const alike = goal.map((mine) => goal.map((other) => mine === other));
  const answers = (a, b) => exits[a].every((x) => exits[b].some((y) => x.cost === y.cost && alike[x.state][y.state]));
  for (let round = 0; round < goal.length ** 2; round++)
    for (const a of goal.keys()) for (const b of goal.keys()) alike[a][b] &&= answers(a, b) && answers(b, a);
  const reachable = new Set([0]);
  for (const node of reachable) for (const { state } of exits[node]) reachable.add(state);
  return [...reachable].every((a) => [...reachable].every((b) => keys[a] !== keys[b] || alike[a][b]));
}

it("never faults a key that merges only states with one future, and never clears any other", () => {
  fc.assert(
    fc.property(keyedGraphs, (graph) => {
      const diagnosis = doctor({
        initial: 0,
        isGoal: (node) => graph.goal[node],
        successors: (node) => graph.exits[node].map((exit, action) => ({ ...exit, action })),
        key: (node) => graph.keys[node],
      });
      if (mergesOnlyAlike(graph)) expect(errorsIn(diagnosis)).toEqual([]);
      else expect(diagnosis.findings.map(({ check }) => check)).toContain("key");
    }),
    { numRuns: 3000 },
  );
});
