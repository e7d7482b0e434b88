// Small random road maps with estimates of any quality, and their true answers by brute force.
import fc from "fast-check";

const SIZE = 5;
export const GOAL = SIZE - 1;
const place = fc.nat(GOAL);

/** The start is 0. Half of the maps have roads that all cost 1. */
export const roadMaps = fc
  .record({
    roads: fc.uniqueArray(fc.tuple(place, place, fc.integer({ min: 1, max: 6 })), {
      minLength: 5,
      maxLength: 14,
      selector: ([from, to]) => `${from} ${to}`,
    }),
    isLevel: fc.boolean(),
    estimates: fc.array(fc.constantFrom(0, 0, 0, 1, 2, 5, 30, Infinity), { minLength: GOAL, maxLength: GOAL }),
  })
  .map(({ roads, isLevel, estimates }) => ({
    roads: roads.map(([from, to, cost]) => [from, to, isLevel ? 1 : cost]),
    estimates: [...estimates, 0],
  }));

/** The cost of each route to the goal that repeats no place. */
export function routeCosts(roads, from = 0, seen = [from]) {
  if (from === GOAL) return [0];
  return roads
    .filter(([start, to]) => start === from && !seen.includes(to))
    .flatMap(([, to, cost]) => routeCosts(roads, to, [...seen, to]).map((rest) => cost + rest));
}

export const cheapestCost = (roads, from = 0) => Math.min(...routeCosts(roads, from));
export const areTooHigh = ({ roads, estimates }) =>
  estimates.some((estimate, at) => estimate > cheapestCost(roads, at));

/** A user's puzzle. `mark` may record what is known of its heuristic. */
export function roadPuzzle({ roads, estimates }, members = {}, mark = (heuristic) => heuristic) {
  const successors = (at) =>
    roads.filter(([from]) => from === at).map(([, state, cost]) => ({ action: `to ${state}`, state, cost }));
  const heuristic = estimates && mark((at) => estimates[at]);
  return {
    id: "roads",
    problem: () => ({ initial: 0, isGoal: (at) => at === GOAL, successors, heuristic }),
    ...members,
  };
}
