import { allSolutions, countSolutions, ProblemError, solve } from "@statespace/search";
import { replay, toPlain } from "@statespace/search/internal";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Brancher } from "./brancher.ts";
import { ChoiceTree } from "./choice-tree.ts";
import { allDifferent, Model, satisfies, sum } from "./index.ts";
import { labelling } from "./labelling.ts";
import { compile } from "./model.ts";

const COUNT = 5;
const some = fc.uniqueArray(fc.nat(COUNT - 1), { minLength: 1 });
const numbers = fc.array(fc.integer({ min: -2, max: 2 }), { minLength: COUNT, maxLength: COUNT });

/** Each rule is a constraint, and a test of whole assignments that shares no code with it. */
const rule = (base) =>
  fc.oneof(
    fc.tuple(some, numbers).map(([variables, offsets]) => ({
      constraint: allDifferent(variables, offsets.slice(0, variables.length)),
      holds: (values) => new Set(variables.map((v, i) => values[v] + offsets[i])).size === variables.length,
    })),
    fc.tuple(some, numbers, fc.integer({ min: -3, max: 6 })).map(([variables, weights, extra]) => {
      const total = variables.reduce((all, _, i) => all + weights[i] * base, extra);
      return {
        constraint: sum(variables, total, weights.slice(0, variables.length)),
        holds: (values) => variables.reduce((all, v, i) => all + weights[i] * values[v], 0) === total,
      };
    }),
    fc.tuple(fc.nat(COUNT - 1), fc.nat(COUNT - 1), fc.boolean()).map(([a, b, deferred]) => ({
      constraint: { ...satisfies([a, b], (x, y) => (x + 2 * y) % 3 !== 1), deferred },
      holds: (values) => (values[a] + 2 * values[b]) % 3 !== 1,
    })),
  );

// The bases put domains in one word, at its top bit, across two, and at the very end.
const models = fc.constantFrom(0, 27, 30, 1019).chain((base) =>
  fc.record({
    ranges: fc.array(
      fc.tuple(fc.nat(1), fc.nat(3)).map(([min, more]) => [base + min, base + min + more]),
      { minLength: COUNT, maxLength: COUNT },
    ),
    rules: fc.array(rule(base), { maxLength: 3 }),
  }),
);

function build({ ranges, rules }) {
  const model = new Model();
  for (const [min, max] of ranges) model.variable(min, max);
  for (const { constraint } of rules) model.add(constraint);
  return model;
}

function bruteForce({ ranges, rules }) {
  let all = [[]];
  for (const [min, max] of ranges)
    all = all.flatMap((values) => Array.from({ length: max - min + 1 }, (_, i) => [...values, min + i]));
  return all.filter((values) => rules.every(({ holds }) => holds(values))).map(String);
}

const valuesOf = ({ states }) => String(Array.from({ length: COUNT }, (_, v) => states.at(-1).value(v)));

function queens(size) {
  const model = new Model();
  const rows = model.variables(size, 1, size);
  for (const slope of [-1, 0, 1]) {
    const offsets = rows.map((row) => slope * row);
    model.add(allDifferent(rows, offsets));
  }
  return model;
}

