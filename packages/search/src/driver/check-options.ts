import { UsageError } from "../errors.ts";
import { duplicatesChoices, goalTestChoices, type SearchOptions, tiesChoices } from "../options.ts";

/** Every option, with its least value if it is a number. */
const MINIMUMS: Record<keyof SearchOptions, number | undefined> = {
  algorithm: undefined,
  maxExpanded: 0,
  maxDepth: 0,
  timeoutMs: 0,
  maxMemoryMb: 0,
  signal: undefined,
  onProgress: undefined,
  cache: undefined,
  weight: 1,
  beamWidth: 1,
  duplicates: undefined,
  ties: undefined,
  stateText: undefined,
  goalTest: undefined,
  tree: undefined,
  onSolution: undefined,
};
const CHOICES: { parameter: keyof SearchOptions; choices: readonly unknown[] }[] = [
  { parameter: "duplicates", choices: duplicatesChoices },
  { parameter: "ties", choices: tiesChoices },
  { parameter: "goalTest", choices: goalTestChoices },
  { parameter: "tree", choices: [true, false] },
];
const NAMES = Object.keys(MINIMUMS) as (keyof SearchOptions)[];
const BOUNDS = /* @__PURE__ */ NAMES.flatMap((parameter) => {
  const least = MINIMUMS[parameter];
  return least === undefined ? [] : { parameter, least };
});
const PROBLEM_MEMBERS = [
  "heuristic",
  "key",
  "goals",
  "isGoal",
  "predecessors",
  "successors",
  "initial",
  "otherStarts",
  "reversible",
  "compact",
];

const warnedOf = new Set<string>();

export function checkOptions(options: SearchOptions<never, never>): void {
  for (const name of Object.keys(options))
    if (!Object.hasOwn(MINIMUMS, name) && Reflect.get(options, name) !== undefined) warnOfUnknown(name);
  for (const { parameter, least } of BOUNDS) {
    const value = options[parameter];
    if (value !== undefined && !(typeof value === "number" && value >= least))
      throw new UsageError(`${parameter} must be a number, ${least} or more, not ${String(value)}.`, { parameter });
  }
  if (options.weight === Infinity)
    throw new UsageError("weight must be finite. Use greedy to follow the heuristic alone.", { parameter: "weight" });
  for (const { parameter, choices } of CHOICES)
    if (options[parameter] !== undefined && !choices.includes(options[parameter]))
      throw new UsageError(`${parameter} must be one of ${choices.join(", ")}, not ${options[parameter]}.`, {
        code: "unknown",
        parameter,
      });
  if (options.tree && options.duplicates !== undefined)
    throw new UsageError("tree makes no check for repeated states, so it can't go with duplicates.", {
      parameter: "tree",
    });
}

/** It doesn't throw, as a working program may pass such an option. It warns once, as that may be in a loop. */
function warnOfUnknown(name: string): void {
  if (warnedOf.has(name)) return;
  warnedOf.add(name);
  console.warn(`statespace: there is no option ${JSON.stringify(name)}, so it is ignored. ${adviceOn(name)}`);
}

function adviceOn(name: string): string {
  if (PROBLEM_MEMBERS.includes(name)) return "It belongs on the problem.";
  const [nearest] = NAMES.toSorted((a, b) => likeness(name, b) - likeness(name, a));
  return likeness(name, nearest) >= 0.45 ? `Did you mean ${nearest}?` : `The options are ${NAMES.join(", ")}.`;
}

/** Dice's coefficient over pairs of adjacent letters, from 0 to 1. */
function likeness(a: string, b: string): number {
  const [first, second] = [a, b].map((name) => {
    const letters = ` ${name.toLowerCase().replace(/[^a-z]/g, "")} `;
    return new Set(Array.from(letters.slice(1), (letter, at) => letters[at] + letter));
  });
  return (2 * [...first].filter((pair) => second.has(pair)).length) / (first.size + second.size);
}
