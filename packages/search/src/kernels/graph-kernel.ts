import type { TaskContext } from "../driver/task.ts";
import type { Problem } from "../problem.ts";
import type { SearchNode, Stats } from "../result.ts";
import { openSpace } from "../space/open-space.ts";
import type { Space } from "../space/space.ts";
import { No, type StateTable } from "../storage/state-table.ts";

/** What the queue and best-first kernels share: a table of reached states, and the expansion of one of them. */
export abstract class GraphKernel<State, Action> {
  readonly space: Space<State, Action>;
  readonly table: StateTable<State, Action>;
  /** Told of every move out of an expanded state, once `reach` has seen it, with the cursor on the child. */
  onMove: ((parent: number, child: number, move: number, cost: number) => void) | undefined = undefined;
  protected readonly stats: Stats;
  private lastExpanded: number = No.State;
  private readonly moves: number[] = [];

  constructor(problem: Problem<State, Action>, context: TaskContext) {
    this.space = openSpace(problem, context.checkLimits);
    this.table = this.space.createTable();
    this.stats = context.stats;
  }

  /** Deals with a state that the cursor has just come to, at `cost` in all. */
  protected abstract reach(id: number, isNew: boolean, parent: number, move: number, cost: number): void;
  /** Called before each move is made. */
  protected abstract anticipate(move: number): void;
  abstract view(id: number): SearchNode<State>;

  /** Adds a state to search from. */
  start(state: State): void {
    this.space.place(state);
    this.stats.generated++;
    this.arrive(No.State, No.Move, 0);
  }

  current(): SearchNode<State> | undefined {
    return this.lastExpanded === No.State ? undefined : this.view(this.lastExpanded);
  }

  /** The cursor must be on the state. Returns its number of successors. */
  protected expandState(id: number): number {
    const { space, table, stats, moves, onMove } = this;
    const { rules, cursor } = space;
    const costSoFar = table.cost(id);
    // The move straight back can only give a duplicate, so it is counted as one without being made.
    const arrivedBy = rules.inverse === undefined || onMove !== undefined ? No.Move : table.move(id);
    const back = arrivedBy === No.Move ? No.Move : rules.inverse?.(arrivedBy);
    // The problem may reuse its list while the moves are made.
    const listed = rules.moves(cursor);
    const count = listed.length;
    for (let i = 0; i < count; i++) moves[i] = listed[i];
    this.lastExpanded = id;
    stats.expanded++;
    let successors = 0;
    for (let i = 0; i < count; i++) {
      const move = moves[i];
      const cost = costSoFar + space.cost(move);
      if (cost === Infinity) continue;
      successors++;
      if (move === back) {
        stats.duplicates++;
        continue;
      }
      this.anticipate(move);
      rules.apply(cursor, move);
      const child = this.arrive(id, move, cost);
      if (onMove !== undefined) onMove(id, child, move, cost);
      rules.undo(cursor, move);
    }
    stats.generated += successors;
    return successors;
  }

  private arrive(parent: number, move: number, cost: number): number {
    const known = this.table.size;
    const id = this.table.intern();
    if (id === known) this.stats.stored++;
    this.reach(id, id === known, parent, move, cost);
    return id;
  }
}
