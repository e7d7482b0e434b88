import { UsageError } from "./errors.ts";
import { type InPlaceProblem, isInPlace, type PlainProblem, type Problem, type Successor } from "./problem.ts";
import { actionOf, packed, stepOnCopy } from "./space/in-place-space.ts";
import { isPlainObject } from "./space/value-equality.ts";

type Changes<State, Action> = Partial<
  Pick<InPlaceProblem<State, Action>, "initial" | "heuristic" | "heuristicAfter" | "duplicates">
>;

/** The same problem with some members replaced. It may be an instance of a class. */
export function amend<State, Action>(
  problem: Problem<State, Action>,
  changes: Changes<State, Action>,
): Problem<State, Action> {
  if (isPlainObject(problem)) return { ...problem, ...changes };
  const members: Record<string, unknown> = {};
  for (let owner: object = problem; owner && owner !== Object.prototype; owner = Object.getPrototypeOf(owner))
    for (const name of Object.getOwnPropertyNames(owner)) {
      const member = Reflect.get(problem, name);
      members[name] = typeof member === "function" ? member.bind(problem) : member;
    }
  return { ...(members as unknown as Problem<State, Action>), ...changes };
}

/** Any problem in the plain form, for code that wants states as values and doesn't need the speed. */
export function toPlain<State, Action>(problem: Problem<State, Action>): PlainProblem<State, Action> {
  if (!isInPlace(problem)) return problem;
  const successors = (state: State): Successor<State, Action>[] =>
    Array.from(problem.moves(state)).map((move) => stepOnCopy(problem, state, move));
  const inverse = problem.inverse?.bind(problem);
  const mirrored =
    inverse &&
    ((state: State): Successor<State, Action>[] =>
      Array.from(problem.moves(state)).map((move) => {
        const step = stepOnCopy(problem, state, move);
        return { ...step, action: actionOf(problem, step.state, inverse(move)) };
      }));
  return {
    initial: problem.initial,
    goals: problem.goals,
    duplicates: problem.duplicates,
    isGoal: (state) => problem.isGoal(state),
    key: (state) => packed(problem, state),
    heuristic: problem.heuristic?.bind(problem),
    successors,
    predecessors: problem.predecessors?.bind(problem) ?? mirrored,
  };
}

/** What a problem lacks for a search from its goals, if anything. */
export function missingForBackward<State>(problem: Problem<State, unknown>): string | undefined {
  const inPlace = isInPlace(problem);
  const missing: string[] = [];
  if (!problem.predecessors && !(inPlace && problem.inverse))
    missing.push(inPlace ? "`inverse` (or `predecessors`)" : "`predecessors`");
  if (!problem.goals) missing.push("`goals`");
  return missing.length > 0 ? missing.join(" and ") : undefined;
}

export interface TwoWays<State, Action> {
  forward: Problem<State, Action>;
  /** In the same form as `forward`, so that their states are identified alike. */
  backward: Problem<State, Action>;
  goals: readonly State[];
}

export function bothWays<State, Action>(problem: Problem<State, Action>, purpose: string): TwoWays<State, Action> {
  const missing = missingForBackward(problem);
  if (missing) throw new UsageError(`${purpose} searches backwards, so the problem needs ${missing}.`);
  const goals = problem.goals ?? [];
  if (isInPlace(problem) && problem.inverse) return { forward: problem, backward: problem, goals };
  const forward = toPlain(problem);
  const backward: PlainProblem<State, Action> = {
    initial: forward.initial,
    isGoal: () => false,
    key: forward.key?.bind(forward),
    successors: (state) => forward.predecessors?.(state) ?? [],
  };
  return { forward, backward, goals };
}
