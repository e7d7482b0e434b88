import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { algorithms, allSolutions, bfs, countSolutions, explore, ProblemError, solve } from "../index.ts";
import { expectTheSame, look, lookAlike, token, values } from "../testing/compact.ts";
import { graphs, plainForm } from "../testing/graphs.ts";

const fanOf = (states) => ({
  initial: "start",
  isGoal: () => false,
  successors: (from) => (from === "start" ? states.map((state) => ({ state, action: 0 })) : []),
});

it("merges the states that are equal by value, and hands back copies that look the same", () =>
  fc.assert(
    fc.property(fc.array(values, { maxLength: 8 }), (items) => {
      const states = items.filter((item) => item !== undefined);
      expectTheSame(fanOf([...states, ...states.map(lookAlike), ...states]), bfs);
    }),
    { numRuns: 600 },
  ));

it("keeps the look of the state that the cheapest move gave, when one expansion gives several", () => {
  const looks = [new Set([1, 2]), new Set([2, 1])];
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(1), fc.nat(9)), { minLength: 1 }), fc.nat(1), (moves, first) => {
      const successors = (from) => {
        if (from === "on") return moves.map(([at, cost]) => ({ action: at, state: looks[at], cost }));
        return from === "start"
          ? [
              { action: 0, state: looks[first], cost: 20 },
              { action: 0, state: "on" },
            ]
          : [];
      };
      expectTheSame({ initial: "start", isGoal: (state) => state instanceof Set, successors }, solve);
    }),
  );
});

describe.each([
  ["by value", undefined],
  ["with a key", ({ at }) => at],
])("on graphs whose states change shape, %s", (_, key) => {
  const problems = fc.tuple(graphs, fc.array(values, { minLength: 8, maxLength: 8 })).map(([graph, cargo]) => {
    const form = plainForm(graph);
    const stateAt = ({ at }, way = 0) =>
      way % 2 === 0 ? { at, cargo: cargo[at] } : { cargo: key ? way : lookAlike(cargo[at]), at };
    const dressed = (list) => (state) =>
      list(state).map((step) => ({ ...step, state: stateAt(step.state, step.action) }));
    return {
      ...form,
      key,
      initial: stateAt(form.initial),
      goals: form.goals.map((goal) => stateAt(goal)),
      successors: dressed(form.successors),
      predecessors: dressed(form.predecessors),
    };
  });

  it.each(Object.keys(algorithms))("%s gives the same path and counts", (algorithm) =>
    fc.assert(
      fc.property(problems, (problem) => expectTheSame(problem, (each) => solve(each, { algorithm }))),
      { numRuns: 40 },
    ),
  );

  it("the questions get the same answers", () =>
    fc.assert(
      fc.property(problems, (problem) => {
        for (const ask of [
          explore,
          countSolutions,
          (each) => ({ listed: [...allSolutions(each)].map(({ stats, ...solution }) => solution) }),
        ])
          expectTheSame(problem, ask);
      }),
      { numRuns: 40 },
    ));
});

it("tells states apart once it has no room for more words or shapes", () => {
  const states = Array.from({ length: 20_000 }, (_, n) => ({
    [`k${n % 3000}`]: `w${n}`,
    words: new Set([`w${n}`, "a", `phrase number ${n % 500}`]),
  }));
  const problem = { ...fanOf([...states, ...states.map(lookAlike)]), isGoal: (state) => state.k1999 === "w19999" };
  const result = solve({ ...problem, compact: true }, { algorithm: "greedy" });
  expect(result.stats.stored).toBe(20_001);
  expect(look(result.states[1])).toBe(look(states.at(-1)));
});

it("keeps states that are longer than a chunk, and gives their room back on the way up", () => {
  const problem = {
    initial: new Float64Array(140_000).fill(0.5),
    isGoal: (state) => state[1] === 2.5,
    successors: (state) => [0, 1].map((at) => ({ action: at, state: state.with(at, state[at] + 1) })),
    compact: true,
  };
  expect(solve(problem, { algorithm: "iddfs", duplicates: "path" }).actions).toEqual([1, 1]);
});

it("finds the right moves when successors come in a changing order", () => {
  let calls = 0;
  const steps = (n) => [
    { action: "dear", state: n + 1, cost: 5 },
    { action: "cheap", state: n + 1, cost: 1 },
    { action: "back", state: n - 1, cost: 1 },
  ];
  const successors = (n) => (calls++ % 2 ? steps(n) : steps(n).reverse());
  const result = solve({ initial: 0, isGoal: (n) => n === 3, successors, compact: true });
  expect([result.cost, result.actions]).toEqual([3, ["cheap", "cheap", "cheap"]]);
});

it.each(["allowed", "refused"])("makes objects of any names where generating code is %s", async (policy) => {
  vi.resetModules();
  const engine = await import("../index.ts");
  const refusing = new Proxy(Function, {
    construct() {
      throw new EvalError("Code generation from strings disallowed for this context");
    },
  });
  const stateAt = (n) => ({ n, ["__proto__"]: n, '"}); throw 1; ({"\u2028': true });
  const successors = ({ n }) => [{ action: 0, state: stateAt(n + 1) }];
  if (policy === "refused") vi.stubGlobal("Function", refusing);
  const { states } = engine.bfs({ initial: stateAt(0), isGoal: ({ n }) => n === 900, successors, compact: true });
  vi.unstubAllGlobals();
  expect(look(states)).toBe(look(Array.from({ length: 901 }, (_, n) => stateAt(n))));
});

describe("a state that isn't only data", () => {
  class Piece {}
  const loop = { rows: [] };
  loop.rows.push(loop);
  const turningInto = (odd, key) => ({
    initial: { n: 0 },
    isGoal: () => false,
    successors: ({ n }) => [{ action: 0, state: n < 50 ? { n: n + 1 } : { n: -1, odd } }],
    key,
    compact: true,
  });

  it.each([
    [{ pieces: [1, new Piece()] }, "state.odd.pieces[1] is an instance of Piece"],
    [{ "on move": () => {} }, 'state.odd["on move"] is a function'],
    [new Map([["due", new Date(0)]]), 'state.odd.get("due") is an instance of Date'],
    [new Set([new Piece()]), "a member of state.odd is an instance of Piece"],
    [loop, "state.odd.rows[0] refers to something that holds it"],
  ])("is refused, by the name of the part: %#", (odd, message) => {
    for (const key of [undefined, ({ n }) => n]) {
      expect(() => bfs(turningInto(odd, key))).toThrow(ProblemError);
      expect(() => bfs(turningInto(odd, key))).toThrow(message);
    }
  });

  it("is refused for a field that a copy would lose", () => {
    expect(() => bfs({ ...turningInto(1), initial: { n: 0, [token]: 1 } })).toThrow("hidden field Symbol(token)");
  });

  it("is refused for a field on an array that comes too late to be sure of", () => {
    const successors = ({ n }) => {
      const rows = Array.from({ length: 100 }, () => (n < 2600 ? [] : Object.assign([], { full: true })));
      return [{ action: 0, state: { n: n + 1, rows } }];
    };
    expect(() => bfs({ ...turningInto(1), successors })).toThrow('state.rows[0] is an array with the field "full"');
  });
});
