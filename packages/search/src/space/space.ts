import { describeBriefly } from "../describe.ts";
import { ProblemError } from "../errors.ts";
import { type InPlaceProblem, type Problem, type Successor, startsOf } from "../problem.ts";
import type { Stats } from "../result.ts";
import { No, type StateTable } from "../storage/state-table.ts";

/** How a cursor moves. An in-place problem is its own rules, and a plain one is adapted to them. */
export type Rules<Cursor> = Pick<
  InPlaceProblem<Cursor, unknown>,
  "moves" | "apply" | "undo" | "isGoal" | "cost" | "heuristic" | "heuristicAfter" | "inverse"
>;

export type Step<State, Action> = Required<Successor<State, Action>>;

/** Where a state's successors are put to be looked up: at places 0, 1, 2... on a table's stage. */
export interface Staging {
  readonly table: StateTable<unknown, unknown>;
  /** For each place: the move, and the cost so far after it. */
  readonly moves: number[];
  readonly costs: number[];
  readonly stats: Stats;
}

/**
 * What every algorithm sees of a problem, in either form: one cursor that moves from state to state, with the costs
 * and estimates checked on the way. A space and its tables are the only boundary between the user's states and the
 * stored ones: a state goes in by `place`, and above that there are only ids and numbered moves.
 */
export abstract class Space<State, Action, Cursor = unknown> {
  readonly starts: readonly State[];
  /** The start at which a depth-first search's path begins. */
  root: State;
  readonly hasHeuristic: boolean;
  /** Whether a successor's estimate comes from its parent's, by `heuristicAfter`. */
  readonly isIncremental: boolean;
  /** Whether the heuristic has called any state a dead end. */
  hasRuledOut = false;

  constructor(
    readonly problem: Problem<State, Action>,
    readonly rules: Rules<Cursor>,
    readonly cursor: Cursor,
    /** A rough size for each stored state, and the part of it that is on the JavaScript heap. */
    readonly bytesPerState: number,
    readonly heapBytesPerState: number,
  ) {
    this.starts = startsOf(problem);
    this.root = problem.initial;
    this.hasHeuristic = problem.heuristic !== undefined;
    this.isIncremental = rules.heuristicAfter !== undefined;
  }

  abstract createTable(): StateTable<State, Action>;
  /**
   * Counts the cursor's successors, stages them from the place `first` on, and returns the place after them. The move
   * `back` is counted as a duplicate without being made.
   */
  abstract readonly stageSuccessors: (staging: Staging, first: number, costSoFar: number, back: number) => number;
  /** Puts the cursor on a state, with no moves to undo. */
  abstract place(state: State): void;
  /** The cursor's state, to be read at once and not kept. */
  abstract borrow(): State;
  /** The cursor's state, as a value that the search will not change. */
  abstract snapshot(): State;
  /** Where a listed move leads from `state`, which is the state at `depth` on the cursor's path. */
  abstract stepFrom(state: State, depth: number, move: number): Step<State, Action>;
  /** The action of a listed move from the cursor's state. */
  abstract action(move: number): Action;
  /** Notes the cursor's state as the one at `depth` on its path. */
  abstract notePath(depth: number): void;
  /** Whether the cursor's state equals the one that was noted at `depth`. */
  abstract isOnPathAt(depth: number): boolean;

  /** The cost of a listed move that is about to be made. */
  cost(move: number): number {
    return this.rules.cost === undefined ? 1 : this.checkedCost(this.rules.cost(this.cursor, move), move);
  }

  protected checkedCost(cost: unknown, move: number): number {
    if (typeof cost === "number" && cost >= 0) return cost;
    throw this.badCost(cost, move);
  }

  /** The heuristic's value for the cursor's state, which `move` has just led to. */
  estimate(move: number): number {
    if (this.rules.heuristic === undefined) return 0;
    const estimate = this.rules.heuristic(this.cursor);
    return Number.isFinite(estimate) ? estimate : this.unusualEstimate(estimate, move);
  }

  /** The heuristic's value after a move that is not yet made. Only if the space `isIncremental`. */
  estimateAfter(move: number, before: number): number {
    const estimate = this.rules.heuristicAfter?.(this.cursor, move, before);
    return Number.isFinite(estimate) ? (estimate as number) : this.unusualEstimateAfter(estimate, move);
  }

  /** The heuristic's value after a listed move, by the quickest means. With no move, it is the cursor's own. */
  estimateOfSuccessor(move: number, before: number): number {
    if (move === No.Move) return this.estimate(move);
    if (this.isIncremental) return this.estimateAfter(move, before);
    this.rules.apply(this.cursor, move);
    const estimate = this.estimate(move);
    this.rules.undo(this.cursor, move);
    return estimate;
  }

  /** For showing a state: it leaves the cursor alone. */
  estimateOf(state: State): number {
    const estimate = this.problem.heuristic?.(state) ?? 0;
    return estimate === Infinity && this.problem.isGoal(state) ? 0 : estimate;
  }

  /** A goal is no dead end, whatever the heuristic says. */
  private unusualEstimate(estimate: unknown, move: number): number {
    if (estimate === -Infinity) return estimate;
    if (estimate !== Infinity) throw this.badEstimate(estimate, move);
    if (this.rules.isGoal(this.cursor)) return 0;
    this.hasRuledOut = true;
    return Infinity;
  }

  protected unusualEstimateAfter(estimate: unknown, move: number): number {
    this.rules.apply(this.cursor, move);
    const settled = this.unusualEstimate(estimate, move);
    this.rules.undo(this.cursor, move);
    return settled;
  }

  private badCost(cost: unknown, move: number): ProblemError {
    const fault = `The ${this.nameMove(move)} has the cost ${describeBriefly(cost)}`;
    return new ProblemError(`${fault}. A cost must be a number, 0 or more.`, { member: "cost" });
  }

  private badEstimate(estimate: unknown, move: number): ProblemError {
    let state = `state ${describeBriefly(this.snapshot())}`;
    if (move !== No.Move) {
      this.rules.undo(this.cursor, move);
      state += `, after the ${this.nameMove(move)}`;
    }
    return new ProblemError(
      `The heuristic gives ${describeBriefly(estimate)} for the ${state}. It must give a number, or Infinity for a dead end.`,
      { member: "heuristic" },
    );
  }

  private nameMove(move: number): string {
    return `move ${describeBriefly(this.action(move))} from the state ${describeBriefly(this.snapshot())}`;
  }
}
