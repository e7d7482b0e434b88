import { algorithms, countSolutions, explore, solve } from "@statespace/search";
import { amend, toPlain, warningsOf } from "@statespace/search/internal";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compile } from "./compiled.ts";
import { fromRules } from "./from-rules.ts";
import { after, byHand, hanoi, meets, models, survey, tiles } from "./testing/models.ts";

const door = {
  initial: { door: "shut", hand: "empty", shelf: "key" },
  goal: { door: "open" },
  rules: [
    { action: "take", when: { hand: "empty" }, copy: { hand: "shelf", shelf: "hand" } },
    { action: "unlock", when: { hand: ["key", "crowbar"] }, set: { door: "open" }, cost: 2 },
  ],
};

describe("on random models", () => {
  test("the moves, in order, and the goals are those of the rules as written", () => {
    fc.assert(
      fc.property(models, (model) => {
        const problem = fromRules(model);
        const nodes = survey(model);
        for (const { state, moves } of nodes.slice(0, 40)) {
          expect(problem.successors(state)).toEqual(moves.map(({ to, ...move }) => move));
          expect(problem.isGoal(state)).toBe(meets(state, model.goal));
          if (problem.isGoal(state)) expect(problem.goals).toContainEqual(state);
        }
        expect(explore({ ...problem, isGoal: () => false }).states).toBe(nodes.length);
      }),
    );
  });

  test("the tables that run a large model agree with the code that is generated for a small one", () => {
    fc.assert(
      fc.property(models, (model) => {
        const padding = Array(1100).fill({ when: { a: [] } });
        const { successors } = fromRules({ ...model, rules: [...model.rules, ...padding] });
        for (const { state, moves } of survey(model).slice(0, 20))
          expect(successors(state)).toEqual(moves.map(({ to, ...move }) => move));
      }),
      { numRuns: 60 },
    );
  });

  test("predecessors mirror successors", () => {
    fc.assert(
      fc.property(models, (model) => {
        const { predecessors } = fromRules(model);
        for (const { state, moves } of survey(model).slice(0, 6)) {
          for (const { action, cost, to } of moves)
            expect(predecessors(to.state)).toContainEqual({ action, cost, state });
          for (const move of predecessors(state))
            expect(byHand(model).successors(move.state)).toContainEqual({ ...move, state });
        }
      }),
      { numRuns: 60 },
    );
  });

  test("every algorithm's solution replays, and is the cheapest if it says so", () => {
    fc.assert(
      fc.property(models, (model) => {
        const [{ distance }] = survey(model);
        const problem = fromRules(model);
        for (const algorithm of Object.keys(algorithms)) {
          const result = solve(problem, { algorithm, ...(algorithm === "beam" && { beamWidth: 2000 }) });
          expect(result.status).toBe(distance < Infinity ? "solved" : "unsolvable");
          if (result.status !== "solved") continue;
          expect(result.states.slice(1)).toEqual(
            result.actions.map((at, step) => after(result.states[step], model.rules[at])),
          );
          if (result.guarantee === "cheapest") expect(result.cost).toBeCloseTo(distance, 9);
        }
      }),
    );
  });

  test("the count of cheapest solutions is that of the same puzzle written by hand", () => {
    const withoutFreeMoves = models.filter(({ rules }) => rules.every(({ cost }) => cost > 0));
    fc.assert(
      fc.property(withoutFreeMoves, (model) => {
        expect(countSolutions(fromRules(model)).count).toBe(countSolutions(byHand(model)).count);
      }),
    );
  });
});

test("states have the shape and the values of initial", () => {
  expect(solve(fromRules(door))).toMatchObject({
    actions: ["take", "unlock"],
    cost: 3,
    states: [
      door.initial,
      { door: "shut", hand: "key", shelf: "empty" },
      { door: "open", hand: "key", shelf: "empty" },
    ],
  });
});

test("names are only data, and an action defaults to the rule's position", () => {
  const named = (value) => Object.fromEntries(["__proto__", "a'];throw 1;//"].map((name) => [name, value]));
  const { actions, states } = solve(
    fromRules({ initial: named(0), goal: named("`);//"), rules: [{}, { set: named("`);//") }] }),
  );
  expect([actions, Object.entries(states[1])]).toEqual([[1], Object.entries(named("`);//"))]);
});

