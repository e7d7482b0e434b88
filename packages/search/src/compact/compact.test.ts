import { inspect } from "node:util";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { algorithms, allSolutions, bfs, countSolutions, explore, ProblemError, solve } from "../index.ts";
import { graphs, plainForm } from "../testing/graphs.ts";

class Hand extends Array {}
class Pile extends Array {}
class Bag extends Set {}
const token = Symbol("token");

const { value: values } = fc.letrec((tie) => {
  const few = fc.array(tie("value"), { maxLength: 3 });
  const fields = fc.dictionary(fc.constantFrom("a", "b", "7", "__proto__", '"); throw 1; ("'), tie("value"));
  const collection = fc.oneof(
    few,
    fc.array(fc.oneof(fc.nat(3), fc.integer(), fc.constant(-0)), { maxLength: 80 }),
    fc.sparseArray(fc.constantFrom(1, undefined), { maxLength: 3 }),
    fc
      .tuple(
        fc.constantFrom(Uint8Array, Int32Array, Float64Array, Buffer, Hand, Pile),
        fc.array(fc.nat(1), { maxLength: 2 }),
      )
      .map(([kind, items]) => kind.from(items)),
    fc.bigInt64Array({ maxLength: 2 }),
    fc.tuple(fc.constantFrom(Set, Bag), few).map(([Kind, items]) => new Kind(items)),
    fc.array(fc.integer({ min: -3, max: 200 }), { maxLength: 90, size: "max" }).map((items) => new Set(items)),
    fc.array(fc.tuple(tie("value"), tie("value")), { maxLength: 3 }).map((entries) => new Map(entries)),
  );
  return {
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, -0, 1, 15, 16, 4096, -1, -(2 ** 31), 2 ** 31, 0.5, Number.NaN, Infinity),
      fc.constantFrom("", "1", "é", "left", true, false, null, undefined, 1n, -(7n ** 40n), token),
      fc.oneof(fc.double(), fc.string({ unit: "binary", maxLength: 20 }), fc.constant("ab".repeat(3000))),
      collection,
      fields,
      fc.tuple(collection, tie("value")).map(([items, extra]) => Object.assign(items, { extra })),
    ),
  };
});

/** An equal value that looks as different as it can. */
function lookAlike(value) {
  if (value === 0) return -value;
  if (!(value instanceof Object) && !(value && typeof value === "object")) return value;
  if (Object.hasOwn(value, "extra")) return value;
  if (Array.isArray(value)) return Array.from(value, lookAlike);
  if (value instanceof Uint8Array) return Float32Array.from(value);
  if (ArrayBuffer.isView(value)) return value;
  if (value instanceof Set) return new Set([...value].reverse().map(lookAlike));
  if (value instanceof Map) return new Map([...value].reverse().map(lookAlike));
  return Object.fromEntries(Object.entries(value).reverse().map(lookAlike));
}

/** Shows order, holes, classes and the sign of zero. */
const look = (value) => inspect(value, { depth: null, maxArrayLength: null, maxStringLength: null });

/** All that a caller or the problem's own code can see of a search. */
function witness(problem, ask) {
  const expanded = [];
  const successors = (state) => {
    expanded.push(look(state));
    return problem.successors(state);
  };
  const { stats, ...result } = ask({ ...problem, successors });
  return { result: look(result), stats: { ...stats, elapsedMs: 0 }, expanded: expanded.slice(0, stats?.expanded) };
}

function expectTheSame(problem, ask) {
  expect(witness({ ...problem, compact: true }, ask)).toEqual(witness(problem, ask));
}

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
