import { addCosts } from "../costs.ts";
import type { PlainProblem, Successor } from "../problem.ts";
import type { Solution } from "../result.ts";
import { shortLived } from "../short-lived.ts";
import { NumberColumn, ValueColumn } from "../storage/columns.ts";
import { Field, No, StateTable } from "../storage/state-table.ts";
import { retrace } from "./retrace.ts";
import { type Rules, Space, type Staging, type Step } from "./space.ts";
import { keyOf, listSuccessors } from "./successors.ts";
import { equalValues, hashValue } from "./value-equality.ts";

/** A guess at the heap that a small state, its key and its action take. */
const HEAP_BYTES_PER_STATE = 200;

/** A place in a plain problem. A move is an index into the successors that were last listed at its depth. */
export class PlainCursor<State, Action> {
  depth = 0;
  readonly listed: Successor<State, Action>[][] = [];
  /** The move made at each depth. Storing a number, unlike a new object, gives the garbage collector no work. */
  readonly made: number[] = [];

  constructor(private root: State) {}

  get state(): State {
    const { depth } = this;
    return depth === 0 ? this.root : this.listed[depth - 1][this.made[depth - 1]].state;
  }

  place(state: State): void {
    this.root = state;
    this.depth = 0;
  }
}

const sharedIndexLists: number[][] = [];

function indexesBelow(length: number): number[] {
  if (sharedIndexLists[length] !== undefined) return sharedIndexLists[length];
  const indexes = [...Array(length).keys()];
  if (length < 256) sharedIndexLists[length] = indexes;
  return indexes;
}

class PlainRules<State, Action> implements Rules<PlainCursor<State, Action>> {
  constructor(
    private readonly problem: PlainProblem<State, Action>,
    private readonly checkLimits: () => void,
  ) {}

  moves(cursor: PlainCursor<State, Action>): ArrayLike<number> {
    return indexesBelow(this.list(cursor).length);
  }

  list(cursor: PlainCursor<State, Action>): Successor<State, Action>[] {
    const list = listSuccessors(this.problem, cursor.state, this.checkLimits);
    cursor.listed[cursor.depth] = list;
    return list;
  }

  cost(cursor: PlainCursor<State, Action>, move: number): number {
    const { cost } = cursor.listed[cursor.depth][move];
    return cost === undefined ? 1 : cost;
  }

  apply(cursor: PlainCursor<State, Action>, move: number): void {
    cursor.made[cursor.depth++] = move;
  }

  undo(cursor: PlainCursor<State, Action>): void {
    cursor.depth--;
  }

  isGoal(cursor: PlainCursor<State, Action>): boolean {
    return this.problem.isGoal(cursor.state);
  }

  heuristic(cursor: PlainCursor<State, Action>): number {
    return this.problem.heuristic === undefined ? 0 : this.problem.heuristic(cursor.state);
  }
}

export class PlainSpace<State, Action> extends Space<State, Action, PlainCursor<State, Action>> {
  declare readonly rules: PlainRules<State, Action>;
  /** The keys along the cursor's path, as far as they were noted. */
  private readonly path: unknown[] = [];

  constructor(
    override readonly problem: PlainProblem<State, Action>,
    checkLimits: () => void,
  ) {
    const cursor = new PlainCursor<State, Action>(problem.initial);
    super(problem, new PlainRules(problem, checkLimits), cursor, HEAP_BYTES_PER_STATE + 24, HEAP_BYTES_PER_STATE);
  }

  createTable(): StateTable<State, Action> {
    return new ValueTable(this.problem, this.cursor);
  }

  readonly stageSuccessors = shortLived((staging: Staging, first: number, costSoFar: number): number => {
    const { table, moves, costs } = staging;
    const listed = this.rules.list(this.cursor);
    let place = first;
    for (let move = 0; move < listed.length; move++) {
      const { state, cost: given } = listed[move];
      const cost = given === undefined ? costSoFar + 1 : addCosts(costSoFar, this.checkedCost(given, move));
      if (cost === Infinity) continue;
      moves[place] = move;
      costs[place] = cost;
      table.stage(place++, state);
    }
    staging.stats.generated += place - first;
    return place;
  });

