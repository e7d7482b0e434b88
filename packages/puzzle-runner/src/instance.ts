import type { Puzzle, Reduced, Scene } from "@statespace/puzzle-kit";
import { choose } from "@statespace/puzzle-kit/reading";
import { sentences } from "@statespace/puzzle-kit/words";
import {
  type AlgorithmId,
  algorithms,
  type Heuristic,
  type Limits,
  type Problem,
  type Solution,
  type Stopped,
  type Successor,
  type TableCache,
} from "@statespace/search";
import {
  amend,
  cachedIn,
  checkProblem,
  describe,
  growthOf,
  LimitReached,
  listSuccessors,
  standingOf,
  toPlain,
  withinLimits,
  withStanding,
} from "@statespace/search/internal";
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
  /** How long the puzzle's `load` took, which counts against the time limit that it was given. */
  loadMs?: number;
  /** Set if a limit ended that. The instance is then a shell, at which any search stops in the same way. */
  stopped?: Stopped;
  /** The puzzle's reduced problem, with this heuristic. */
  reduced?(heuristic: string | undefined): Reduced<unknown, unknown> | undefined;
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

/** `limits` are for a puzzle that is slow to load. */
export function createInstance(
  puzzle: Puzzle,
  input: Params,
  options: InstanceOptions = {},
  limits: Limits = {},
): Instance {
  const params = parseParams(puzzle.params, input);
  if (!puzzle.load) return loadedInstance(puzzle, params, options);
  const began = performance.now();
  const stopped = withinLimits(limits, (checkLimits) => puzzle.load?.(params, checkLimits));
  if (stopped) return stoppedInstance(puzzle, params, stopped);
  return { ...loadedInstance(puzzle, params, options), loadMs: performance.now() - began };
}

/** What is left of a time limit once the instance is loaded. */
export function timeAfterLoading({ loadMs = 0 }: Instance, timeoutMs: number | undefined): number | undefined {
  return timeoutMs && Math.max(0, timeoutMs - loadMs);
}

function stoppedInstance({ id, title }: Puzzle, params: Params, stopped: Stopped): Instance {
  const successors = (): never => {
    throw new LimitReached(stopped.reason as LimitReached["reason"]);
  };
  const shell: Puzzle = {
    id,
    title,
    problem: () => ({ initial: "the start", isGoal: () => false, successors, predecessors: successors }),
    warning: () => "The limit was reached while the instance was being loaded, before any search.",
  };
  return { ...loadedInstance(shell, params, {}), stopped };
}

/** A derived heuristic builds its tables during a search, so it carries the instance's cache to every search. */
function withCache(problem: Instance["problem"], cache: TableCache | undefined): Instance["problem"] {
  const { heuristic } = problem;
  return cache && heuristic && growthOf(heuristic)
    ? amend(problem, { heuristic: cachedIn(cache, heuristic) })
    : problem;
}

/** The standing goes on a copy, as the puzzle may use the same function elsewhere. */
function asDeclared({
  canOverestimate,
  ...made
}: Heuristic<unknown> & { canOverestimate?: boolean }): Heuristic<unknown> {
  if (!canOverestimate) return made;
  return { ...made, heuristic: withStanding("overestimates", (state: unknown) => made.heuristic(state)) };
}

function loadedInstance(puzzle: Puzzle, params: Params, options: InstanceOptions): Instance {
  const whole = puzzle.problem(params);
  checkProblem(whole);
  const misspelt = misspeltMember(puzzle, whole);
  const impossible = puzzle.impossible?.(params);
  const heuristic = options.heuristic ?? (whole.heuristic ? undefined : Object.keys(puzzle.heuristics ?? {})[0]);
  const informed = (problem: Instance["problem"], name: string | undefined): Instance["problem"] => {
    if (name === undefined) return withCache(problem, options.cache);
    const make = choose("heuristic", name, { [NO_HEURISTIC]: undefined, ...puzzle.heuristics } as Partial<
      NonNullable<Puzzle["heuristics"]>
    >);
    // An impossible instance is never searched, so its tables need not be built.
    const made = impossible === undefined ? make?.(params, options.cache ?? sharedCache, problem) : undefined;
    const amended = amend(problem, {
      heuristic: undefined,
      heuristicAfter: undefined,
      ...(typeof made === "function" ? { heuristic: made } : made && asDeclared(made)),
    });
    return withCache(amended, options.cache);
  };
  const stateText = (state: unknown): string => String(puzzle.stateText?.(state, params) ?? describe(state));
  return {
    puzzle,
    params,
    problem: informed(whole, heuristic),
    reduced(name) {
      const reduced = puzzle.reduced?.(params);
      return reduced && { problem: informed(reduced.problem, name), restore: (found) => reduced.restore(found) };
    },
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

/** The same instance from the position that a player's moves have reached. A game begins at `initial` alone. */
export function startingAt(instance: Instance, played: Solution<unknown, unknown>): Instance {
  if (played.actions.length === 0 && !hasOtherStarts(instance)) return instance;
  const problem = amend(instance.problem, { initial: played.states.at(-1), otherStarts: undefined });
  return { ...instance, played, problem };
}

function hasOtherStarts({ problem }: Instance): boolean {
  return (problem.otherStarts?.length ?? 0) > 0;
}

/** Where a solution begins, if that doesn't go without saying. */
export function startText(instance: Instance, { states }: Solution<unknown, unknown>): string | undefined {
  return hasOtherStarts(instance) ? instance.stateText(states[0]) : undefined;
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
