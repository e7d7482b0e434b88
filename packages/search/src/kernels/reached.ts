import { addCosts } from "../costs.ts";
import type { Stats } from "../result.ts";
import type { Space } from "../space/space.ts";
import { No, type StateTable } from "../storage/state-table.ts";

/**
 * The states that a graph search has reached. Successors are first generated, each at a place counted from 0, and then
 * interned one by one, so that their look-ups miss the cache together.
 */
export class Reached<State, Action> {
  readonly table: StateTable<State, Action>;
  /** For each place: the move, and the cost so far after it. */
  readonly moves: number[] = [];
  readonly costs: number[] = [];
  lastExpanded: number = No.State;
  private readonly skipsInverse: boolean;

  /** With `maySkipInverse`, the move straight back is counted as a duplicate without being made. */
  constructor(
    private readonly space: Space<State, Action>,
    private readonly stats: Stats,
    maySkipInverse: boolean,
  ) {
    this.table = space.createTable();
    this.skipsInverse = maySkipInverse && space.rules.inverse !== undefined;
  }

  /** Puts a state to search from at place 0, and the cursor on it. */
  generateStart(state: State): void {
    this.space.place(state);
    this.stats.generated++;
    this.moves[0] = No.Move;
    this.costs[0] = 0;
    this.table.stage(0);
  }

  /**
   * Generates the successors of the cursor's state, and returns how many places they fill. `soon` is a state that is
   * likely to be expanded next. It is a closure, so that V8 can compile it for this very search.
   */
  readonly generate = (id: number, soon: number): number => {
    const { space, table, stats, moves, costs } = this;
    const { rules, cursor } = space;
    const costSoFar = table.cost(id);
    const arrivedBy = this.skipsInverse ? table.move(id) : No.Move;
    const back = arrivedBy === No.Move ? No.Move : (rules.inverse?.(arrivedBy) as number);
    const listed = rules.moves(cursor);
    this.lastExpanded = id;
    stats.expanded++;
    let count = 0;
    for (let i = 0; i < listed.length; i++) {
      const move = listed[i];
      const cost = rules.cost === undefined ? costSoFar + 1 : addCosts(costSoFar, space.cost(move));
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
    table.prefetch(count, soon);
    return count;
  };

  /** The id of the state at a place. If it is new, that is the table's size before the call. */
  intern(place: number): number {
    const known = this.table.size;
    const id = this.table.internStaged(place);
    if (id === known) this.stats.stored++;
    return id;
  }
}