test("wide variables, long conditions and many rules", () => {
  const rules = Array.from({ length: 3000 }, (_, at) => ({ when: { n: [at, at + 5000] }, set: { n: at + 1 } }));
  expect(solve(fromRules({ initial: { n: 0 }, goal: { n: 3000 }, rules })).cost).toBe(3000);
  const lit = (count) => Array(count).fill(true);
  const fuse = Array.from({ length: 250 }, (_, at) => ({ when: [...lit(at), false], set: { [at]: true } }));
  expect(solve(fromRules({ initial: Array(250).fill(false), goal: lit(250), rules: fuse })).cost).toBe(250);
});

test("a member that the user replaces is obeyed, and sees the user's states", () => {
  const problem = fromRules(door);
  const seen = [];
  expect(solve({ ...problem, heuristic: (state) => seen.push(state) * 0 }).cost).toBe(3);
  expect(seen[0]).toEqual(door.initial);
  expect(solve({ ...problem, isGoal: ({ hand }) => hand === "key" }).cost).toBe(1);
  expect(solve({ ...problem, successors: () => [] }).status).toBe("unsolvable");
  expect(solve(amend(toPlain(problem), { initial: { ...door.initial, hand: "crowbar" } })).cost).toBe(2);
  expect(() => solve({ ...problem, initial: { ...door.initial, hand: "axe" } })).toThrow(/"hand" the value "axe"/);
});

test("inverses are found where every rule has one at its own cost", () => {
  const hasInverses = (model) => compile(model).packed.inverse !== undefined;
  const board = tiles([1, 0, 2, 3], 2);
  const dearer = { ...board, rules: board.rules.with(0, { ...board.rules[0], cost: 2 }) };
  const cycle = (count) => ({
    initial: [0],
    goal: [1],
    rules: [{ also: Array.from({ length: count }, (_, at) => ({ when: [at], set: [(at + 1) % count] })) }],
  });
  expect([board, hanoi(3), cycle(2)].map(hasInverses)).toEqual([true, true, true]);
  expect([dearer, door, cycle(3)].map(hasInverses)).toEqual([false, false, false]);
});

test.each([
  [{ action: "push", set: { dor: "open" } }, /The rule "push" \(rules\[0\]\), in set, names "dor".*door, hand, shelf/],
  [{ action: "push", copy: { hand: "shlf" } }, /"push".*"shlf"/],
  [{ action: "push", cost: -1 }, /"push".*cost -1/],
  [{ action: "push", set: { hand: "key" }, copy: { hand: "shelf" } }, /"push".*both sets "hand"/],
  [{ action: "push", wen: {} }, /"push".*"wen"/],
  [{ action: "push", when: { hand: undefined } }, /"push".*"hand" the value undefined/],
  [{ set: { hand: ["key"] } }, /rules\[0\].*must be a string, a number or a boolean/],
  [{ also: [{}, { when: { hand: Number.NaN } }] }, /in also\[1\].when.*NaN/],
  [{ when: ["shut"] }, /in when.*needs an object/],
  [null, /rules\[0\] is null/],
])("a faulty rule is named: %j", (rule, message) => {
  expect(() => fromRules({ ...door, rules: [rule] })).toThrow(
    expect.objectContaining({ name: "ProblemError", member: "rules", message: expect.stringMatching(message) }),
  );
});

test("a faulty or oversized model is refused", () => {
  expect(() => fromRules({ ...door, goal: undefined })).toThrow(expect.objectContaining({ code: "missing" }));
  expect(() => fromRules({ initial: [1], goal: [1, 2], rules: [] })).toThrow(/goal names "1".*positions 0 to 0/);
  expect(() => fromRules({ ...door, rules: Array(1_000_001) })).toThrow(/at most 1,000,000 rules/);
  expect(() => fromRules({ ...door, initial: Array(100_001) })).toThrow(/at most 100,000 variables/);
});

test("there is a warning of a rule that can never fire, and of a goal that nothing produces", () => {
  expect(warningsOf(fromRules(door))).toEqual([]);
  expect(warningsOf(fromRules({ ...door, initial: { ...door.initial, shelf: "kee" } }))).toEqual([
    'The goal can never be met: it needs "door" to be "open", which nothing can produce.',
    'The rule "unlock" (rules[1]) can never fire: it needs "hand" to be "crowbar" or "key", which nothing can produce.',
  ]);
});
