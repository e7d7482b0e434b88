import { overflowError } from "../costs.ts";
import type { Problem } from "../problem.ts";
import {
  emptyStats,
  type Guarantee,
  type SearchNode,
  type Solution,
  type Solved,
  type Stats,
  type Stopped,
  type StopReason,
  type Unsolvable,
} from "../result.ts";
import { shortLived } from "../short-lived.ts";
import { openSpace } from "../space/open-space.ts";
import type { Space } from "../space/space.ts";

/** Work that the driver runs a few expansions at a time. It knows no clock, and no limit but depth. */
export interface Task<Outcome> {
  /** Memory held outside the JavaScript heap. */
  readonly bytes: number;
  /** A guess at the heap that it holds for each stored state, if that is more than its spaces hold. */
  readonly heapBytesPerState?: number;
  /** Set once the rest of the work expands nothing. A budget then counts small steps of that work. */
  readonly isPastExpanding?: boolean;
  /**
   * Makes up to `budget` expansions and returns straight after the last, or sooner with the outcome. With a budget of
   * 0 it gives the outcome only if that needs no more expansions.
   */
  advance(budget: number): Outcome | undefined;
  /** An outcome to give in place of `stopped`, at a limit. */
  salvage?(reason: StopReason): Outcome | undefined;
}

/** What the driver lends to a task. */
export interface TaskContext {
  stats: Stats;
  /** If the task replaces others that had weaker tables: their counts, and the best that they had found. */
  earlier?: { stats: Stats; salvaged: unknown };
  /** A space of the problem, which keeps to this run's limits. */
  open<State, Action>(problem: Problem<State, Action>): Space<State, Action>;
}

/** For a search on the side, which counts apart from the run and knows none of its limits. */
export function asideContext(): TaskContext {
  return { stats: emptyStats(), open: (problem) => openSpace(problem, () => {}) };
}

export type GaveUp = Omit<Stopped, "stats">;

export type SearchOutcome<State, Action> = Omit<Solved<State, Action>, "stats"> | Omit<Unsolvable, "stats"> | GaveUp;

/** Where an expanded node hangs in the search tree. A parent stands for the latest expansion of that node. */
export interface Lineage {
  node: unknown;
  /** A start has none. */
  parent: unknown;
}

export interface Stepper<State, Action> extends Task<SearchOutcome<State, Action>> {
  /** The waiting states, in the order that they would be expanded. */
  frontier(): Iterable<SearchNode<State>>;
  /** The state last expanded. */
  current(): SearchNode<State> | undefined;
  /** The lineage of `current`, which must exist. */
  lineage(): Lineage;
  /** The route to the reached state of lowest estimate. */
  closest(): Solution<State, Action>;
  readonly bound?: number;
}

/** A task whose loop is "settle what needs no expansion, then expand one state". */
export abstract class StepwiseTask<Outcome> implements Task<Outcome> {
  abstract readonly bytes: number;
  /** Goes on until an expansion is due. */
  protected abstract prepare(): Outcome | undefined;
  protected abstract expand(): Outcome | undefined;

  /** A closure, so that V8 can compile it for this very task. */
  readonly advance = shortLived((budget: number): Outcome | undefined => {
    if (budget === 0) return this.prepare();
    for (let done = 0; done < budget; done++) {
      const outcome = this.prepare() ?? this.expand();
      if (outcome !== undefined) return outcome;
    }
    return undefined;
  });
}

export function solved<State, Action>(
  path: Solution<State, Action>,
  guarantee: Guarantee,
  bound?: number,
): Omit<Solved<State, Action>, "stats"> {
  if (path.cost === Infinity) throw overflowError();
  return { status: "solved", ...path, guarantee, ...(bound !== undefined && { bound }) };
}

/** The outcome when the frontier is empty: a proof only if nothing was left out on the way. */
export function exhausted<State>(
  space: Space<State, unknown>,
  leftOut: StopReason | undefined,
): Omit<Unsolvable, "stats"> | GaveUp {
  if (leftOut !== undefined) return { status: "stopped", reason: leftOut };
  return { status: "unsolvable", ...(space.hasRuledOut && { restsOnHeuristic: true }) };
}
