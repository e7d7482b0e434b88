import type {
  AlgorithmId,
  Heuristic,
  Limits,
  Problem,
  SearchResult,
  Solution,
  Stopped,
  TableCache,
} from "@statespace/search";
import type * as z from "zod";
import type { Scene } from "./scene.ts";
import type { Sheet } from "./sheet.ts";

/** An instance with a name. */
export interface Preset<Input> {
  params: Input;
  description?: string;
  /** The known cost of a cheapest solution, or `null` if there is none. `doctor` checks it. */
  cost?: number | null;
}

/** What a puzzle has to add once a search is over. */
export interface Review {
  /** The `details` of the JSON result. */
  details?: Record<string, unknown>;
  warning?: string;
  /** Why the instance is unsolvable, in a sentence or two. */
  reason?: string;
  /** Withdraws the algorithm's promise, where the puzzle has found that it doesn't hold. */
  guarantee?: "none";
  /**
   * The cost of a cheapest solution (`Infinity` if there is none), where the puzzle knows it without trusting the
   * heuristic. A promise about the cost is then kept or withdrawn by this alone.
   */
  cheapestCost?: number;
}

/** A problem that is quicker to search than the puzzle's own, with the same cheapest cost and the same fewest moves. */
export interface Reduced<State, Action> {
  problem: Problem<State, Action>;
  /** The solution of the whole problem that one of its solutions stands for, at the same cost. */
  restore(solution: Solution<State, Action>): Solution<State, Action>;
}

export interface HintStep {
  kind: "move" | "mistake";
  /** The move and the reason for it, in plain words. */
  explanation: string;
  /** Where to look, without giving the move away. */
  nudge?: string;
  /** The move's text, for a puzzle that is played in moves. */
  move?: string;
  /** The cell, counted from 1, and what belongs in it, for a puzzle that is filled in. */
  row?: number;
  column?: number;
  value?: number | string;
  technique?: string;
  /** Pictures for the explanation and for the nudge. They are left out of JSON. */
  scene?: Scene;
  nudgeScene?: Scene;
}

/** Returns a whole number from 0 to `below - 1`. The same seed gives the same numbers everywhere. */
export type Random = (below: number) => number;

export interface InstanceGenerator<Options extends z.ZodObject, Input> {
  /** Its own parameters, such as a size. They become the flags of `generate`. */
  params?: Options;
  instance(options: z.output<Options>, random: Random): Input;
}

export interface Puzzle<
  Schema extends z.ZodObject = z.ZodObject,
  State = unknown,
  Action = unknown,
  GeneratorOptions extends z.ZodObject = z.ZodObject,
> {
  id: string;
  title?: string;
  rules?: string;
  /**
   * The one source of the flags, the help, the web form and the validation. On the command line a text parameter also
   * takes a file, unless it is marked `.meta({ literal: true })`.
   */
  params?: Schema;
  /** The parameters that may be given without a flag, in order. The default is all but the booleans. */
  positional?: readonly (keyof z.output<Schema> & string)[];
  /** Text parameters that take, in order, any files that are given in place of numbers. */
  positionalFiles?: readonly (keyof z.output<Schema> & string)[];
  /**
   * For a form: the values that some text parameters may have, given the others as far as they are filled in, and
   * unchecked. It may throw `InputError`.
   */
  choices?(given: Partial<z.input<Schema>>): Partial<Record<string, readonly string[]>>;
  /** For `compare` over a folder. From the paths of its files: for each instance's id, each parameter's file. */
  instancesIn?(paths: readonly string[]): Record<string, Partial<Record<string, string>>>;
  /**
   * Slow work on the parameters, done before any other member is given the same object. It must call `checkLimits`
   * often, which throws once the user's time or memory is spent. The result is then `stopped`.
   */
  load?(params: z.output<Schema>, checkLimits: () => void): void;
  /** Throws `InputError` for parameters that pass the schema but make no sense. */
  problem(params: z.output<Schema>): Problem<State, Action>;
  /** What to search when one solution from the start is enough. Games, traces and counts see the whole problem. */
  reduced?(params: z.output<Schema>): Reduced<NoInfer<State>, NoInfer<Action>> | undefined;
  presets?: Record<string, Preset<NoInfer<z.input<Schema>>>>;
  /** Heuristics to choose from by name. The first is the default, unless the problem has one of its own. */
  heuristics?: Record<string, HeuristicFactory<z.output<Schema>, NoInfer<State>, NoInfer<Action>>>;
  /** The default algorithm, if not `astar`. */
  algorithm?: AlgorithmId;
  /** A reason why the instance has no solution, where that can be seen without searching. */
  impossible?(params: z.output<Schema>): string | undefined;
  /** What may be amiss in parameters that were accepted, such as a guess that was made in reading a file. */
  warning?(params: z.output<Schema>): string | undefined;
  /** What was assumed where nothing is amiss, such as the goal that is used when none is given. */
  note?(params: z.output<Schema>): string | undefined;
  moveText?(action: Action, params: z.output<Schema>): string;
  stateText?(state: State, params: z.output<Schema>): string;
  /** The bare answer. The default is the moves, one to a line. */
  answer?(solution: Solution<State, Action>, params: z.output<Schema>): string;
  /** `limits` is what remains for any further search that it makes. */
  review?(result: SearchResult<State, Action>, params: z.output<Schema>, limits: Limits): Review;
  scene?(state: State, params: z.output<Schema>): Scene;
  /**
   * Explained steps to the solution, the next one first. It is read lazily, and only if a solution exists. If a limit
   * stops a search of its own, it ends with that result.
   */
  hints?(params: z.output<Schema>, limits: Limits): Iterable<HintStep | Stopped>;
  generator?: InstanceGenerator<GeneratorOptions, NoInfer<z.input<Schema>>>;
  /** For a puzzle that people play by filling in a grid. */
  sheet?: Sheet<z.output<Schema>>;
}

// Declared as a method, so that a puzzle with its own parameters and states is still a `Puzzle`.
type HeuristicFactory<Params, State, Action> = {
  /** `problem` is the one that will be searched: the puzzle's own, or the reduced one. */
  make(
    params: Params,
    cache: TableCache,
    problem: Problem<State, Action>,
  ): Heuristic<State>["heuristic"] | NamedHeuristic<State>;
}["make"];

interface NamedHeuristic<State> extends Heuristic<State> {
  /** Says that it can overestimate. A search with it then promises nothing, and `doctor` doesn't test its estimates. */
  canOverestimate?: boolean;
}

/**
 * Returns the problem as it is. Its job is to infer the types of the states and actions. TypeScript can't do that for
 * an object that a function with inferred parameters returns directly, as a puzzle's `problem` does.
 */
export function defineProblem<State, Action = number>(problem: Problem<State, Action>): Problem<State, Action> {
  return problem;
}

/** Returns the puzzle as it is. Its job is to infer the types of the parameters, states and actions. */
export function definePuzzle<
  // biome-ignore lint/suspicious/noExplicitAny: a puzzle that does without `defineProblem` should still compile.
  State = any,
  Action = number,
  Schema extends z.ZodObject = z.ZodObject<Record<never, never>>,
  GeneratorOptions extends z.ZodObject = z.ZodObject<Record<never, never>>,
>(puzzle: Puzzle<Schema, State, Action, GeneratorOptions>): Puzzle<Schema, State, Action, GeneratorOptions> {
  return puzzle;
}
