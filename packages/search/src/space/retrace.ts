import { cheaper } from "../costs.ts";
import { describeBriefly, sameAction } from "../describe.ts";
import { ProblemError } from "../errors.ts";
import type { PlainProblem, Successor } from "../problem.ts";
import type { Solution } from "../result.ts";
import { keyOf, listSuccessors } from "./successors.ts";
import { equalValues } from "./value-equality.ts";

/** A member of the problem that a route rests on, besides its key. */
type Trusted = "predecessors" | "reversible";

/**
 * Plays a route forward from its first state, going by its states' keys alone. Where a key merges symmetric states, a
 * search may have pieced the path together from mirror images, whose moves have other names.
 */
export function retrace<State, Action>(
  problem: PlainProblem<State, Action>,
  { actions, states }: Solution<State, Action>,
  alsoTrusted?: Trusted,
  endsAtGoal = problem.isGoal(states[actions.length]),
): Solution<State, Action> {
  const path: Solution<State, Action> = { actions: [], states: [states[0]], cost: 0 };
  for (const [index, action] of actions.entries()) {
    const move = moveBetween(problem, path.states[index], states[index + 1], action, alsoTrusted);
    path.actions.push(move.action);
    path.states.push(move.state);
    path.cost += move.cost ?? 1;
  }
  const last = path.states[actions.length];
  if (endsAtGoal && !problem.isGoal(last)) throw strandedError(last, "it is no goal");
  return path;
}

/** The cheapest move from one state to another. Of equally cheap ones, that with this action is preferred. */
export function moveBetween<State, Action>(
  problem: PlainProblem<State, Action>,
  from: State,
  to: State,
  action: Action | undefined,
  alsoTrusted?: Trusted,
): Successor<State, Action> {
  const key = keyOf(problem, to);
  const moves = listSuccessors(problem, from).filter(
    ({ state, cost }) => cost !== Infinity && equalValues(keyOf(problem, state), key),
  );
  if (moves.length === 0) {
    const suspects = [problem.key && "key", alsoTrusted].filter((member) => member !== undefined);
    const cause = `no move from it leads to ${describeBriefly(to)}`;
    throw strandedError(from, cause, suspects.length > 0 ? suspects : ["successors"]);
  }
  const least = moves.reduce((least, { cost = 1 }) => Math.min(least, cost), Infinity);
  const cheapest = moves.filter(({ cost = 1 }) => !cheaper(least, cost));
  return cheapest.find((move) => sameAction(move.action, action)) ?? cheapest[0];
}

const REMEDIES: Record<string, string> = {
  key: "key must merge only states that have the same future",
  successors: "successors must give the same moves each time, and leave the state as it was",
  predecessors: "predecessors must mirror successors",
  reversible: "moves must each have a way back at the same cost, as it says that it is reversible",
};

/** For a solution that the search found, but that can't be played from the start. */
export function strandedError(state: unknown, cause: string, suspects: string[] = ["key"]): ProblemError {
  return new ProblemError(
    `A solution comes to the state ${describeBriefly(state)}, but ${cause}. ` +
      `The problem's ${suspects.map((member) => REMEDIES[member]).join(", and its ")}.`,
    { member: suspects[0] },
  );
}
