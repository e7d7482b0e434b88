// What to do when a puzzle is named, but no instance of it.
import type { InputError, Puzzle } from "@statespace/puzzle-kit";
import { type Params, parseParams, positionalFields } from "../params/index.ts";

/** Errors are known by name, because a user's file may bring its own copy of the library. */
function isInputError(error: unknown): error is InputError {
  return (error as Error | undefined)?.name === "InputError";
}

export function isMissing(error: unknown): error is InputError {
  return isInputError(error) && error.code === "missing";
}

/** What the puzzle throws for these parameters, if anything. */
function objectionTo(puzzle: Puzzle, params: Params): unknown {
  try {
    puzzle.problem(parseParams(puzzle.params, params));
    return undefined;
  } catch (error) {
    return error;
  }
}

/** The instance to show when none is asked for: that of the defaults if they make one, or else the first preset. */
export function defaultParams(puzzle: Puzzle): Params {
  const [preset] = Object.values(puzzle.presets ?? {});
  const objection = preset && objectionTo(puzzle, {});
  if (objection === undefined) return {};
  if (isInputError(objection)) return preset.params;
  throw objection;
}

/** Whether an instance from elsewhere, such as a pipe, is `needed` beside these parameters, or could replace defaults. */
export function needForInstance(puzzle: Puzzle, given: Params): "needed" | "optional" | "none" {
  const [first] = positionalFields(puzzle);
  if (!first || first.name in given) return "none";
  if (first.default !== undefined) return "optional";
  // A parameter that the schema calls optional may still be needed, unless another stands in for it.
  return first.required || isMissing(objectionTo(puzzle, given)) ? "needed" : "none";
}
