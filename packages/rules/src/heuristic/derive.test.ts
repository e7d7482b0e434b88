import { solve } from "@statespace/search";
import { expect, test } from "vitest";
import { compile } from "../compiled.ts";
import { fromRules } from "../from-rules.ts";
import { hanoi, tiles } from "../testing/models.ts";
import { Series } from "./series.ts";

const HARDEST = [8, 0, 6, 5, 4, 7, 2, 3, 1];

function nextRoundName(model) {
  const compiled = compile(model);
  const series = new Series(compiled, false);
  return series.after(series.first, [compiled.vocabulary.encode(model.initial)]).name();
}

/** The same puzzle with a rule for each tile at each cell, and no `copy`. */
function spelledOut(model) {
  const rules = model.rules.flatMap(({ when, copy }) => {
    const [blank] = Object.keys(when);
    const from = copy[blank];
    return model.goal
      .slice(1)
      .map((tile) => ({ when: { [blank]: 0, [from]: tile }, set: { [blank]: tile, [from]: 0 } }));
  });
  return { ...model, rules };
}

test("the tiles' tables add up to at least the Manhattan distance", () => {
  const manhattan = HARDEST.reduce(
    (sum, tile, at) =>
      sum + (tile && Math.abs((tile % 3) - (at % 3)) + Math.abs(Math.floor(tile / 3) - Math.floor(at / 3))),
    0,
  );
  expect(fromRules(tiles(HARDEST, 3)).heuristic(HARDEST)).toBeGreaterThanOrEqual(manhattan);
});

test.each([
  ["tiles", tiles(HARDEST, 3), 31],
  ["tiles without copy", spelledOut(tiles(HARDEST, 3)), 31],
])("%s: a harder search grows its tables, and expands a fraction of the space", (_, model, cost) => {
  const [first, again] = [solve(fromRules(model)), solve(fromRules(model))];
  expect(first).toMatchObject({ cost, guarantee: "cheapest" });
  expect(first.stats.expanded).toBeLessThan(181_440 / 10);
  expect([first.tables.cachedRounds, again.tables.cachedRounds]).toEqual([0, first.tables.rounds - 1]);
  expect({ ...again.stats, elapsedMs: 0 }).toEqual({ ...first.stats, elapsedMs: 0 });
});

test("a small puzzle has only the first round", () => {
  expect(solve(fromRules(hanoi(3)))).toMatchObject({ cost: 5, tables: { rounds: 1 } });
});

test("a large model's first round is built under the search's limits", () => {
  const rules = Array.from({ length: 3000 }, (_, at) => ({ when: { n: at }, set: { n: at + 1 } }));
  const problem = fromRules({ initial: { n: 0 }, goal: { n: 3000 }, rules });
  expect(solve(problem, { timeoutMs: 0 })).toMatchObject({ reason: "time", tables: { count: 0 } });
  expect(solve(problem)).toMatchObject({ cost: 3000, tables: { count: 1 } });
  expect(problem.heuristic({ n: 1000 })).toBe(2000);
});

test("starts share tables if the rules and the goal are the same, and only then", () => {
  const board = tiles(HARDEST, 3);
  const name = nextRoundName(board);
  expect(nextRoundName(tiles([1, 2, 0, 3, 4, 5, 6, 7, 8], 3))).toBe(name);
  expect(nextRoundName({ ...hanoi(4), initial: [..."BADC"] })).toBe(nextRoundName(hanoi(4)));
  const others = [
    { ...board, goal: [1, 2, 3, 4, 5, 6, 7, 8, 0] },
    { ...board, rules: board.rules.map((rule) => ({ ...rule, cost: 2 })) },
    { ...board, initial: [1, 1, 0, 3, 4, 5, 6, 7, 8] },
  ];
  expect(new Set([name, ...others.map(nextRoundName)]).size).toBe(4);
});

test("a dead end that a table proves is not searched", () => {
  const switches = Array.from({ length: 30 }, (_, at) => ({ set: { [at + 1]: 1 } }));
  const result = solve(fromRules({ initial: Array(31).fill(0), goal: [1], rules: switches }));
  expect(result).toMatchObject({ status: "unsolvable", stats: { expanded: 0 } });
});

test("a second start with other tokens is searched as well", () => {
  const problem = fromRules({ ...tiles(HARDEST, 3), goal: [0, 1, 2, 3, 4, 5] });
  expect(solve({ ...problem, otherStarts: [[1, 0, 2, 3, 4, 5, 5, 5, 5]] }).cost).toBe(1);
});

test.each([1e-300, 0.1, 7, 1e9, 1e300])("costs of %d keep their estimates", (cost) => {
  for (const model of [hanoi(3), tiles([1, 2, 0, 3, 4, 5], 3)]) {
    const problem = fromRules({ ...model, rules: model.rules.map((rule) => ({ ...rule, cost })) });
    const share = problem.heuristic(model.initial) / solve(problem, { algorithm: "dijkstra" }).cost;
    expect(share).toBeGreaterThan(0.5);
    expect(share).toBeLessThanOrEqual(1);
  }
});
