import { expect, test } from "vitest";
import { withGrowth } from "../growing-heuristic.ts";
import { allSolutions, countSolutions, createSearch, solve, solveAsync } from "../index.ts";

const SIDE = 12;
let series = 0;

/** An open grid. Round n knows n thirds of the distance, takes `slices` steps to build, and comes after 20 expansions. */
function grid({ slices = 3, bytes = 0, isBetter = true, onSlice = () => {} } = {}) {
  const id = series++;
  const roundOf = (number, onUse = () => {}) => ({
    heuristic([x, y]) {
      onUse();
      return Math.floor(((2 * SIDE - x - y) * (isBetter ? number : 0)) / 3);
    },
    size: () => ({ count: number, entries: 1, bytes: 1 }),
    next: () =>
      number < 3
        ? {
            patience: 20,
            bytes,
            isQuick: false,
            name: () => `grid-${id}-${number + 1}`,
            *build() {
              for (let slice = 0; slice < slices; slice++) yield onSlice() ?? 0.5;
              return Uint8Array.of(number + 1);
            },
            load: ([built]) => ({ round: roundOf(built), isBetter }),
          }
        : undefined,
  });
  const isGoal = ([x, y]) => x === SIDE && y === SIDE;
  const growth = { isFor: (test) => test === isGoal, firstRound: (_, onUse) => roundOf(0, onUse) };
  return {
    initial: [0, 0],
    isGoal,
    successors: ([x, y]) => [
      ...(x < SIDE ? [{ action: "east", state: [x + 1, y] }] : []),
      ...(y < SIDE ? [{ action: "south", state: [x, y + 1] }] : []),
    ],
    heuristic: withGrowth(() => 0, growth),
  };
}

const steps = ({ actions, stats }) => ({ actions, ...stats, elapsedMs: 0 });

test("a search starts again with each better round, and counts them all", () => {
  const { cost, stats, tables } = solve(grid());
  expect([cost, stats.expanded, stats.iterations]).toEqual([24, 3 * 20 + 24, 4]);
  expect(tables).toMatchObject({ count: 3, rounds: 4, cachedRounds: 0 });
});

test("a round that is no better leaves the search alone", () => {
  expect(steps(solve(grid({ isBetter: false })))).toEqual(steps(solve(grid(), { algorithm: "dijkstra" })));
});

test("a blind search builds nothing, and nor does one for another goal", () => {
  const problem = grid({ onSlice: () => expect.unreachable() });
  expect(solve(problem, { algorithm: "bfs" }).tables).toBeUndefined();
  expect(solve({ ...problem, isGoal: ([x]) => x === SIDE }).tables).toBeUndefined();
});

test.each(["astar", "idastar", "anytime-astar"])(
  "%s takes the same steps cached or not, and however sliced",
  async (algorithm) => {
    const problem = grid();
    const kept = new Map();
    const cache = (name, build) =>
      kept.get(name) ??
      kept
        .set(
          name,
          build(() => {}),
        )
        .get(name);
    const [built, cached] = [await solveAsync(problem, { algorithm, cache }), solve(problem, { algorithm, cache })];
    expect([built.tables.cachedRounds, cached.tables.cachedRounds]).toEqual([0, kept.size]);
    const [stepped, timed] = [createSearch(grid(), { algorithm }), createSearch(grid(), { algorithm })];
    while (!stepped.step(7));
    while (!timed.stepFor(0));
    for (const result of [cached, stepped.result, timed.result]) expect(steps(result)).toEqual(steps(built));
  },
);

test("building reports progress, lets timers run, and stops at a signal or a limit", async () => {
  const controller = new AbortController();
  const onProgress = ({ building }) => building === 0.5 && setTimeout(() => controller.abort());
  const endless = grid({ slices: Infinity });
  expect(await solveAsync(endless, { signal: controller.signal, onProgress })).toMatchObject({ reason: "aborted" });
  expect(solve(endless, { timeoutMs: 20 }).reason).toBe("time");
  expect(solve(endless, { maxExpanded: 20 }).reason).toBe("expanded");
});

test("a round that would not fit in the memory is done without", () => {
  expect(solve(grid({ bytes: 2 ** 27 }), { maxMemoryMb: 100 })).toMatchObject({ cost: 24, tables: { rounds: 1 } });
});

test("an anytime search keeps its solution when it starts again", () => {
  const problem = grid();
  const flight = ([x]) => ({ action: "fly", state: [SIDE, SIDE], cost: x === 0 ? 90 : 80 });
  const costs = [];
  const successors = (state) => [...problem.successors(state), flight(state)];
  const options = { algorithm: "anytime-astar", goalTest: "generate", onSolution: ({ cost }) => costs.push(cost) };
  expect(solve({ ...problem, successors }, options)).toMatchObject({ cost: 24, tables: { rounds: 4 } });
  expect(costs).toEqual([90, 81, 24]);
});

test("solutions are counted and listed once each", () => {
  expect(countSolutions(grid())).toMatchObject({ count: 2704156n, tables: { rounds: 4 } });
  const seen = new Set();
  for (const { actions } of allSolutions({ ...grid(), duplicates: "none" })) {
    expect(seen.has(actions.join())).toBe(false);
    if (seen.add(actions.join()).size === 200) break;
  }
});
