import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { algorithms, anytimeAstar, astar, beam, createSearch, dfs, idastar, iddfs, solve } from "./index.ts";
import { costOf, distances, graphs, inPlaceForm, line, plainForm, routes, withoutTime } from "./testing/graphs.ts";

const runs = [
  ...Object.keys(algorithms).map((algorithm) => ({ algorithm })),
  ...["dfs", "iddfs", "idastar"].map((algorithm) => ({ algorithm, duplicates: "path" })),
];
const many = { numRuns: 300 };

function expectRoute(graph, { actions, states, cost }) {
  const nodes = states.map(({ at }) => at);
  expect(nodes).toEqual([0, ...actions.map((edge) => graph.edges[edge][1])]);
  expect(nodes.slice(0, -1)).toEqual(actions.map((edge) => graph.edges[edge][0]));
  expect(graph.goals).toContain(nodes.at(-1));
  expect(cost).toBeCloseTo(costOf(graph, actions), 6);
}

function expectGuarantee(graph, result) {
  const [cheapest] = distances(graph);
  if (result.guarantee === "cheapest") expect(result.cost).toBeCloseTo(cheapest, 6);
  if (result.guarantee === "fewest-moves") expect(result.actions.length).toBe(distances(graph, () => 1)[0]);
  if (result.guarantee === "within-weight") expect(result.cost).toBeLessThanOrEqual(result.bound * cheapest + 1e-6);
}

describe.each(runs)("$algorithm $duplicates", (options) => {
  it("keeps its promise, on a path that replays", () =>
    fc.assert(
      fc.property(graphs, (graph) => {
        const result = solve(plainForm(graph), options);
        expect(result.status).toBe(distances(graph)[0] < Infinity ? "solved" : "unsolvable");
        if (result.status !== "solved") return;
        expectRoute(graph, result);
        expect(result.guarantee).toBe(algorithms[options.algorithm].guarantee);
        expectGuarantee(graph, result);
      }),
      many,
    ));

  it("promises only what is true under limits", () =>
    fc.assert(
      fc.property(graphs, fc.nat(4), fc.option(fc.nat(8), { nil: undefined }), (graph, maxDepth, maxExpanded) => {
        const result = solve(plainForm(graph), { ...options, maxDepth, maxExpanded, beamWidth: 1 });
        expect(result.stats.expanded).toBeLessThanOrEqual(maxExpanded ?? Infinity);
        if (result.status === "unsolvable") expect(distances(graph)[0]).toBe(Infinity);
        if (result.status !== "solved") return;
        expect(result.actions.length).toBeLessThanOrEqual(maxDepth);
        expectRoute(graph, result);
        expectGuarantee(graph, result);
      }),
      many,
    ));
});

describe.each([
  ...runs,
  ...["dfs", "iddfs", "idastar"].flatMap((algorithm) =>
    ["parent", "none"].map((duplicates) => ({ algorithm, duplicates, maxExpanded: 60 })),
  ),
])("$algorithm $duplicates", (options) => {
  it("gives the same path and counts in every form", () =>
    fc.assert(
      fc.property(graphs, fc.boolean(), (graph, incremental) => {
        const inPlace = solve(inPlaceForm(graph, { incremental }), options);
        expect(withoutTime(inPlace)).toEqual(withoutTime(solve(plainForm(graph), options)));
        if (inPlace.status === "solved") expectGuarantee(graph, inPlace);
      }),
    ));

  it("gives the same path and counts however it is sliced and looked at", () =>
    fc.assert(
      fc.property(graphs, fc.boolean(), fc.array(fc.nat(4)), (graph, inPlace, slices) => {
        const problem = inPlace ? inPlaceForm(graph, { incremental: true }) : plainForm(graph);
        const search = createSearch(problem, options);
        while (!search.result) {
          const [before, slice] = [search.stats.expanded, slices.pop() ?? 1];
          const ended = search.step(slice);
          if (!ended) expect(search.stats.expanded).toBe(before + slice);
          for (const node of [...search.frontier(), search.current ?? []].flat())
            expect(node.state.at).toBeLessThan(graph.size);
        }
        expect(withoutTime(search.result)).toEqual(withoutTime(solve(problem, options)));
      }),
    ));
});

describe("the view of a search", () => {
  it.each(["bfs", "dijkstra", "astar", "weighted-astar"])("%s expands the head of its frontier next", (algorithm) =>
    fc.assert(
      fc.property(graphs, (graph) => {
        const search = createSearch(plainForm(graph), { algorithm });
        for (let waiting = search.frontier(); !search.step(); waiting = search.frontier()) {
          expect(search.current).toEqual(waiting[0]);
          expect(waiting.map(({ f }) => f)).toEqual(waiting.map(({ f }) => f).sort((a, b) => a - b));
          expect(search.stats.maxFrontier).toBeGreaterThanOrEqual(waiting.length);
        }
      }),
    ),
  );

  it("shows each bound of a deepening search, and the state being expanded", () => {
    const search = createSearch(line(3), { algorithm: "iddfs" });
    const seen = [];
    while (!search.step()) seen.push(`${search.bound}:${search.current.state}>${search.frontier(1)[0].state}`);
    expect(seen).toEqual(["1:0>1", "2:0>1", "2:1>2", "3:0>1", "3:1>2", "3:2>3"]);
  });
});

