import { spawnSync } from "node:child_process";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { algorithms, bfs, countSolutions, createSearch, solve, solveAsync } from "./index.ts";
import { detours, distances, graphs, inPlaceForm, line, plainForm } from "./testing/graphs.ts";

const endless = { ...line(-1), goals: [-1], predecessors: (n) => [{ state: n - 1, action: "next" }] };
const all = Object.keys(algorithms);

describe.each(all)("%s", (algorithm) => {
  it.each([
    [{ maxExpanded: 50 }, "expanded"],
    [{ maxDepth: 20 }, "depth"],
    [{ timeoutMs: 10 }, "time"],
    [{ signal: AbortSignal.abort() }, "aborted"],
  ])("stops at %o", (limit, reason) => {
    expect(solve(endless, { algorithm, ...limit })).toMatchObject({ status: "stopped", reason });
  });

  it.each([-1, Number.NaN, "2"])("names the state and the move that cost %s", (cost) => {
    const successors = (n) => [{ state: n + 1, action: "hop", cost: n === 0 ? cost : 1 }];
    expect(() => solve({ ...endless, successors }, { algorithm })).toThrow(/move "hop" from the state 0 has the cost/);
  });

  it("can't make a move of infinite cost", () => {
    const blocked = { ...line(1, Infinity), goals: [1], predecessors: () => [] };
    expect(solve(blocked, { algorithm }).status).toBe("unsolvable");
  });

  it.runIf(algorithms[algorithm].usesHeuristic)(
    "refuses a NaN estimate, and takes an infinite one for a dead end",
    () => {
      const withAtTwo = (estimate) => solve({ ...line(4), heuristic: (n) => (n === 2 ? estimate : 0) }, { algorithm });
      expect(() => withAtTwo(Number.NaN)).toThrow(/NaN for the state 2, after the move "next" from the state 1/);
      expect(withAtTwo(Infinity)).toMatchObject({ status: "unsolvable", restsOnHeuristic: true });
    },
  );

  it("takes no goal for a dead end", () =>
    fc.assert(
      fc.property(graphs, fc.boolean(), (graph, inPlace) => {
        const problem = inPlace ? inPlaceForm(graph) : plainForm(graph);
        const heuristic = (state) => (problem.isGoal(state) ? Infinity : 0);
        const heuristicAfter = (_, move) => heuristic({ at: graph.edges[move / 341][1] });
        const result = solve({ ...problem, heuristic, ...(inPlace && { heuristicAfter }) }, { algorithm });
        expect(result.status).toBe(distances(graph)[0] < Infinity ? "solved" : "unsolvable");
        expect(result.restsOnHeuristic).toBeUndefined();
        if (result.guarantee === "cheapest") expect(result.cost).toBeCloseTo(distances(graph)[0], 6);
      }),
    ));

  it("doesn't take costs whose sum is too large for a move that can't be made", () => {
    const vast = (length, goal) => ({
      initial: 0,
      goals: [goal],
      isGoal: (n) => n === goal,
      heuristic: (n) => (n === goal ? 0 : 1e308),
      successors: (n) => (n < length ? [{ action: 0, state: n + 1, cost: 1e308 }] : []),
      predecessors: (n) => (n > 0 && n <= length ? [{ action: 0, state: n - 1, cost: 1e308 }] : []),
    });
    expect(solve(vast(4, 1), { algorithm }).cost).toBe(1e308);
    expect(solve(vast(4, 9), { algorithm }).status).toBe("unsolvable");
    for (const ask of [solve, countSolutions])
      for (const duplicates of ["table", "none"])
        expect(() => ask({ ...vast(4, 4), duplicates }, { algorithm })).toThrow(
          expect.objectContaining({ name: "ProblemError", code: "overflow" }),
        );
  });

  it("keeps to maxDepth when a state is reopened by a longer route", () =>
    fc.assert(
      fc.property(detours, fc.nat(7), (graph, maxDepth) => {
        const result = solve(plainForm(graph), { algorithm, maxDepth });
        if (result.status !== "solved") return result.reason === "depth";
        if (result.guarantee === "cheapest") expect(result.cost).toBe(distances(graph)[0]);
        return result.actions.length <= maxDepth;
      }),
      { numRuns: 500 },
    ));
});

