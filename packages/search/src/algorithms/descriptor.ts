import type { Stepper, TaskContext } from "../driver/task.ts";
import type { SearchOptions, Tuning } from "../options.ts";
import type { Problem } from "../problem.ts";
import type { Guarantee } from "../result.ts";

export interface AlgorithmInfo {
  /** As a textbook writes it. */
  name: string;
  /** What it promises when it runs to its end. */
  guarantee: Guarantee;
  usesHeuristic: boolean;
  summary: string;
}

/** All that the engine and the front ends know of an algorithm. */
export interface Descriptor extends AlgorithmInfo {
  /** The options that have an effect on it, besides the limits. */
  options: readonly Tuning[];
  /** Why it can't search this problem, if it can't, as the rest of a sentence that begins with its id. */
  refuses?<State>(problem: Problem<State, unknown>): string | undefined;
  start<State, Action>(
    problem: Problem<State, Action>,
    options: Omit<SearchOptions<State, Action>, "algorithm">,
    context: TaskContext,
  ): Stepper<State, Action>;
}
