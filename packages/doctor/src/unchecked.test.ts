import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { doctor } from "./doctor.ts";
import { isAllClear, summaryOf } from "./wording.ts";

/** The whole numbers, on a line that never ends. */
const line = (goal, heuristic) => ({
  initial: 0,
  isGoal: (n) => n === goal,
  successors: (n) => [-1, 1].map((by) => ({ action: by, state: n + by })),
  heuristic,
});
const walk = (goal) => ({
  initial: 0,
  isGoal: (n) => n === goal,
  successors: (n) => (n < 5 ? [{ action: "on", state: n + 1 }] : []),
});
const checksOf = ({ unchecked }) => unchecked.map(({ check }) => check);

const estimatedGraphs = fc.integer({ min: 1, max: 8 }).chain((size) => {
  const each = (arbitrary) => fc.array(arbitrary, { minLength: size, maxLength: size });
  const exit = fc.record({ state: fc.nat(size - 1), cost: fc.nat(3) });
  const estimate = fc.constantFrom(0, 0, 0, 0, 1, 4, Infinity);
  return fc.record({ exits: each(fc.array(exit, { maxLength: 3 })), goal: fc.nat(size), estimates: each(estimate) });
});

it("whatever the limits, it clears a heuristic only if it is admissible, and faults it only if it isn't", () => {
  fc.assert(
    fc.property(estimatedGraphs, fc.integer({ min: 1, max: 20 }), ({ exits, goal, estimates }, maxStates) => {
      const distance = exits.map((_, node) => (node === goal ? 0 : Infinity));
      for (const _ of exits)
        for (const [node, moves] of exits.entries())
          for (const { state, cost } of moves) distance[node] = Math.min(distance[node], cost + distance[state]);
      const reachable = new Set([0]);
      for (const node of reachable) for (const { state } of exits[node]) reachable.add(state);
      const isAdmissible = [...reachable].every((node) => estimates[node] <= distance[node]);

      const successors = (node) => exits[node].map((exit, action) => ({ ...exit, action }));
      const problem = { initial: 0, isGoal: (node) => node === goal, successors, heuristic: (node) => estimates[node] };
      const diagnosis = doctor(problem, { maxStates });
      if (diagnosis.findings.some(({ severity }) => severity === "error")) expect(isAdmissible).toBe(false);
      else if (diagnosis.unchecked.length === 0) expect(isAdmissible).toBe(true);
      if (distance[0] === Infinity) expect(checksOf(diagnosis)).toContain("admissible");
    }),
    { numRuns: 1000 },
  );
});

it("warns that it could not test the heuristic when it reaches no goal", () => {
  const diagnosis = doctor(
    line(1e6, (n) => 50 + Math.abs(1e6 - n)),
    { maxStates: 100 },
  );
  expect(diagnosis.findings).toMatchObject([{ check: "admissible", severity: "warning" }]);
  expect(checksOf(diagnosis)).toEqual(["problem", "admissible"]);
  expect(summaryOf(diagnosis)).toBe("0 errors and 1 warning in 100 states, but not everything could be checked.");
});

it("says so when it could test the heuristic only near a listed goal", () => {
  const { findings, unchecked } = doctor({ ...line(1e6, () => 0), goals: [1e6] }, { maxStates: 100 });
  expect([findings, unchecked[1].message]).toEqual([[], expect.stringContaining("except near a goal")]);
});

it("finds a goal that the heuristic hides behind false dead ends", () => {
  const problem = line(200, (n) => (Math.abs(n) === 190 ? Infinity : 0));
  expect(doctor(problem, { maxStates: 100 }).findings).toMatchObject([{ check: "admissible", severity: "error" }]);
});

it("reports an estimate of Infinity at a goal, which a search forgives", () => {
  const problem = { ...walk(5), heuristic: (n) => (n === 5 ? Infinity : 0) };
  expect(doctor(problem).findings).toMatchObject([{ check: "admissible", severity: "error" }]);
});

it("doesn't clear a sample", () => {
  const diagnosis = doctor(line(3), { maxStates: 100 });
  expect([diagnosis.findings, checksOf(diagnosis), isAllClear(diagnosis)]).toEqual([[], ["problem"], false]);
});

it("says that it went no further than a fault", () => {
  const { unchecked } = doctor({ ...walk(5), key: (n) => n % 2, heuristic: () => 99 });
  expect(unchecked).toMatchObject([{ message: expect.stringContaining("could not go on") }]);
});

it("says so when a key merges more states than it can compare", () => {
  const successors = ({ n, steps }) => [{ action: "on", state: { n: (n + 1) % 3, steps: steps + 1 } }];
  const problem = { initial: { n: 0, steps: 0 }, isGoal: ({ n }) => n === 2, successors, key: ({ n }) => n };
  expect(doctor(problem, { maxStates: 50 })).toMatchObject({ findings: [], unchecked: [{ check: "key" }] });
});

describe("a puzzle", () => {
  const puzzle = (extra) => ({
    id: "walk",
    params: z.object({ goal: z.int() }),
    problem: ({ goal }) => walk(goal),
    heuristics: { zero: () => () => 0 },
    presets: { near: { params: { goal: 2 } }, never: { params: { goal: 9 }, cost: null } },
    ...extra,
  });

  it("needs one instance with a solution, to measure its heuristic by", () => {
    expect(isAllClear(doctor(puzzle()))).toBe(true);
    expect(doctor(puzzle(), { params: { goal: 9 } }).unchecked).toMatchObject([
      { check: "admissible", instances: ["never"] },
    ]);
    expect(isAllClear(doctor(puzzle(), { params: { goal: 9 }, heuristic: "none" }))).toBe(true);
  });

  it("has a heuristic that was left out named once", () => {
    const heuristics = { zero: () => () => 0, table: (_, cache) => cache("t", () => expect.unreachable()) };
    expect(doctor(puzzle({ heuristics })).unchecked).toEqual([
      { check: "heuristic", message: expect.stringContaining("table"), instances: ["near", "never"] },
    ]);
  });

  it("isn't taken at its word that a large instance is impossible", () => {
    const endless = puzzle({ problem: () => line(0.5), impossible: () => "No.", heuristics: undefined });
    expect(checksOf(doctor(endless, { params: { goal: 9 }, maxStates: 50 }))).toEqual(["problem", "impossible"]);
  });

  it("doesn't have a right preset called wrong on the word of its heuristic", () => {
    // The short way is through the negative numbers, which the heuristic shuns far from the start.
    const problem = () => ({ ...line(0, (n) => (n === -30 ? 999 : 0)), isGoal: (n) => n === -40 || n === 60 });
    const presets = { far: { params: { goal: 0 }, cost: 40 } };
    expect(doctor(puzzle({ problem, presets, heuristics: undefined }), { maxStates: 20 }).findings).toMatchObject([
      { message: expect.stringContaining("Either the preset is wrong or the heuristic overestimates") },
    ]);
  });
});
