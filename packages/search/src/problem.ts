/** One move out of a state. Its cost defaults to 1; an infinite cost means that the move can't be made. */
export interface Successor<State, Action> {
  readonly action: Action;
  readonly state: State;
  readonly cost?: number;
}

/**
 * How a depth-first search notices that it has met a state before.
 * - `table` remembers the cheapest route to each state, within a memory bound.
 * - `path` checks the states on the current path.
 * - `parent` only refuses to go straight back.
 * - `none` checks nothing, which suits a tree.
 */
export type Duplicates = "table" | "path" | "parent" | "none";

/** An estimate of the cost from a state to the nearest goal. */
export interface Heuristic<State> {
  /** `Infinity` marks a dead end. */
  heuristic(state: State): number;
  /**
   * In-place form only: what `heuristic` would give after `move`, worked out without making the move from `estimate`,
   * the value before it.
   */
  heuristicAfter?(state: State, move: number, estimate: number): number;
}

interface BaseProblem<State, Action> {
  initial: State;
  /** A solution may begin at `initial` or at any of these. */
  otherStarts?: readonly NoInfer<State>[];
  isGoal(state: State): boolean;
  /** An estimate of the cost to the nearest goal. `Infinity` marks a dead end. */
  heuristic?(state: State): number;
  /** For searching backwards: each state that leads to this one, with the forward move's action and cost. */
  predecessors?(state: State): Iterable<Successor<NoInfer<State>, NoInfer<Action>>>;
  /** For searching backwards: every goal state. */
  goals?: readonly NoInfer<State>[];
  /** This problem's default for the `duplicates` option. `none` says that no two routes lead to one state. */
  duplicates?: Duplicates;
}

/** The textbook's form: states are values, and `successors` makes new ones. */
export interface PlainProblem<State, Action> extends BaseProblem<State, Action> {
  successors(state: State): Iterable<Successor<NoInfer<State>, Action>>;
  /** States with equal keys are one state. Without it, states are compared by value. */
  key?(state: State): unknown;
  /** Says that every move can be undone by a move of the same cost, so a backward search needs no `predecessors`. */
  reversible?: boolean;
  /**
   * Says that states are only data, so the engine may keep them as bytes and hand back equal copies. A large search is
   * then several times as fast, in a fraction of the memory.
   */
  compact?: boolean;
}

/**
 * The fast form: the engine copies `initial` once, then changes that copy. Nothing is allocated for each state.
 * Moves are integers from 0 to 2^31 - 1; those below 1,000 take the least memory.
 */
export interface InPlaceProblem<State, Action = number> extends BaseProblem<State, Action> {
  /** How many 32-bit words `pack` fills. */
  words: number;
  /** A copy that shares nothing mutable with the state. */
  copy(state: State): State;
  /** The moves that can be made. The list may be shared, or refilled by the next call. */
  moves(state: State): ArrayLike<number>;
  apply(state: State, move: number): void;
  /** Takes back the last move applied. */
  undo(state: State, move: number): void;
  /** Sets every one of the words. States are equal when their words are. */
  pack(state: State, words: Int32Array): void;
  /** Overwrites the state with the one that was packed. */
  unpack(state: State, words: Int32Array): void;
  /** The cost of a move that is about to be made. The default is 1. */
  cost?(state: State, move: number): number;
  /** What to report for a move that is about to be made. The default is the move's number. */
  action?(state: State, move: number): Action;
  /**
   * The move that leads straight back, at the same cost. Give it only if every move has one. Searches then skip that
   * move, and need no `predecessors` to run backwards.
   */
  inverse?(move: number): number;
  /** What `heuristic` would give after `move`, worked out without making it from `estimate`, the value before it. */
  heuristicAfter?(state: State, move: number, estimate: number): number;
}

export type Problem<State, Action> = PlainProblem<State, Action> | InPlaceProblem<State, Action>;

type GoalOptional<Whole extends { isGoal: unknown }> = Omit<Whole, "isGoal"> & Partial<Pick<Whole, "isGoal">>;

/** A problem that may lack `isGoal`, for a question about the whole space. */
export type StateSpace<State, Action> =
  GoalOptional<PlainProblem<State, Action>> | GoalOptional<InPlaceProblem<State, Action>>;

export function isInPlace<State, Action>(problem: Problem<State, Action>): problem is InPlaceProblem<State, Action> {
  return !("successors" in problem);
}

/** The states at which a solution may begin. A state may be there twice. */
export function startsOf<State>(problem: Problem<State, unknown>): readonly State[] {
  return [problem.initial, ...(problem.otherStarts ?? [])];
}
