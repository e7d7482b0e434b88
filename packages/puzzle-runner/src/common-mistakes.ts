// Mistakes that a type checker would catch. The commands run a user's file without one.

import type { Puzzle } from "@statespace/puzzle-kit";
import { onceEach, suggest } from "@statespace/puzzle-kit/reading";
import type { Problem, SearchResult } from "@statespace/search";
import { describeBriefly, isInPlace } from "@statespace/search/internal";

// A required member that is misspelt is already an error. A short name is too near to a helper's, such as `goal`.
const PUZZLE_MEMBERS = ["params", "presets", "heuristics", "algorithm", "impossible", "moveText", "stateText"];
const PLAIN_MEMBERS = ["heuristic", "predecessors", "duplicates", "otherStarts", "reversible", "compact"];
const IN_PLACE_MEMBERS = ["heuristic", "heuristicAfter", "inverse", "duplicates", "otherStarts"];
const SHORTEST_SUSPECT = 6;

// A batch makes an instance of one puzzle for each line.
const misspeltInPuzzle = /* @__PURE__ */ onceEach((puzzle: Puzzle) => nearMiss("puzzle", puzzle, PUZZLE_MEMBERS));

/** A member that would be ignored, though its name is nearly that of one which is absent. */
export function misspeltMember(puzzle: Puzzle, problem: Problem<unknown, unknown>): string | undefined {
  return (
    misspeltInPuzzle(puzzle) ?? nearMiss("problem", problem, isInPlace(problem) ? IN_PLACE_MEMBERS : PLAIN_MEMBERS)
  );
}

/** The problems of a batch have the same members, and to compare their names is slow. */
let latest: { known: readonly string[]; names: string[]; remark: string | undefined } | undefined;

function nearMiss(what: string, owner: object, known: readonly string[]): string | undefined {
  const names = Object.keys(owner);
  // What a class's instance inherits is not among its names.
  const mayRepeat = latest?.known === known && owner.constructor === Object && latest.names.length === names.length;
  if (mayRepeat && latest?.names.every((name, at) => name === names[at])) return latest.remark;
  const absent = known.filter((name) => !(name in owner));
  const remark = remarkOnNames(what, names, known, absent);
  latest = owner.constructor === Object ? { known, names, remark } : undefined;
  return remark;
}

function remarkOnNames(what: string, names: string[], known: readonly string[], absent: string[]): string | undefined {
  for (const name of names) {
    const meant = name.length >= SHORTEST_SUSPECT && !known.includes(name) && suggest(name, absent);
    if (meant) return `The ${what}'s ${JSON.stringify(name)} is not used. Did you mean "${meant}"?`;
  }
  return undefined;
}

/**
 * An `isGoal` with no `return`, or with `=` for `===`, gives one answer for every state. Any truthy or falsy value is
 * allowed, so this speaks only of a search that ended as it then would.
 */
export function doubtfulGoalTest(
  problem: Problem<unknown, unknown>,
  result: SearchResult<unknown, unknown>,
): string | undefined {
  const isSuspect = result.status === "unsolvable" || (result.status === "solved" && result.actions.length === 0);
  const answer: unknown = isSuspect && problem.isGoal(problem.initial);
  return typeof answer === "boolean"
    ? undefined
    : `isGoal gives ${describeBriefly(answer)} for the start, not true or false. ${adviceOnGoalTest(answer)}`;
}

export function adviceOnGoalTest(answer: unknown): string {
  return answer === undefined ? "Does it lack a return?" : "Does it have = where it needs ===?";
}

/** A parser's message, with the usual cause of one that puzzles a newcomer. */
export function explainSyntax(message: string): string {
  return /reserved word($| 'yield')/.test(message)
    ? `${message.replace(/\.$/, "")}. A function that uses yield needs a star, as in *successors(state).`
    : message;
}

/** Why `name` can't be imported from the module `from`, which has these exports. */
export function describeMissingExport(from: string, name: string, exports: { default?: unknown }): string {
  const names = Object.keys(exports).filter((known) => known !== "default");
  const module = JSON.stringify(from);
  if (name === "default")
    return `${module} has no default export. Import a name in braces, as in import { ${names[0] ?? "name"} } from ${module}.`;
  const lacks = `${module} has no export named ${JSON.stringify(name)}.`;
  // Node finds only some of a CommonJS module's names.
  if (Object.hasOwn(Object(exports.default), name))
    return `${lacks} Its default export has it: import all from ${module}, then use all.${name}.`;
  const meant = suggest(name, names);
  return meant ? `${lacks} Did you mean ${JSON.stringify(meant)}?` : lacks;
}
