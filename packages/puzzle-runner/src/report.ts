import type { Puzzle } from "@statespace/puzzle-kit";
import { sentences } from "@statespace/puzzle-kit/words";
import {
  type AlgorithmId,
  type Guarantee,
  type Limits,
  type SearchOptions,
  type SearchResult,
  type Solution,
  type Stats,
  solve,
} from "@statespace/search";
import { emptyStats } from "@statespace/search/internal";
import type * as z from "zod";
import { doubtfulGoalTest } from "./common-mistakes.ts";
import { createInstance, defaultAlgorithm, type Instance, type InstanceOptions } from "./instance.ts";

/** A solved, unsolvable or stopped instance as plain data: the JSON of the `solve` command. */
export interface Report {
  puzzle: string;
  algorithm: AlgorithmId;
  heuristic?: string;
  status: "solved" | "unsolvable" | "stopped";
  /** The limit that stopped the search, or a sentence on why there is no solution. */
  reason?: string;
  moves?: string[];
  cost?: number;
  guarantee?: Guarantee;
  /** With `within-weight`: the cost is at most this many times the cheapest. */
  bound?: number;
  answer?: string;
  details?: Record<string, unknown>;
  warning?: string;
  stats: Stats;
}

function withAlgorithm(instance: Instance, options: SearchOptions): SearchOptions & { algorithm: AlgorithmId } {
  return { ...options, algorithm: options.algorithm ?? defaultAlgorithm(instance.puzzle) };
}

/** The search alone, with none of the texts or further searches of a report: the part to time. */
export function searchInstance(instance: Instance, options: SearchOptions = {}): SearchResult<unknown, unknown> {
  if (instance.impossible !== undefined) return { status: "unsolvable", stats: { ...emptyStats(), iterations: 0 } };
  return solve(instance.problem, withAlgorithm(instance, options));
}

export function solutionTexts(
  instance: Instance,
  solution: Solution<unknown, unknown>,
): { moves: string[]; answer: string } {
  const moves = solution.actions.map((action, at) => instance.moveText(action, solution.states[at + 1]));
  return { moves, answer: instance.puzzle.answer?.(solution, instance.params) ?? moves.join("\n") };
}

/** The limits for work that follows a search. */
export function remainingLimits({ timeoutMs, maxExpanded, maxMemoryMb, signal }: Limits, spent: Stats): Limits {
  return {
    timeoutMs: timeoutMs && Math.max(0, timeoutMs - spent.elapsedMs),
    maxExpanded,
    maxMemoryMb,
    signal,
  };
}

/** What a result means once the puzzle has reviewed it: a report without the solution's texts, which may be long. */
export function verdictOn(
  instance: Instance,
  result: SearchResult<unknown, unknown>,
  limits: Limits,
): Pick<Report, "reason" | "guarantee" | "details" | "warning"> {
  const { puzzle, params, impossible } = instance;
  const review = impossible ? undefined : puzzle.review?.(result, params, remainingLimits(limits, result.stats));
  const doubt = impossible ? undefined : doubtfulGoalTest(instance.problem, result);
  const remarks = { details: review?.details, warning: sentences(instance.warning, doubt, review?.warning) };
  if (result.status === "stopped") return { reason: result.reason, ...remarks };
  if (result.status === "solved")
    return { reason: result.stoppedBy, guarantee: review?.guarantee ?? result.guarantee, ...remarks };
  return { reason: impossible ?? review?.reason ?? "No sequence of moves leads from the start to a goal.", ...remarks };
}

export function reportOn(instance: Instance, result: SearchResult<unknown, unknown>, options: SearchOptions): Report {
  const { puzzle, heuristic } = instance;
  const { status, stats } = result;
  const { reason, guarantee, details, warning } = verdictOn(instance, result, options);
  const head = { puzzle: puzzle.id, algorithm: withAlgorithm(instance, options).algorithm, heuristic, status, reason };
  const tail = { details, warning, stats };
  if (result.status !== "solved") return { ...head, ...tail };
  const { moves, answer } = solutionTexts(instance, result);
  return { ...head, moves, cost: result.cost, guarantee, bound: result.bound, answer, ...tail };
}

/** Solves one instance of a puzzle, as the `solve` command does. Bad parameters throw `InputError`. */
export function solvePuzzle<Schema extends z.ZodObject, State, Action, GeneratorOptions extends z.ZodObject>(
  puzzle: Puzzle<Schema, State, Action, GeneratorOptions>,
  params: z.input<Schema>,
  options: SearchOptions & InstanceOptions = {},
): Report {
  const instance = createInstance(puzzle as Puzzle, params, options);
  return reportOn(instance, searchInstance(instance, options), options);
}
