// The calls into a plain problem's own code, with what it returns checked.
import { describeBriefly } from "../describe.ts";
import { ProblemError } from "../errors.ts";
import type { PlainProblem, Successor } from "../problem.ts";

export function keyOf<State>(problem: PlainProblem<State, unknown>, state: State): unknown {
  if (problem.key === undefined) return state;
  const key = problem.key(state);
  if (key !== undefined) return key;
  throw new ProblemError(`key returns nothing for the state ${describeBriefly(state)}.`, { member: "key" });
}

/** `checkLimits` is called now and then, as the list may never end. */
export function listSuccessors<State, Action>(
  problem: PlainProblem<State, Action>,
  state: State,
  checkLimits?: (listed: number) => void,
): Successor<State, Action>[] {
  const successors = problem.successors(state);
  if (typeof successors?.[Symbol.iterator] !== "function") throw badSuccessors(successors, state);
  const list: Successor<State, Action>[] = [];
  for (const successor of successors) {
    if (successor?.state === undefined) throw badSuccessors(successor, state);
    if ((list.push(successor) & 0xfff) === 0) checkLimits?.(list.length);
  }
  return list;
}

function badSuccessors(given: unknown, state: unknown): ProblemError {
  return new ProblemError(
    `successors gives ${describeBriefly(given)} for the state ${describeBriefly(state)}. ` +
      "It must return or yield a list of { action, state }.",
    { member: "successors" },
  );
}
