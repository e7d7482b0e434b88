import { countSolutions, solve } from "@statespace/search";
import { standingOf } from "@statespace/search/internal";
import fc from "fast-check";
import { expect, it } from "vitest";
import { crossingProblem } from "./model.ts";

/** Every safe position of small random rivers, as [guards, threats, side] on the left. */
const rivers = fc
  .record({
    guards: fc.nat(6),
    threats: fc.nat(6),
    capacity: fc.integer({ min: 1, max: 5 }),
    margin: fc.nat(2),
    boatRule: fc.boolean(),
  })
  .map((river) => {
    const eaten = (guards, threats) => guards > 0 && threats > 0 && guards < threats + river.margin;
    const positions = [];
    for (let guards = 0; guards <= river.guards; guards++)
      for (let threats = 0; threats <= river.threats; threats++)
        if (!eaten(guards, threats) && !eaten(river.guards - guards, river.threats - threats))
          positions.push({ guards, threats, boat: "left" }, { guards, threats, boat: "right" });
    const adjacent = (a, b) => {
      const [guards, threats] = [a.guards - b.guards, a.threats - b.threats].map((gone) =>
        a.boat === "left" ? gone : -gone,
      );
      const fits = guards >= 0 && threats >= 0 && guards + threats >= 1 && guards + threats <= river.capacity;
      return a.boat !== b.boat && fits && !(river.boatRule && eaten(guards, threats));
    };
    return { ...river, positions, adjacent };
  })
  .filter(({ positions }) => positions.length > 0);

const crossings = rivers.chain((river) =>
  fc.tuple(fc.constantFrom(...river.positions), fc.constantFrom(...river.positions)).map(([start, goal]) => ({
    river,
    start,
    goal,
    problem: crossingProblem({ ...river, total: river, start, goal }),
  })),
);

/** The first length at which any walk arrives, and how many do: powers of the adjacency matrix. */
function shortestWalks({ positions, adjacent }, start, goal) {
  let walks = positions.map((position) => (position === start ? 1n : 0n));
  for (let length = 0; length < positions.length; length++) {
    if (walks[positions.indexOf(goal)] > 0n) return { length, count: walks[positions.indexOf(goal)] };
    walks = positions.map((to) =>
      positions.reduce((sum, from, at) => (adjacent(from, to) ? sum + walks[at] : sum), 0n),
    );
  }
  return { length: undefined, count: 0n };
}

it("finds the fewest crossings between any two positions, and how many ways there are", () =>
  fc.assert(
    fc.property(crossings, ({ river, start, goal, problem }) => {
      const { length, count } = shortestWalks(river, start, goal);
      for (const algorithm of ["bfs", "astar", "iddfs", "idastar", "bidirectional"])
        expect(solve(problem, { algorithm }).cost).toBe(length);
      expect(countSolutions(problem).count).toBe(count);
    }),
    { numRuns: 200 },
  ));

it("has a consistent heuristic for any boat and goal, and so calls it admissible", () =>
  fc.assert(
    fc.property(crossings, ({ river: { positions, adjacent }, goal, problem: { heuristic } }) => {
      expect(standingOf(heuristic)).toBe("admissible");
      expect(heuristic(goal)).toBe(0);
      return positions.every((from) =>
        positions.every((to) => !adjacent(from, to) || heuristic(from) <= 1 + heuristic(to)),
      );
    }),
  ));
