import { doctor } from "@statespace/doctor";
import { generatePuzzle, solvePuzzle } from "@statespace/puzzle-runner";
import { standingOf } from "@statespace/search/internal";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { slidingTiles } from "./index.ts";

const heuristics = Object.keys(slidingTiles.heuristics);
const slide = (params, options) => solvePuzzle(slidingTiles, params, options);
const permutation = (cells) => fc.shuffledSubarray([...Array(cells).keys()], { minLength: cells });

function neighbours(tiles, width) {
  const blank = tiles.indexOf(0);
  const isBeside = (cell) =>
    Math.abs(cell - blank) === width ||
    (Math.abs(cell - blank) === 1 && Math.floor(cell / width) === Math.floor(blank / width));
  return tiles
    .filter((_, cell) => isBeside(cell))
    .map((tile) => tiles.map((other) => (other === tile ? 0 : other || tile)));
}

const searched = new Map();

function distancesFrom(goal, width) {
  const name = `${goal}/${width}`;
  if (!searched.has(name)) searched.set(name, breadthFirst(goal, width));
  return searched.get(name);
}

function breadthFirst(goal, width) {
  const distances = new Map([[goal.join(" "), 0]]);
  for (const [text, distance] of distances)
    for (const next of neighbours(text.split(" ").map(Number), width))
      if (!distances.has(next.join(" "))) distances.set(next.join(" "), distance + 1);
  return distances;
}

it("matches brute force on small rectangles with any goal, and knows the wrong parity without searching", () =>
  fc.assert(
    fc.property(permutation(6), permutation(6), fc.constantFrom(2, 3), (tiles, goal, width) => {
      const params = { tiles: tiles.join(" "), goal: goal.join(" "), width };
      const distance = distancesFrom(goal, width).get(params.tiles);
      for (const heuristic of heuristics)
        for (const algorithm of ["astar", "idastar", "bidirectional"]) {
          const { cost, stats } = slide(params, { algorithm, heuristic });
          expect(cost).toBe(distance);
          if (distance === undefined) expect(stats.expanded).toBe(0);
        }
    }),
    { numRuns: 40 },
  ));

it("generates as many states as Korf published", () => {
  const { cost, stats } = slide(slidingTiles.presets.fifteen.params, { algorithm: "idastar" });
  expect([cost, stats.generated]).toEqual([45, 546_344]);
});

it("slides a tile the way that it says", () => {
  expect(slide({ tiles: "1 4 2 3 0 5 6 7 8" }).answer).toBe("4 down,1 right");
});

describe.each(heuristics)("%s", (heuristic) => {
  it.each([
    ["0 1 2 3 4 5 6 7", 4],
    ["1 2 3 0 4 5 6 7", 2],
    ["1 2 3 8 0 4 7 6 5", 3],
  ])("is admissible, as it says, on every board that reaches %s", (goal, width) => {
    const made = slidingTiles.heuristics[heuristic]({ tiles: goal, goal, width }, (_, build) => build(() => {}));
    expect(standingOf(made.heuristic)).toBe("admissible");
    const tooHigh = [...distancesFrom(goal.split(" ").map(Number), width)].filter(
      ([board, distance]) => !(made.heuristic({ tiles: Uint8Array.from(board.split(" ")) }) <= distance),
    );
    expect(tooHigh).toEqual([]);
  });

  it("never overestimates, wherever the goal's blank is", () =>
    fc.assert(
      fc.property(permutation(9), fc.array(fc.nat(3), { minLength: 40 }), (goal, walk) => {
        const tiles = walk.reduce((board, choice) => neighbours(board, 3).at(choice - 2), goal);
        const params = { tiles: tiles.join(" "), goal: goal.join(" ") };
        const { findings } = doctor(slidingTiles, { params, heuristic, maxStates: 300 });
        expect(findings.filter(({ severity }) => severity === "error")).toEqual([]);
        expect(slide(params, { heuristic }).cost).toBe(slide(params, { algorithm: "bidirectional" }).cost);
      }),
      { numRuns: 12 },
    ));
});

it.each([
  [3, 20],
  [5, 24],
])("generates a %i-wide board exactly %i moves from home", (width, depth) => {
  const params = generatePuzzle(slidingTiles, { width, depth }, 7);
  expect(slide(params, { algorithm: "astar" }).cost).toBe(depth);
  expect(generatePuzzle(slidingTiles, { width, depth }, 7)).toEqual(params);
  expect(generatePuzzle(slidingTiles, { width, depth }, 8)).not.toEqual(params);
});

describe.each([
  [6, 6],
  [10, 10],
  [2, 16],
  [16, 16],
])("a board %i wide and %i high", (width, height) => {
  const params = generatePuzzle(slidingTiles, { width, height, depth: 10, goal: "last" }, 3);

  it.each(["manhattan", "misplaced", "linear-conflict"])(
    "is solved with %s, by slides that can be made",
    (heuristic) => {
      const { findings } = doctor(slidingTiles, { params, heuristic, maxStates: 100 });
      expect(findings.filter(({ severity }) => severity === "error")).toEqual([]);
      for (const algorithm of ["astar", "idastar", "bidirectional"]) {
        const { moves } = slide(params, { algorithm, heuristic });
        let board = params.tiles.split(/\s/).map(Number);
        for (const move of moves)
          board = neighbours(board, width).find((next) => next[board.indexOf(0)] === Number.parseInt(move, 10));
        expect([moves.length, board]).toEqual([10, [...[...board.keys()].slice(1), 0]]);
      }
    },
  );

  it("is too large for patterns, which says what to use", () => {
    expect(() => slide(params, { heuristic: "patterns" })).toThrow(/up to 25 cells.*linear-conflict/);
  });
});

it("says what to expect of a large shuffled board, and its advice works", () => {
  const shuffled = (width) => generatePuzzle(slidingTiles, { width, goal: "last" }, 2);
  expect(slidingTiles.note(shuffled(4))).toBeUndefined();
  expect(slidingTiles.note(shuffled(10))).toMatch(/has a solution, of at least \d{3} moves.*seldom/);
  expect(slidingTiles.note(shuffled(6))).toMatch(/--algorithm greedy --heuristic linear-conflict/);
  expect(slide(shuffled(6), { algorithm: "greedy", heuristic: "linear-conflict" }).status).toBe("solved");
});

it("keeps the names of its cached tables", () => {
  const names = [];
  slidingTiles.heuristics.patterns(slidingTiles.presets.fifteen.params, (name) => names.push(name) && new Uint8Array());
  expect(names).toEqual(
    ["1-4-5-8-9-12", "2-3-6-7-10-11", "13-14-15"].map((cells) => `tiles-1-4x4-blank-0-cells-${cells}`),
  );
});

it("refuses a depth that no board has", () => {
  expect(() => generatePuzzle(slidingTiles, { width: 2, depth: 7 }, 1)).toThrow(/smaller depth/);
});
