// Adapters from one problem to another. Each passes on the members that it doesn't know, so that none is lost on the way.
import { merged } from "./merged.ts";
import {
  type InPlaceProblem,
  isInPlace,
  type PlainProblem,
  type Problem,
  type StateSpace,
  type Successor,
} from "./problem.ts";
import { actionOf, packed, stepOnCopy } from "./space/in-place-space.ts";
import { isPlainObject } from "./space/value-kinds.ts";

type Changes<State, Action> = Partial<
  Pick<
    InPlaceProblem<State, Action> & PlainProblem<State, Action>,
    "initial" | "otherStarts" | "isGoal" | "successors" | "moves" | "heuristic" | "heuristicAfter" | "duplicates"
  >
>;

/** Every member, inherited ones too, in a plain object. Functions stay bound to their owner, and keep their marks. */
function membersOf<Owner extends object>(owner: Owner): Owner {
  const members: Record<PropertyKey, unknown> = {};
  for (let from: object = owner; from && from !== Object.prototype; from = Object.getPrototypeOf(from))
    for (const name of Reflect.ownKeys(from)) {
      if (name === "constructor") continue;
      const member = Reflect.get(owner, name);
      members[name] = typeof member === "function" ? Object.assign(member.bind(owner), member) : member;
    }
  return members as Owner;
}

/** The same problem with some members replaced. It may be an instance of a class. */
export function amend<State, Action>(
  problem: Problem<State, Action>,
  changes: Changes<State, Action>,
): Problem<State, Action> {
  return merged(isPlainObject(problem) ? problem : membersOf<Problem<State, Action>>(problem), changes);
}

/** For a question about the whole space, which has no use for a heuristic and may be asked with no goal. */
export function wholeSpace<State, Action>(space: StateSpace<State, Action>): Problem<State, Action> {
  const problem = space as Problem<State, Action>;
  if (typeof space !== "object" || space === null) return problem;
  const goal = space.isGoal === undefined && { isGoal: () => false };
  return amend(problem, { ...goal, heuristic: undefined, heuristicAfter: undefined });
}

/** Any problem in the plain form, for code that wants states as values and doesn't need the speed. */
export function toPlain<State, Action>(problem: Problem<State, Action>): PlainProblem<State, Action> {
  if (!isInPlace(problem)) return problem;
  const { words, copy, moves, apply, undo, pack, unpack, cost, action, inverse, heuristicAfter, ...common } =
    membersOf(problem);
  const successors = (state: State): Successor<State, Action>[] =>
    Array.from(moves(state)).map((move) => stepOnCopy(problem, state, move));
  const mirrored =
    inverse &&
    ((state: State): Successor<State, Action>[] =>
      Array.from(moves(state)).map((move) => {
        const step = stepOnCopy(problem, state, move);
        return { ...step, action: actionOf(problem, step.state, inverse(move)) };
      }));
  return {
    ...common,
    key: (state) => packed(problem, state),
    successors,
    predecessors: common.predecessors ?? mirrored,
  };
}

/** Why a problem can't be searched from its goals, if it can't, as the rest of a sentence about the search. */
export function whyNotBackward<State>(problem: Problem<State, unknown>): string | undefined {
  const inPlace = isInPlace(problem);
  const missing: string[] = [];
  if (!problem.predecessors && !(inPlace ? problem.inverse : problem.reversible))
    missing.push(inPlace ? "`inverse` (or `predecessors`)" : "`predecessors`");
  if (!problem.goals) missing.push("`goals`");
  if (missing.length === 0) return undefined;
  const advice =
    missing[0] === "`predecessors`"
      ? ". If every move can be undone, `reversible: true` will do for `predecessors`"
      : "";
  return `searches backwards, so the problem needs ${missing.join(" and ")}${advice}`;
}

export interface TwoWays<State, Action> {
  forward: Problem<State, Action>;
  /**
   * In the same form as `forward`, so that their states are identified alike. It is searched from `goals`. Where it
   * comes of `reversible`, its actions are those of the moves back.
   */
  backward: Problem<State, Action>;
  goals: readonly State[];
}

/** Only for a problem that `whyNotBackward` accepts. */
export function bothWays<State, Action>(problem: Problem<State, Action>): TwoWays<State, Action> {
  const goals = problem.goals ?? [];
  if (isInPlace(problem) && problem.inverse) return { forward: problem, backward: problem, goals };
  const forward = toPlain(problem);
  const { successors, predecessors = successors, heuristic, ...common } = membersOf(forward);
  return { forward, backward: { ...common, isGoal: () => false, successors: predecessors }, goals };
}