it.each(["bfs", "dfs", "astar", "idastar"])("%s finds a solution of 200,000 moves", (algorithm) => {
  const result = solve({ ...line(200_000), heuristic: (n) => 200_000 - n }, { algorithm });
  expect([result.cost, result.states.length]).toEqual([200_000, 200_001]);
});

it("finishes when the last allowed expansion is enough", () => {
  expect(solve(line(5), { maxExpanded: 5 }).status).toBe("solved");
  expect(solve({ ...line(5), successors: () => [] }, { maxExpanded: 1 }).status).toBe("unsolvable");
});

it("lets a signal fire during solveAsync, and reports progress", async () => {
  const controller = new AbortController();
  const onProgress = () => setTimeout(() => controller.abort());
  expect(await solveAsync(endless, { signal: controller.signal, onProgress })).toMatchObject({ reason: "aborted" });
});

it("stops within a list of successors that never ends", () => {
  function* successors() {
    for (let state = 1; ; state++) yield { state, action: 0 };
  }
  expect(bfs({ ...endless, successors }, { timeoutMs: 10 })).toMatchObject({ reason: "time" });
});

it("keeps throwing once the problem has thrown", () => {
  const search = createSearch(line(3, -1));
  for (const _ of [1, 2]) expect(() => search.step()).toThrow(/cost/);
});

it.each([
  [{ initial: 0, successors: () => [] }, /lacks the function isGoal/],
  [{ ...line(1), successors: (n) => [n + 1] }, /\{ action, state \}/],
  [{ ...line(1), successors() {} }, /gives undefined for the state 0/],
])("says what is wrong with a malformed problem %#", (problem, message) => {
  expect(() => solve(problem)).toThrow(message);
});

describe("in a process of its own", () => {
  const library = new URL("../../../dist/lib/search.js", import.meta.url);
  const run = (flags, program) =>
    spawnSync(
      process.execPath,
      [...flags, "--input-type=module", "-e", `import { solve } from "${library}"; ${program}`],
      {
        encoding: "utf8",
      },
    ).stdout.trim();
  const wide = `{ initial: [0, 0], isGoal: ([a]) => a === goal,
    successors: ([a, b]) => [[a + 1, b], [a, b + 1]].map((s) => ({ state: [...s, Array(30).fill(a)], action: 0 })) }`;

  it("stops before the heap runs out, and the garbage doesn't stop the next search", () => {
    const program = `for (const [algorithm, goal] of [["bfs", -1], ["dfs", -1], ["astar", 200]]) {
      const result = solve(${wide}, { algorithm }); console.log(result.reason ?? result.status); }`;
    expect(run(["--max-old-space-size=96"], program)).toBe("memory\nmemory\nsolved");
  });

  it.each([["--max-old-space-size=96 --max-semi-space-size=64"], ["--max_heap_size=288 --max_semi_space_size=50"]])(
    "stops before the heap runs out with %s",
    (flags) => {
      const program = `const goal = -1; console.log(solve(${wide}, { algorithm: "bfs" }).reason);`;
      expect(run(flags.split(" "), program)).toBe("memory");
    },
  );

  it("keeps to maxMemoryMb", () => {
    const program = `const goal = -1; const { reason, stats } = solve(${wide}, { maxMemoryMb: 30 }); console.log(reason, stats.stored < 200000);`;
    expect(run([], program)).toBe("memory true");
  });

  it("stores more than 2^24 states", () => {
    const program = `const moves = [[], [0], [0, 1]], last = 2 ** 24 + 5;
      console.log(solve({ initial: [1], words: 1, isGoal: () => false, copy: (s) => [s[0]],
        moves: (s) => moves[Math.max(0, Math.min(2, last - 2 * s[0] + 1))], apply(s, m) { s[0] = 2 * s[0] + m; }, undo(s) { s[0] >>= 1; },
        pack(s, w) { w[0] = s[0]; }, unpack(s, w) { s[0] = w[0]; } }, { algorithm: "bfs" }).stats.stored - last);`;
    expect(run([], program)).toBe("0");
  });
});
