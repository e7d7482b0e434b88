import type { AStar } from "./algorithms/a-star.ts";
import { Run } from "./driver/run.ts";
import { ProblemError, UsageError } from "./errors.ts";
import type { Problem } from "./problem.ts";
import { Sweep, type Swept } from "./questions/sweep.ts";
import { No } from "./storage/state-table.ts";
import { bothWays, whyNotBackward } from "./transform.ts";

/** In a pattern table: no goal can be reached. */
const UNREACHABLE = 255;

/** Meets each state at its true distance from the goals. */
function sweep<Pattern>(
  problem: Problem<Pattern, unknown>,
  visit?: (pattern: Pattern, distance: number) => void,
  onProgress?: () => void,
): AStar<Pattern, unknown> {
  const refusal = whyNotBackward(problem);
  if (refusal) throw new UsageError(`A pattern database ${refusal}.`, { code: "unsupported", parameter: "problem" });
  const { backward, goals } = bothWays(problem);
  const onState = visit && ((id: number): void => visit(search.space.borrow(), search.table.cost(id)));
  const run = new Run<Swept, Sweep<Pattern, unknown>>(
    { onProgress },
    (context) => new Sweep(backward, context, { starts: goals, onState }),
  );
  const { search } = run.task;
  if (run.finish().status === "swept") return search;
  throw new UsageError(`The pattern database outgrew the memory at ${run.stats.stored} states. Use a smaller pattern.`);
}

export interface Abstraction<State, Pattern> {
  /** A smaller version of the puzzle. It needs `goals`, and `predecessors`, `reversible` or `inverse`. */
  problem: Problem<Pattern, unknown>;
  /** Each real move must become a move of the smaller puzzle that costs no more, or no move at all. */
  abstract(state: State): Pattern;
}

/** A heuristic that never overestimates: the true cost of solving a state's abstraction, all worked out at once. */
export function patternDatabase<State, Pattern>(abstraction: Abstraction<State, Pattern>): (state: State) => number {
  const { space, table } = sweep(abstraction.problem);
  return (state) => {
    space.place(abstraction.abstract(state));
    const id = table.find();
    return id === No.State ? Infinity : table.cost(id);
  };
}

export interface NumberedAbstraction<Pattern> {
  problem: Problem<Pattern, unknown>;
  /** A whole number below `size`. Patterns that share one get the lowest of their distances. */
  index(pattern: Pattern): number;
  size: number;
  /** How many of the numbers are used, if not all. It only scales the progress. */
  used?: number;
}

/**
 * A pattern database as one byte for each number, which is compact, quick to read, and can be stored. A distance is
 * rounded down and capped at 254, so it still never overestimates; 255 means that no goal can be reached.
 */
export function patternTable<Pattern>(
  abstraction: NumberedAbstraction<Pattern>,
  onProgress?: (share: number) => void,
): Uint8Array {
  const { problem, size, used = size } = abstraction;
  const distances = new Uint8Array(size).fill(UNREACHABLE);
  let filled = 0;
  const record = (pattern: Pattern, distance: number): void => {
    const index = abstraction.index(pattern);
    if (distances[index] === undefined)
      throw new ProblemError(`A pattern's index is ${index}, in a table of ${size}.`, { member: "index" });
    if (distances[index] !== UNREACHABLE) return;
    distances[index] = Math.min(distance, UNREACHABLE - 1);
    filled++;
  };
  sweep(problem, record, () => onProgress?.(Math.min(1, filled / used)));
  return distances;
}

/** The largest of several heuristics. It never overestimates if none of them does. */
export function maxOf<State>(...heuristics: ((state: State) => number)[]): (state: State) => number {
  return (state) => {
    let largest = 0;
    for (let i = 0; i < heuristics.length; i++) largest = Math.max(largest, heuristics[i](state));
    return largest;
  };
}

/** The sum of several heuristics. It is safe only if they are disjoint: no move's cost is counted by two of them. */
export function sumOf<State>(...heuristics: ((state: State) => number)[]): (state: State) => number {
  return (state) => {
    let sum = 0;
    for (let i = 0; i < heuristics.length; i++) sum += heuristics[i](state);
    return sum;
  };
}