describe("depth-first search", () => {
  it("misses nothing within a depth limit", () =>
    fc.assert(
      fc.property(graphs, fc.nat(4), (graph, maxDepth) => {
        const exists = routes(graph).some((route) => route.length <= maxDepth);
        expect(dfs(plainForm(graph), { maxDepth }).status === "solved").toBe(exists);
      }),
      many,
    ));

  it.each([iddfs, idastar])("is still right once its table is full", (algorithm) => {
    const side = 12;
    const successors = ([x, y]) =>
      [
        [x + 1, y],
        [x, y + 1],
        [x - 1, y],
        [x, y - 1],
      ]
        .filter((cell) => cell.every((n) => n >= 0 && n < side))
        .map((state) => ({ state, action: "step", cost: 1 }));
    const moves = (state) => successors(state).map(({ state: [x, y] }) => x - state[0] + 3 * (y - state[1]) + 4);
    const shift = (state, move, sign) => {
      state[0] += sign * ((move % 3) - 1);
      state[1] += sign * (Math.floor(move / 3) - 1);
    };
    const problem = {
      initial: [0, 0],
      isGoal: ([x, y]) => x === 4 && y === 4,
      // States this large fill the table after a couple of dozen.
      words: 2 ** 16,
      copy: (state) => [...state],
      moves,
      apply: (state, move) => shift(state, move, 1),
      undo: (state, move) => shift(state, move, -1),
      pack: (state, words) => words.set(state),
      unpack: (state, words) => state.splice(0, 2, words[0], words[1]),
    };
    const [bounded, free] = [algorithm(problem, { maxMemoryMb: 18 }), algorithm(problem)];
    expect(bounded).toMatchObject({ status: "solved", cost: 8 });
    expect(bounded.stats.stored).toBeLessThan(free.stats.stored);
  });
});

describe("A*", () => {
  it("reopens a state when the heuristic is inconsistent", () => {
    const graph = {
      size: 4,
      edges: [
        [0, 1, 4],
        [0, 2, 1],
        [2, 1, 1],
        [1, 3, 5],
      ],
      goals: [3],
      shares: [0, 0, 1, 0],
    };
    expect(astar(plainForm(graph))).toMatchObject({ cost: 7, stats: { reopened: 1 } });
  });

  it("crosses a plateau without sweeping it", () => {
    const successors = ([x, y]) =>
      [
        [x + 1, y],
        [x, y + 1],
      ].map((state) => ({ state, action: "on" }));
    const heuristic = ([x, y]) => Math.abs(9 - x) + Math.abs(9 - y);
    const problem = { initial: [0, 0], isGoal: ([x, y]) => x === 9 && y === 9, successors, heuristic };
    expect(astar(problem).stats.expanded).toBe(18);
  });

  it.each([astar, idastar])("crosses a plateau whose costs differ by rounding", (algorithm) =>
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 150 }), fc.integer({ min: 1, max: 150 }), (width, height) => {
        const ways = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy]));
        const heuristic = ([x, y]) => {
          const [near, far] = [Math.abs(width - x), Math.abs(height - y)].sort((a, b) => a - b);
          return far + (Math.SQRT2 - 1) * near;
        };
        const { stats, cost } = algorithm({
          initial: [0, 0],
          isGoal: ([x, y]) => x === width && y === height,
          heuristic,
          successors: ([x, y]) =>
            ways.map(([dx, dy]) => ({ action: 0, state: [x + dx, y + dy], cost: Math.hypot(dx, dy) })),
        });
        expect(cost).toBeCloseTo(heuristic([0, 0]), 9);
        expect(stats.expanded).toBe(Math.max(width, height));
      }),
      { numRuns: 30 },
    ),
  );

  it("isn't fooled by a negative estimate at a goal", () => {
    const graph = {
      size: 3,
      edges: [
        [0, 2, 5],
        [0, 1, 1],
        [1, 2, 1],
      ],
      goals: [2],
      shares: [0, 0, 0],
    };
    for (const algorithm of [astar, idastar])
      expect(algorithm({ ...plainForm(graph), heuristic: ({ at }) => (at === 2 ? -9 : 0) }).cost).toBe(2);
  });
});

describe("the further algorithms", () => {
  const trap = {
    size: 4,
    edges: [
      [0, 1, 1],
      [0, 2, 2],
      [2, 3, 1],
    ],
    goals: [3],
    shares: [0, 0, 0, 0],
  };

  it("beam gives up, rather than denying a solution, once it has dropped a state", () => {
    expect(beam(plainForm(trap), { beamWidth: 1 })).toMatchObject({ status: "stopped", reason: "pruned" });
  });

  it("anytime A* reports each better solution, and at a limit gives its best with a bound", () => {
    const edges = [
      [0, 3, 10],
      [0, 1, 1],
      [1, 2, 1],
      [2, 3, 4],
    ];
    const problem = plainForm({ size: 4, edges, goals: [3], shares: [1, 1, 1, 1] });
    const costs = [];
    const result = anytimeAstar(problem, { weight: 3, onSolution: ({ cost }) => costs.push(cost) });
    expect([costs, result.guarantee]).toEqual([[10, 6], "cheapest"]);
    expect(anytimeAstar(problem, { weight: 3, maxExpanded: 1 })).toMatchObject({
      status: "solved",
      cost: 10,
      guarantee: "within-weight",
      bound: 10 / 6,
      stoppedBy: "expanded",
    });
  });
});
