import { definePuzzle } from "@statespace/puzzle-kit";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { doctor } from "./doctor.ts";

const walk = {
  initial: [0],
  isGoal: ([n]) => n === 6,
  successors: ([n]) => (n < 6 ? [{ state: [n + 1], action: "on" }] : []),
};

const ring = {
  initial: { at: 0, laps: 0 },
  goals: [{ at: 3, laps: 0 }],
  words: 1,
  isGoal: (state) => state.at === 3,
  copy: (state) => ({ ...state }),
  moves: () => [0, 1],
  inverse: (move) => 1 - move,
  apply(state, move) {
    state.at = (state.at + (move ? 7 : 1)) % 8;
  },
  undo(state, move) {
    state.at = (state.at + (move ? 1 : 7)) % 8;
  },
  pack(state, words) {
    words[0] = state.at;
  },
  unpack(state, words) {
    state.at = words[0];
  },
};

const back = ([n]) => (n > 0 ? [{ state: [n - 1], action: "on" }] : []);
let calls = 0;

describe("a sound problem", () => {
  it.each([
    ["plain", { ...walk, heuristic: ([n]) => 6 - n, predecessors: back, goals: [[6]] }, 7],
    ["in place", ring, 8],
  ])("%s: has no findings, and is examined whole", (_, problem, states) => {
    expect(doctor(problem)).toMatchObject({ findings: [], examined: [{ states, complete: true }], unchecked: [] });
  });

  it("may have helpers of its own, and an isGoal that returns only true", () => {
    const isGoal = ([n]) => (n === 6 ? true : undefined);
    expect(doctor({ ...walk, isGoal, goal: 6, actions: ["on"], neighbours() {} }).findings).toEqual([]);
  });

  it("may have a key that ignores what makes no difference", () => {
    const successors = ({ n, steps }) =>
      [1, 3].map((by) => ({ action: by, state: { n: (n + by) % 5, steps: steps + 1 } }));
    const problem = { initial: { n: 0, steps: 0 }, isGoal: ({ n }) => n === 4, successors, key: ({ n }) => n };
    expect(doctor(problem, { maxStates: 200 }).findings).toEqual([]);
  });
});

