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
  /** Told of every move out of an expanded state, once `reach` has seen it. */
  onMove: ((parent: number, child: number, move: number, cost: number) => void) | undefined = undefined;
  protected readonly stats: Stats;
  private lastExpanded: number = No.State;
  /** The move and the cost for each place on the table's stage. */
  private readonly moves: number[] = [];
  private readonly costs: number[] = [];

  constructor(problem: Problem<State, Action>, context: TaskContext) {
    this.space = openSpace(problem, context.checkLimits);
    this.table = this.space.createTable();
    this.stats = context.stats;
  }

  /** Deals with the state that `move` leads to from the cursor's, or with the cursor's own if there is no move. */
  protected abstract reach(id: number, isNew: boolean, parent: number, move: number, cost: number): void;
  abstract view(id: number): SearchNode<State>;

  /** Adds a state to search from. */
  start(state: State): void {
    this.space.place(state);
    this.stats.generated++;
    this.table.stage(0);
    this.arrive(0, No.State, No.Move, 0);
  }

  current(): SearchNode<State> | undefined {
    return this.lastExpanded === No.State ? undefined : this.view(this.lastExpanded);
  }

  // The hot methods are closures, because V8 then compiles them for this very search, with its parts as constants.

  /** The cursor must be on the state. `soon` is one that is likely to follow. Returns the number of successors. */
  protected readonly expandState = (id: number, soon: number): number => {
    const { table, stats, moves, costs, onMove } = this;
    const { generated } = stats;
    const count = this.stageSuccessors(id);
    table.prefetch(count, soon);
    for (let place = 0; place < count; place++) {
      const child = this.arrive(place, id, moves[place], costs[place]);
      if (onMove !== undefined) onMove(id, child, moves[place], costs[place]);
    }
    return stats.generated - generated;
  };

  private readonly stageSuccessors = (id: number): number => {
    const { space, table, stats, moves, costs } = this;
    const { rules, cursor } = space;
    const costSoFar = table.cost(id);
    // The move straight back can only give a duplicate, so it is counted as one without being made.
    const arrivedBy = rules.inverse === undefined || this.onMove !== undefined ? No.Move : table.move(id);
    const back = arrivedBy === No.Move ? No.Move : (rules.inverse?.(arrivedBy) as number);
    const listed = rules.moves(cursor);
    this.lastExpanded = id;
    stats.expanded++;
    let count = 0;
    for (let i = 0; i < listed.length; i++) {
      const move = listed[i];
      const cost = costSoFar + space.cost(move);
      if (cost === Infinity) continue;
      stats.generated++;
      if (move === back) {
        stats.duplicates++;
        continue;
      }
      moves[count] = move;
      costs[count] = cost;
      rules.apply(cursor, move);
      table.stage(count++);
      rules.undo(cursor, move);
    }
    return count;
  };

  private readonly arrive = (place: number, parent: number, move: number, cost: number): number => {
    const known = this.table.size;
    const id = this.table.internStaged(place);
    if (id === known) this.stats.stored++;
    this.reach(id, id === known, parent, move, cost);
    return id;
  };
}
