import type { InPlaceProblem } from "@statespace/search";
import { describeBriefly, equalValues, packed } from "@statespace/search/internal";
import { Fault } from "../findings.ts";
import type { Survey } from "../survey.ts";

type Problem = InPlaceProblem<unknown, unknown>;

/** A state may hold scratch space that is free to differ, so states are compared by all that a search can see of them. */
function observe(problem: Problem, state: unknown): Record<string, unknown> {
  const moves = Array.from(problem.moves(state));
  return {
    "packed words": packed(problem, state),
    "answer from isGoal": Boolean(problem.isGoal(state)),
    heuristic: problem.heuristic?.(state),
    moves,
    costs: moves.map((move) => problem.cost?.(state, move)),
    "moves' results": moves.map((move) => packed(problem, after(problem, state, move))),
  };
}

function after(problem: Problem, state: unknown, move: number): unknown {
  const next = problem.copy(state);
  problem.apply(next, move);
  return next;
}

function difference(expected: Record<string, unknown>, actual: Record<string, unknown>): string | undefined {
  const name = Object.keys(expected).find((key) => !equalValues(expected[key], actual[key]));
  return name && `its ${name} should be ${describeBriefly(expected[name])}, not ${describeBriefly(actual[name])}`;
}

/** Checks that an in-place problem's functions keep their promises at one state. */
export function checkInPlace(problem: Problem, survey: Survey, id: number): void {
  const { state } = survey.nodes[id];
  const words = packed(problem, state);
  const listed = Array.from(problem.moves(state));
  const odd = listed.find((move) => (move | 0) !== move || move < 0);
  if (odd !== undefined)
    throw new Fault("problem", `${survey.name(id)} has the move ${odd}. A move must be a whole number, 0 or more.`);
  if (!equalValues(words, packed(problem, state)))
    throw new Fault("mutation", `moves changes the state, to ${survey.name(id)}.`);
  for (const move of listed.slice(0, 2)) after(problem, state, move);
  if (!equalValues(words, packed(problem, state)))
    throw new Fault(
      "copy",
      `copy shares something with the original: moves on a copy changed it to ${survey.name(id)}.`,
    );

  const expected = observe(problem, state);
  const expect = (check: Fault["check"], actual: unknown, complaint: () => string): void => {
    const wrong = difference(expected, observe(problem, actual));
    if (wrong) throw new Fault(check, `${complaint()}: ${wrong}.`);
  };
  expect("determinism", state, () => `The problem's answers for ${survey.name(id)} differ between calls`);

  const dirty = new Int32Array(problem.words).fill(-1);
  problem.pack(state, dirty);
  if (!equalValues(words, dirty))
    throw new Fault(
      "pack",
      `pack leaves old bits in the words for ${survey.name(id)}. It must set all ${problem.words} of them.`,
    );
  // A search unpacks over whichever state it had before.
  const unpacked = problem.copy(survey.nodes[id >> 1].state);
  problem.unpack(unpacked, words);
  expect("pack", unpacked, () => `unpack does not restore ${survey.name(id)}`);

  const nameOf = (move: number): string => survey.nameMove(problem.action?.(state, move) ?? move);
  const working = problem.copy(state);
  for (const move of listed) {
    if (problem.cost?.(working, move) === Infinity) continue;
    problem.apply(working, move);
    if (problem.inverse && !leadsBack(problem, working, problem.inverse(move), words, problem.cost?.(state, move)))
      throw new Fault(
        "inverse",
        `The inverse of the move ${nameOf(move)} from ${survey.name(id)} is not a move that leads back at the same cost.`,
      );
    problem.undo(working, move);
    const complaint = (): string => `undo does not restore ${survey.name(id)} after the move ${nameOf(move)}`;
    // The full comparison makes every move again, so with many moves it is kept for the last.
    if (listed.length <= 8 || move === listed.at(-1) || !equalValues(words, packed(problem, working)))
      expect("undo", working, complaint);
  }
}

function leadsBack(
  problem: Problem,
  state: unknown,
  move: number,
  words: Int32Array,
  cost: number | undefined,
): boolean {
  return (
    Array.from(problem.moves(state)).includes(move) &&
    problem.cost?.(state, move) === cost &&
    equalValues(words, packed(problem, after(problem, state, move)))
  );
}
