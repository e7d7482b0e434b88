import { cheaper } from "./costs.ts";
import { describe, describeBriefly, sameAction } from "./describe.ts";
import { type Problem, type Successor, startsOf } from "./problem.ts";
import type { Solution } from "./result.ts";
import { keyOf, listSuccessors } from "./space/successors.ts";
import { equalValues } from "./space/value-equality.ts";
import { toPlain } from "./transform.ts";

/** Plays a solution's moves by the problem's own rules. Returns what is wrong with it, if anything. */
export function replay<State, Action>(
  problem: Problem<State, Action>,
  { actions, states, cost }: Solution<State, Action>,
): string | undefined {
  const plain = toPlain(problem);
  const same = (a: State, b: State): boolean => equalValues(keyOf(plain, a), keyOf(plain, b));
  if (states.length !== actions.length + 1) return `It has ${actions.length} moves but ${states.length} states.`;
  // The moves are made from the state that play has really come to: the listed one may only share its key.
  const starts = startsOf(plain).filter((start) => same(start, states[0]));
  let here = starts.find((start) => starts.length === 1 || describe(start) === describe(states[0])) ?? starts[0];
  if (here === undefined) return `It does not begin at ${plain.otherStarts ? "a start" : "the initial state"}.`;
  // Two moves may share an action and a result but not a cost, so the total is known only within a range.
  let least = 0;
  let most = 0;
  for (const [index, action] of actions.entries()) {
    const listed = states[index + 1];
    const moves: Successor<State, Action>[] = listSuccessors(plain, here).filter(
      (move) => move.cost !== Infinity && same(move.state, listed) && sameAction(move.action, action),
    );
    if (moves.length === 0)
      return `Move ${index + 1}, ${describeBriefly(action)}, does not lead from ${describeBriefly(here)} to ${describeBriefly(listed)}.`;
    least += moves.reduce((least, { cost = 1 }) => Math.min(least, cost), Infinity);
    most += moves.reduce((most, { cost = 1 }) => Math.max(most, cost), 0);
    here = (moves.find((move) => moves.length === 1 || describe(move.state) === describe(listed)) ?? moves[0]).state;
  }
  if (!plain.isGoal(here)) return "It does not end at a goal.";
  return cheaper(cost, least) || cheaper(most, cost) ? `Its moves cost ${least}, not ${cost}.` : undefined;
}
