import type { Puzzle, Scene } from "@statespace/puzzle-kit";
import { choose } from "@statespace/puzzle-kit/reading";
import { sentences } from "@statespace/puzzle-kit/words";
import {
  type AlgorithmId,
  algorithms,
  type Problem,
  type Solution,
  type Successor,
  type TableCache,
} from "@statespace/search";
import { amend, checkProblem, describe, listSuccessors, standingOf, toPlain } from "@statespace/search/internal";
import { misspeltMember } from "./common-mistakes.ts";
import { type Params, parseParams } from "./params/index.ts";
import { memoryCache } from "./table-cache.ts";

/** A puzzle with its parameters checked and its heuristic chosen. The defaults for its texts are filled in. */
export interface Instance {
  puzzle: Puzzle;
  params: Params;
  problem: Problem<unknown, unknown>;
  /** The name of the chosen heuristic, if it has one. */
  heuristic: string | undefined;
  /** Why there is no solution, where that shows without a search. */
  impossible: string | undefined;
  /** What may be amiss in the parameters, or in the puzzle's members. */
  warning: string | undefined;
  /** What the puzzle assumed, where nothing is amiss. */
  note: string | undefined;
  /** A player's moves from the start that the parameters give to the problem's `initial`, if any were made. */
  played?: Solution<unknown, unknown>;
  /** A move with no action goes by the state that it reaches. */
  moveText(action: unknown, reached?: unknown): string;
  stateText(state: unknown): string;
  scene(state: unknown): Scene;
}

export interface InstanceOptions {
  /** One of the puzzle's named heuristics, or `none`. */
  heuristic?: string;
  /** Where a heuristic keeps its tables. The default is in memory. */
  cache?: TableCache;
}

const NO_HEURISTIC = "none";
const sharedCache = /* @__PURE__ */ memoryCache();

export const algorithmIds = /* @__PURE__ */ Object.keys(algorithms) as AlgorithmId[];

/** The names that `heuristic` accepts. */
export function heuristicNames(puzzle: Puzzle): string[] {
  return [...new Set([...Object.keys(puzzle.heuristics ?? {}), NO_HEURISTIC])];
}

export function defaultAlgorithm(puzzle: Puzzle): AlgorithmId {
  return puzzle.algorithm ?? "astar";
}

export function createInstance(puzzle: Puzzle, input: Params, options: InstanceOptions = {}): Instance {
  const params = parseParams(puzzle.params, input);
  let problem = puzzle.problem(params);
  checkProblem(problem);
  const misspelt = misspeltMember(puzzle, problem);
  const impossible = puzzle.impossible?.(params);
  const heuristic = options.heuristic ?? (problem.heuristic ? undefined : Object.keys(puzzle.heuristics ?? {})[0]);
  if (heuristic !== undefined) {
    const make = choose("heuristic", heuristic, { [NO_HEURISTIC]: undefined, ...puzzle.heuristics } as Partial<
      NonNullable<Puzzle["heuristics"]>
    >);
    // An impossible instance is never searched, so its tables need not be built.
    const made = impossible === undefined ? make?.(params, options.cache ?? sharedCache) : undefined;
    problem = amend(problem, {
      heuristic: undefined,
      heuristicAfter: undefined,
      ...(typeof made === "function" ? { heuristic: made } : made),
    });
  }
  const stateText = (state: unknown): string => String(puzzle.stateText?.(state, params) ?? describe(state));
  return {
    puzzle,
    params,
    problem,
    heuristic,
    impossible,
    warning: sentences(misspelt, puzzle.warning?.(params)),
    note: puzzle.note?.(params),
    moveText: (action, reached) =>
      action === undefined && reached !== undefined
        ? `to ${stateText(reached)}`
        : String(puzzle.moveText?.(action, params) ?? describe(action)),
    stateText,
    scene: (state) => puzzle.scene?.(state, params) ?? { kind: "text", text: stateText(state) },
  };
}

/** The same instance from the position that a player's moves have reached. */
export function startingAt(instance: Instance, played: Solution<unknown, unknown>): Instance {
  if (played.actions.length === 0) return instance;
  return { ...instance, played, problem: amend(instance.problem, { initial: played.states.at(-1) }) };
}

/** For a question about the best solutions, which a heuristic that is known to overestimate could only spoil. */
export function withoutMisleadingHeuristic(instance: Instance): Instance {
  if (standingOf(instance.problem.heuristic) !== "overestimates") return instance;
  const problem = amend(instance.problem, { heuristic: undefined, heuristicAfter: undefined });
  return { ...instance, problem, heuristic: NO_HEURISTIC };
}

/** A constraint puzzle's moves are the search's own free choices, so only where a solution ends is of interest. */
export function isFilledIn({ puzzle, problem }: Instance, cost: number | undefined): boolean {
  return puzzle.sheet !== undefined || (problem.duplicates === "none" && cost === 0);
}

/** The moves that a player can make from a state. */
export function movesFrom({ problem }: Instance, state: unknown): Required<Successor<unknown, unknown>>[] {
  return listSuccessors(toPlain(problem), state)
    .map(({ action, state, cost = 1 }) => ({ action, state, cost }))
    .filter(({ cost }) => cost !== Infinity);
}