describe("the smallest counter-example", () => {
  it.each([
    [
      "admissible",
      { ...walk, heuristic: ([n]) => (n >= 2 ? 9 : 0) },
      /9 for \[2\] \(from the start: on, on\).*true distance is 4/,
    ],
    ["admissible", { ...walk, heuristic: ([n]) => (n === 1 ? Infinity : 0) }, /Infinity for \[1\]/],
    ["consistent", { ...walk, heuristic: ([n]) => (n === 2 ? 4 : 0) }, /costs 1 but the estimate falls from 4 to 0/],
    ["heuristic", { ...walk, heuristic: ([n]) => [1, 1][n] }, /undefined for \[2\]/],
    ["key", { ...walk, key: ([n]) => n % 4 }, /merges.*\[2\] \(from the start: on, on\) and \[6\].*only one is a goal/],
    ["key", { ...walk, key: () => calls++ }, /splits/],
    [
      "key",
      {
        initial: { a: 0, b: 0 },
        isGoal: () => false,
        successors: ({ a, b }) => [{ action: "same", state: { b, a } }],
        key: JSON.stringify,
      },
      /splits equal states/,
    ],
    [
      "mutation",
      { ...walk, initial: [0], successors: (s) => (s[0]++ < 6 ? [{ state: s, action: "on" }] : []) },
      /successors changes.*\[0\] has become \[1\]/,
    ],
    ["mutation", { ...walk, initial: [2, 1], isGoal: (s) => s.sort()[0] === 6 }, /isGoal changes/],
    ["determinism", { ...walk, successors: () => [{ state: [calls++], action: "on" }] }, /differ between calls/],
    ["cost", { ...walk, successors: ([n]) => [{ state: [n + 1], action: "on", cost: 1 - n }] }, /from \[2\].*cost -1/],
    ["problem", { ...walk, initial: new Date(0) }, /`key`/],
    ["problem", { ...walk, isGoal: async ([n]) => n === 6 }, /can't be async/],
    ["goals", { ...walk, isGoal() {} }, /gives undefined.*no state.*lack a return/],
    ["goals", { ...walk, isGoal: () => 6 }, /gives 6.*every state.*===/],
    ["goals", { ...walk, goals: [[5]] }, /isGoal denies/],
    ["goals", { ...walk, goals: [] }, /\[6\].*doesn't list/],
    ["predecessors", { ...walk, predecessors: (s) => (s[0] === 3 ? [] : back(s)) }, /from \[2\].*to \[3\]/],
    ["predecessors", { ...walk, predecessors: (s) => [...back(s), { state: [4], action: "on" }] }, /no such move/],
    ["copy", { ...ring, initial: { at: 0 }, copy: (state) => state, moves: () => [0], inverse: undefined }, /shares/],
    ["undo", { ...ring, undo: ring.apply }, /undo does not restore \{at: 0/],
    ["pack", { ...ring, unpack: (state, words) => ring.unpack(state, [words[0] & 3]) }, /unpack does not restore/],
    ["pack", { ...ring, words: 2 }, /old bits/],
    ["inverse", { ...ring, inverse: (move) => move }, /leads back/],
    ["heuristic", { ...ring, heuristic: () => 0, heuristicAfter: (_, move) => move }, /heuristicAfter gives 1/],
  ])("%s %#", (check, problem, message) => {
    const severity = check === "consistent" ? "warning" : "error";
    expect(doctor(problem).findings).toEqual([{ check, severity, message: expect.stringMatching(message) }]);
  });

  it.each([
    [{ ...walk, hueristic: () => 0 }, /problem's "hueristic" is not used. Did you mean "heuristic"/],
    [{ problem: () => walk, heuristic: () => 0 }, /puzzle's "heuristic" is not used. Did you mean "heuristics"/],
    [{ ...walk, successors: (s) => walk.successors(s).map((move) => ({ ...move, weight: 5 })) }, /"weight" but no/],
  ])("of a name that would be ignored is a warning %#", (patient, message) => {
    expect(doctor(patient).findings).toMatchObject([{ severity: "warning", message: expect.stringMatching(message) }]);
  });

  it("is found near the goal of a space too large to see whole", () => {
    const successors = (n) => [-1, 1].map((by) => ({ action: by, state: n + by }));
    const heuristic = (n) => Math.abs(500 - n) + (n === 503 ? 4 : 0);
    const { findings, examined } = doctor(
      { initial: 0, isGoal: (n) => n === 500, successors, heuristic },
      { maxStates: 1200 },
    );
    expect(findings[0].message).toMatch(/7 for 503.*true distance is 3/);
    expect(examined).toMatchObject([{ states: 1200, complete: false }]);
  });
});

describe("a puzzle", () => {
  const puzzle = (extra) =>
    definePuzzle({
      id: "walk",
      params: z.object({ goal: z.int().default(6) }),
      problem: ({ goal }) => ({ ...walk, isGoal: ([n]) => n === goal }),
      ...extra,
    });
  const messages = (extra) => doctor(puzzle(extra)).findings.map((finding) => finding.message);

  it("has its presets' answers checked", () => {
    const presets = {
      right: { params: { goal: 2 }, cost: 2 },
      beyond: { params: { goal: 9 }, cost: null },
      wrong: { params: { goal: 3 }, cost: 2 },
      easy: { params: { goal: 1 }, cost: null },
      typo: { params: { gaol: 1 } },
    };
    expect(messages({ presets })).toEqual([
      "The preset wrong states a cheapest cost of 2, but it has a cheapest cost of 3.",
      "The preset easy states no solution, but it has a cheapest cost of 1.",
      expect.stringMatching(/typo has bad parameters.*"goal"/),
    ]);
  });

  it("has each named heuristic checked, but no table built unasked", () => {
    const heuristics = {
      zero: () => () => 0,
      wild: () => () => 7,
      table: (_, cache) => cache("t", () => expect.unreachable()),
    };
    expect(doctor(puzzle({ heuristics }))).toMatchObject({
      findings: [{ message: expect.stringMatching(/heuristic wild overestimates/) }],
      examined: [{ heuristics: ["zero", "wild"], skippedHeuristics: ["table"] }],
    });
  });

  it("may not call a solvable instance impossible", () => {
    expect(messages({ impossible: () => "No." })).toEqual([
      'impossible says "No.", but there is a solution that costs 6.',
    ]);
  });
});