describe("a model", () => {
  it("has the solutions that trying everything finds, each once", () => {
    fc.assert(
      fc.property(models, (spec) => {
        expect([...allSolutions(build(spec).problem())].map(valuesOf).sort()).toEqual(bruteForce(spec).sort());
      }),
    );
  });

  it.each(["bfs", "dfs", "iddfs", "astar", "idastar"])("is solved by %s, with a path that replays", (algorithm) => {
    fc.assert(
      fc.property(models, (spec) => {
        const problem = build(spec).problem();
        const result = solve(problem, { algorithm });
        const expected = bruteForce(spec);
        expect(result.status).toBe(expected.length > 0 ? "solved" : "unsolvable");
        if (result.status !== "solved") return;
        expect(expected).toContain(valuesOf(result));
        expect(replay(problem, result)).toBeUndefined();
      }),
      { numRuns: 40 },
    );
  });

  it("with no variables has one solution", () => {
    expect(countSolutions(new Model().problem()).count).toBe(1n);
  });

  it("takes a user's own constraint to a fixed point", () => {
    const less = (a, b) => ({
      variables: [a, b],
      propagate: (domains) =>
        (domains.max(a) < domains.max(b) || domains.remove(a, domains.max(a))) &&
        (domains.min(b) > domains.min(a) || domains.remove(b, domains.min(b))),
    });
    const model = new Model();
    const chain = model.variables(COUNT, 1, COUNT);
    for (const variable of chain.slice(1)) model.add(less(variable - 1, variable));
    const result = solve(model.problem());
    expect([result.actions, valuesOf(result)]).toEqual([["fill in what the rules force"], "1,2,3,4,5"]);
  });

  it("follows the preferred order and values, and names its moves", () => {
    const model = new Model();
    model.variables(2, 1, 3);
    const problem = model.problem({ order: [1, 0], firstValue: () => 2, name: (variable) => "ab"[variable] });
    const paths = [...allSolutions(problem)].map(({ actions }) => actions.slice(1).join("; "));
    expect(paths.slice(0, 3)).toEqual(["b = 2; a = 2", "b = 2; a ≠ 2; a = 1", "b = 2; a ≠ 2; a = 3"]);
  });

  it("sees more pigeons than holes without a search", () => {
    const model = new Model();
    model.add(allDifferent(model.variables(30, 1, 29)));
    expect(solve(model.problem())).toMatchObject({ status: "unsolvable", stats: { expanded: 2 } });
  });

  it.each([
    [(model) => model.variable(-1, 3), /0 <= min <= max <= 1023, not -1 and 3/],
    [(model) => model.variable(0, 1024), /1023/],
    [(model) => model.variable(2, 1), /min <= max/],
    [(model) => model.add(allDifferent([0, 2])), /names 2, which is not/],
    [(model) => model.add(sum([0, 1], 1, [1])), /one for each of the 2 variables/],
    [(model) => model.problem({ order: [1, 1] }), /each of the model's variables once/],
  ])("refuses a mistake: %#", (mistake, message) => {
    const model = new Model();
    model.variables(2, 0, 1);
    expect(() => mistake(model)).toThrow(ProblemError);
    expect(() => mistake(model)).toThrow(message);
  });
});

describe("learning from failures", () => {
  function everyPath(problem) {
    const plain = toPlain(problem);
    const below = (state) => [...plain.successors(state)].map(({ action, state }) => [action, below(state)]);
    return below(plain.initial);
  }

  it.each([1, 30, 10_000])("never changes a state's moves, with room for %i choices", (capacity) => {
    const { network, start } = compile(queens(8));
    const problem = labelling(network, start, new ChoiceTree(new Brancher(network, {}), capacity), String);
    const first = solve(problem, { algorithm: "bfs" });
    const tree = everyPath(problem);
    expect(countSolutions(problem).count).toBe(92n);
    expect(everyPath(problem)).toEqual(tree);
    expect(replay(problem, first)).toBeUndefined();
  });

  it("gives the same counts for every new problem", () => {
    const model = queens(12);
    const [first, second] = [1, 2].map(() => solve(model.problem(), { algorithm: "dfs" }));
    expect([second.actions, second.stats.expanded]).toEqual([first.actions, first.stats.expanded]);
  });

  it("keeps clues to their own problem, and sees what is added to the model later", () => {
    const model = new Model();
    const [x, y] = model.variables(2, 38, 40);
    const count = (clues) => countSolutions(model.problem({ clues })).count;
    expect([count([39, -1]), count([39, 39]), count()]).toEqual([3n, 1n, 9n]);
    model.add(allDifferent([x, y]));
    expect([count([39, -1]), count([39, 39]), count()]).toEqual([2n, 0n, 6n]);
    model.variable(0, 1);
    expect(count()).toBe(12n);
    for (const clues of [[-1], [6, -1, -1], [-1, -1, 64], [-1, -1, 0.5]])
      expect(() => count(clues)).toThrow(ProblemError);
  });

  it("finds a small contradiction behind many free variables", () => {
    const model = new Model();
    model.variables(200, 0, 1);
    const ring = model.variables(5, 0, 1);
    for (const [at, variable] of ring.entries()) model.add(allDifferent([variable, ring[(at + 1) % 5]]));
    expect(solve(model.problem(), { algorithm: "dfs", maxExpanded: 2000 }).status).toBe("unsolvable");
  });
});
