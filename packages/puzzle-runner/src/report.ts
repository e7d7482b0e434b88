import type { Puzzle } from "@statespace/puzzle-kit";
import { sentences } from "@statespace/puzzle-kit/words";
import type { AlgorithmId, Guarantee, OwnAlgorithm, SearchOptions, Solution, Stats, Tables } from "@statespace/search";
import { type AnySearchOptions, idOf, merged } from "@statespace/search/internal";
import type * as z from "zod";
import { createInstance, type Instance, type InstanceOptions, startText, timeAfterLoading } from "./instance.ts";
import { type Result, searchInstance, withAlgorithm } from "./search.ts";
import { type Judged, judge } from "./verdict.ts";

/** A solved, unsolvable or stopped instance as plain data: the JSON of the `solve` command. */
export interface Report<Id extends string = AlgorithmId> {
  puzzle: string;
  algorithm: Id;
  heuristic?: string;
  status: "solved" | "unsolvable" | "stopped";
  /** The limit that stopped the search, or a sentence on why there is no solution. */
  reason?: string;
  /** With `otherStarts`: the state at which the moves begin. */
  start?: string;
  moves?: string[];
  cost?: number;
  guarantee?: Guarantee;
  /** With `within-weight`: the cost is at most this many times the cheapest. */
  bound?: number;
  /** The guarantee, or `unsolvable`, holds only if the heuristic never overestimates, which nothing has checked. */
  restsOnHeuristic?: true;
  /** It holds only if an algorithm of the user's own keeps the promise that it declares. */
  restsOnAlgorithm?: true;
  answer?: string;
  details?: Record<string, unknown>;
  warning?: string;
  stats: Stats;
  /** What a derived heuristic built. */
  tables?: Tables;
}

/** An own algorithm's id is any text. */
type IdOf<Choice> = Choice extends AlgorithmId ? AlgorithmId : string;

export function solutionTexts(
  instance: Instance,
  solution: Solution<unknown, unknown>,
): { start?: string; moves: string[]; answer: string } {
  const moves = solution.actions.map((action, at) => instance.moveText(action, solution.states[at + 1]));
  const start = startText(instance, solution);
  const steps = start === undefined ? moves : [`start at ${start}`, ...moves];
  const answer = instance.puzzle.answer?.(solution, instance.params) ?? steps.join("\n");
  return { ...(start !== undefined && { start }), moves, answer };
}

export function reportOn(
  instance: Instance,
  { result, verdict, details }: Judged,
  options: AnySearchOptions,
): Report<string> {
  const { puzzle, heuristic } = instance;
  const { status, reason, guarantee, bound, restsOnHeuristic, restsOnAlgorithm, warnings } = verdict;
  const algorithm = idOf(withAlgorithm(instance, options).algorithm);
  const head = { puzzle: puzzle.id, algorithm, heuristic, status, reason };
  const proviso = { ...(restsOnHeuristic && { restsOnHeuristic }), ...(restsOnAlgorithm && { restsOnAlgorithm }) };
  const { tables } = result;
  const tail = { details, warning: sentences(...warnings), stats: result.stats, ...(tables && { tables }) };
  if (result.status !== "solved") return merged(head, { ...proviso, ...tail });
  const { answer, ...route } = solutionTexts(instance, result);
  return merged(merged(head, route), { cost: result.cost, guarantee, bound, ...proviso, answer, ...tail });
}

/**
 * A report with the verdict's warnings, but with the claim that the algorithm itself made. A comparison holds each
 * such claim against the other algorithms' answers, so a false one must stay in it.
 */
export function reportAsPromised(instance: Instance, result: Result, options: AnySearchOptions): Report<string> {
  const { verdict, details } = judge(instance, result, options);
  const { status } = result;
  const reason = status === verdict.status ? verdict.reason : undefined;
  const promise = result.status === "solved" && { guarantee: result.guarantee, bound: result.bound };
  const promised = { status, reason, ...promise, warnings: verdict.warnings };
  return reportOn(instance, { result, verdict: promised, details }, options);
}

/** Solves one instance of a puzzle, as the `solve` command does. Bad parameters throw `InputError`. */
export function solvePuzzle<
  Schema extends z.ZodObject,
  State,
  Action,
  GeneratorOptions extends z.ZodObject,
  Choice extends AlgorithmId | OwnAlgorithm = AlgorithmId,
>(
  puzzle: Puzzle<Schema, State, Action, GeneratorOptions>,
  params: z.input<Schema>,
  options: SearchOptions<unknown, unknown, Choice> & InstanceOptions = {},
): Report<IdOf<Choice>> {
  const { heuristic, cache, ...given } = options;
  const instance = createInstance(puzzle as Puzzle, params, { heuristic, cache }, given);
  const search = { ...given, timeoutMs: timeAfterLoading(instance, given.timeoutMs) };
  return reportOn(instance, judge(instance, searchInstance(instance, search), search), search) as Report<IdOf<Choice>>;
}
