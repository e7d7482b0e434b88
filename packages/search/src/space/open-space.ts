import { ProblemError } from "../errors.ts";
import { isInPlace, type Problem } from "../problem.ts";
import { CompactSpace } from "./compact-space.ts";
import { inPlaceFormOf } from "./compiled-form.ts";
import { InPlaceSpace, sameStates } from "./in-place-space.ts";
import { PlainSpace } from "./plain-space.ts";
import type { Space } from "./space.ts";

const inPlaceFunctions = ["isGoal", "copy", "moves", "apply", "undo", "pack", "unpack"];

/** Says what is missing, for callers who have no type checker to tell them. */
export function checkProblem(problem: unknown): void {
  if (typeof problem !== "object" || problem === null)
    throw new ProblemError("A problem must be an object with initial, isGoal and successors.");
  const members = problem as Record<string, unknown>;
  const inPlace = !("successors" in members) && "apply" in members;
  const missing = (inPlace ? inPlaceFunctions : ["isGoal", "successors"])
    .filter((name) => typeof members[name] !== "function")
    .map((name) => `the function ${name}`);
  if (members.initial === undefined) missing.unshift("an initial state");
  if (inPlace && !(Number.isInteger(members.words) && Number(members.words) > 0)) missing.push("a number of words");
  if (members.heuristicAfter && !members.heuristic) missing.push("a heuristic to go with heuristicAfter");
  if (missing.length > 0) throw new ProblemError(`The problem lacks ${missing.join(" and ")}.`, { code: "missing" });
  const { otherStarts = [] } = members;
  if (!Array.isArray(otherStarts) || otherStarts.includes(undefined))
    throw new ProblemError("otherStarts must be an array of states.", { member: "otherStarts" });
  // What these return is always truthy, so every state would pass for a goal.
  if (Object.prototype.toString.call(members.isGoal) !== "[object Function]")
    throw new ProblemError("isGoal must return true or false at once, so it can't be async or a generator.", {
      member: "isGoal",
    });
}

export function openSpace<State, Action>(
  problem: Problem<State, Action>,
  checkLimits: () => void,
): Space<State, Action> {
  checkProblem(problem);
  if (isInPlace(problem)) return new InPlaceSpace(problem, problem, sameStates());
  const compiled = inPlaceFormOf(problem);
  if (compiled) return new InPlaceSpace(problem, compiled.inPlace, compiled.codec);
  return new (problem.compact ? CompactSpace : PlainSpace)(problem, checkLimits);
}