  /** The successor is at hand, so the cursor need not move. */
  override estimateOfSuccessor(move: number, before: number): number {
    if (move === No.Move || this.problem.heuristic === undefined) return super.estimateOfSuccessor(move, before);
    const estimate = this.problem.heuristic(this.cursor.listed[this.cursor.depth][move].state);
    return Number.isFinite(estimate) ? estimate : this.unusualEstimateAfter(estimate, move);
  }

  place(state: State): void {
    this.cursor.place(state);
  }

  borrow(): State {
    return this.cursor.state;
  }

  snapshot(): State {
    return this.cursor.state;
  }

  stepFrom(_state: State, depth: number, move: number): Step<State, Action> {
    const { action, state, cost = 1 } = this.cursor.listed[depth][move];
    return { action, state, cost };
  }

  action(move: number): Action {
    return this.cursor.listed[this.cursor.depth][move].action;
  }

  notePath(depth: number): void {
    this.path[depth] = keyOf(this.problem, this.cursor.state);
    // Hashing is what refuses a state that can't be compared.
    if (depth === 0) hashValue(this.path[0]);
  }

  isOnPathAt(depth: number): boolean {
    return equalValues(keyOf(this.problem, this.cursor.state), this.path[depth]);
  }
}

/** Keeps the states themselves. A record's one word of identity is the hash, and the keys settle equality. */
class ValueTable<State, Action> extends StateTable<State, Action> {
  override readonly linksByCursor = true;
  private readonly states = new ValueColumn<State>();
  private readonly keys: ValueColumn<unknown>;
  private readonly actions = new ValueColumn<Action | undefined>();
  private readonly moveCosts = new NumberColumn(1);
  private readonly staged: unknown[] = [];
  /** Whether some state's children were generated from another state with the same key. */
  private hasReplacedParent = false;

  constructor(
    private readonly problem: PlainProblem<State, Action>,
    private readonly cursor: PlainCursor<State, Action>,
  ) {
    super(1);
    this.keys = problem.key === undefined ? this.states : new ValueColumn();
  }

  override get bytes(): number {
    return super.bytes + this.moveCosts.bytes;
  }

  protected identify(place: number, state: State = this.cursor.state): number {
    const key = keyOf(this.problem, state);
    this.staged[place] = key;
    return hashValue(key);
  }

  protected matches(id: number, place: number, hash: number): boolean {
    return this.hashOf(id) === hash && equalValues(this.keys.get(id), this.staged[place], hash < 0);
  }

  protected keep(id: number, place: number, hash: number): void {
    this.records.set(id, Field.Identity, hash);
    this.keys.set(id, this.staged[place]);
  }

  protected hashOf(id: number): number {
    return this.records.get(id, Field.Identity);
  }

  /** States with one key may differ, so the state is replaced along with the move that gave it. */
  override link(id: number, parent: number, move: number, cost: number): void {
    if (this.problem.key !== undefined && this.isClosed(id)) this.hasReplacedParent = true;
    super.link(id, parent, No.Move, cost);
    const successor = move === No.Move ? undefined : this.cursor.listed[0][move];
    this.states.set(id, successor === undefined ? this.cursor.state : successor.state);
    this.actions.set(id, successor?.action);
    this.moveCosts.set(id, successor?.cost ?? 1);
  }

  override pathTo(id: number): Solution<State, Action> {
    const path = super.pathTo(id);
    return this.hasReplacedParent ? retrace(this.problem, path) : path;
  }

  load(id: number): void {
    this.cursor.place(this.states.get(id));
  }

  state(id: number): State {
    return this.states.get(id);
  }

  protected arrival(id: number): { action: Action; cost: number } {
    return { action: this.actions.get(id) as Action, cost: this.moveCosts.get(id) };
  }
}
