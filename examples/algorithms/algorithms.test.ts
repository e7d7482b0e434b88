import { readdirSync } from "node:fs";
import fc from "fast-check";
import { fromRules, solve, solvePuzzle } from "statespace";
import { slidingTiles } from "statespace/sliding-tiles";
import { describe, expect, test } from "vitest";
import { doctorAlgorithm } from "../../packages/doctor/src/algorithm/doctor.ts";
import { graphs, inPlaceForm, mirroredForm, plainForm } from "../../packages/search/src/testing/graphs.ts";

const folder = new URL(".", import.meta.url);
const load = async (name) => (await import(new URL(`${name}.ts`, folder).href)).default;

const builtInTwins = {
  "breadth-first": "bfs",
  "uniform-cost": "dijkstra",
  "a-star": "astar",
  "iterative-deepening": "iddfs",
  "ida-star": "idastar",
  "recursive-best-first": "astar",
};

const answerOf = ({ status, guarantee, cost, actions }) => ({
  status,
  guarantee,
  measure: guarantee === "cheapest" ? Number(cost.toPrecision(10)) : actions?.length,
});

const forms = fc.constantFrom(plainForm, inPlaceForm, mirroredForm, (graph) => ({
  ...plainForm(graph),
  compact: true,
}));

const key = fromRules({
  initial: { door: "shut", hand: "empty", shelf: "key" },
  goal: { door: "open" },
  rules: [
    { action: "take", when: { hand: "empty" }, copy: { hand: "shelf", shelf: "hand" } },
    { action: "unlock", when: { hand: "key" }, set: { door: "open" }, cost: 2 },
  ],
});

describe.each(Object.entries(builtInTwins))("%s gives the answers of %s", (name, twin) => {
  test("on graphs in every form, from one start or several", async () => {
    const algorithm = await load(name);
    fc.assert(
      fc.property(graphs, forms, fc.array(fc.nat(7), { maxLength: 2 }), (graph, form, picks) => {
        const base = form(graph);
        const problem = { ...base, otherStarts: picks.map((pick) => ({ ...base.initial, at: pick % graph.size })) };
        expect(answerOf(solve(problem, { algorithm }))).toEqual(answerOf(solve(problem, { algorithm: twin })));
      }),
    );
  });

  test("on sliding tiles, and on rules", async () => {
    const algorithm = await load(name);
    const tiles = "3 1 2 7 6 4 0 8 5";
    expect(solvePuzzle(slidingTiles, { tiles }, { algorithm })).toMatchObject({ algorithm: algorithm.id, cost: 8 });
    const { states, cost } = solve(key, { algorithm: twin });
    expect(solve(key, { algorithm })).toMatchObject({ actions: ["take", "unlock"], states, cost });
  });
});

test("hill climbing follows the estimates, and gives up in a hollow", async () => {
  const algorithm = await load("hill-climbing");
  const slope = (heights) => ({
    initial: 0,
    isGoal: (at) => at === heights.length - 1,
    heuristic: (at) => heights[at],
    successors: (at) => [at - 1, at + 1].filter((next) => next in heights).map((state) => ({ action: state, state })),
  });
  expect(solve(slope([3, 2, 2, 0]), { algorithm })).toMatchObject({ actions: [1, 2, 3], guarantee: "none" });
  expect(solve({ ...slope([3, 1, 2, 1, 0]), otherStarts: [3] }, { algorithm }).states).toEqual([3, 4]);
  expect(solve(slope([3, 1, 2, 0]), { algorithm })).toMatchObject({ status: "stopped", reason: "pruned" });
});

const files = readdirSync(folder).filter((file) => !file.includes(".test."));

test.each(files)("%s passes the doctor", async (file) => {
  const { findings, unchecked } = doctorAlgorithm(await load(file.replace(".ts", "")), { graphs: 50 });
  expect({ findings, unchecked }).toEqual({ findings: [], unchecked: [] });
});
