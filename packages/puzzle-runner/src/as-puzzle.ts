import type { Puzzle } from "@statespace/puzzle-kit";
import { type Problem, ProblemError } from "@statespace/search";
import { isAlgorithm } from "./as-algorithm.ts";

/** A module's default export as a puzzle. A bare problem becomes one with this id and no parameters. */
export function asPuzzle(exported: unknown, id: string): Puzzle {
  if (isAlgorithm(exported))
    throw new ProblemError("This is an algorithm, not a puzzle. Name a puzzle, and give this with --algorithm.");
  if (typeof exported === "object" && exported !== null) {
    const { problem, params } = exported as Partial<Puzzle>;
    if (params !== undefined && params?.shape === undefined)
      throw new ProblemError("A puzzle's params must be a z.object({ ... }).");
    if (typeof problem === "function") return "id" in exported ? (exported as Puzzle) : { ...exported, id, problem };
    if (problem !== undefined)
      throw new ProblemError("A puzzle's problem must be a function: problem: () => ({ ... }).");
    if (["initial", "successors", "isGoal"].some((name) => name in exported))
      return { id, problem: () => exported as Problem<unknown, unknown> };
  }
  throw new ProblemError(
    "The default export must be a puzzle, as in `export default definePuzzle({ id, problem })`, " +
      "or a problem with initial, isGoal and successors.",
  );
}
