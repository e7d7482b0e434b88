import { cheaper } from "./costs.ts";
import { describe, describeBriefly } from "./describe.ts";
import type { Problem } from "./problem.ts";
import type { Solution } from "./result.ts";
import { keyOf, listSuccessors } from "./space/plain-space.ts";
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
  if (!same(states[0], plain.initial)) return "It does not begin at the initial state.";
  // Two moves may share an action and a result but not a cost, so the total is known only within a range.
  let least = 0;
  let most = 0;
  for (const [index, action] of actions.entries()) {
    const costs = listSuccessors(plain, states[index])
      .filter((next) => same(next.state, states[index + 1]))
      .filter((next) => next.action === action || describe(next.action) === describe(action))
      .map((next) => next.cost ?? 1);
    if (costs.length === 0)
      return `Move ${index + 1}, ${describeBriefly(action)}, does not lead from ${describeBriefly(states[index])} to ${describeBriefly(states[index + 1])}.`;
    least += costs.reduce((a, b) => Math.min(a, b));
    most += costs.reduce((a, b) => Math.max(a, b));
  }
  if (!plain.isGoal(states[actions.length])) return "It does not end at a goal.";
  return cheaper(cost, least) || cheaper(most, cost) ? `Its moves cost ${least}, not ${cost}.` : undefined;
}
