import type { InPlaceProblem, PlainProblem } from "../problem.ts";

/** The way between the states that a user sees and those that an in-place problem works on. */
export interface Codec<State, Cursor> {
  encode(state: State): Cursor;
  decode(cursor: Cursor): State;
}

interface CompiledForm {
  codec: Codec<unknown, unknown>;
  /** For `successors`, an in-place problem. For `isGoal` or `heuristic`, the same function of a cursor. */
  compiled: unknown;
}

// On each function and not the problem, so that a member which a user replaces loses its compiled form and no other does.
const COMPILED = /* @__PURE__ */ Symbol.for("statespace.compiled");

/** Gives a plain problem's function a faster form for the engine to run in its place, and returns it. */
export function withCompiledForm<Member extends (state: never) => unknown, State, Cursor>(
  member: Member,
  codec: Codec<State, Cursor>,
  compiled: Omit<InPlaceProblem<Cursor, unknown>, "heuristic"> | ((cursor: Cursor) => ReturnType<Member>),
): Member {
  return Object.assign(member, { [COMPILED]: { codec, compiled } });
}

export function compiledFormOf(member: ((state: never) => unknown) | undefined): CompiledForm | undefined {
  return member && Reflect.get(member, COMPILED);
}

/** The in-place problem that a plain one stands for, if it has one. With a `key`, it tells states apart in its own way. */
export function inPlaceFormOf<State, Action>(
  problem: PlainProblem<State, Action>,
): { inPlace: InPlaceProblem<unknown, Action>; codec: Codec<State, unknown> } | undefined {
  const form = compiledFormOf(problem.successors);
  if (form === undefined || problem.key !== undefined) return undefined;
  const codec = form.codec as Codec<State, unknown>;
  const onCursor = <Result>(member: (state: State) => Result): ((cursor: unknown) => Result) => {
    const own = compiledFormOf(member);
    if (own?.codec === codec) return own.compiled as (cursor: unknown) => Result;
    return (cursor) => member.call(problem, codec.decode(cursor));
  };
  const inPlace = {
    ...(form.compiled as InPlaceProblem<unknown, Action>),
    initial: codec.encode(problem.initial),
    isGoal: onCursor(problem.isGoal),
    heuristic: problem.heuristic && onCursor(problem.heuristic),
  };
  return { inPlace, codec };
}
