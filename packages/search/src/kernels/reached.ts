import { sameCost } from "../costs.ts";
import type { Lineage } from "../driver/task.ts";
import type { Solution, Stats } from "../result.ts";
import { shortLived } from "../short-lived.ts";
import type { Space, Staging } from "../space/space.ts";
import { No, type StateTable } from "../storage/state-table.ts";

/**
 * The states that a graph search has reached. Successors are first generated, each at a place counted from 0, and then
 * interned one by one, so that their look-ups miss the cache together.
 */
export class Reached<State, Action> implements Staging {
  readonly table: StateTable<State, Action>;
  readonly moves: number[] = [];
  readonly costs: number[] = [];
  lastExpanded: number = No.State;
  private readonly skipsInverse: boolean;
  /** Of the first `seen` states, those of lowest estimate. */
  private readonly nearest = { seen: 0, estimate: Infinity, ids: [] as number[] };

  /**
   * With `maySkipInverse`, the move straight back is counted as a duplicate without being made. In a tree search, a
   * state gets a new id each time that it is reached.
   */
  constructor(
    private readonly space: Space<State, Action>,
    readonly stats: Stats,
    maySkipInverse: boolean,
    private readonly isTree = false,
  ) {
    this.table = space.createTable();
    this.skipsInverse = maySkipInverse && !isTree && space.rules.inverse !== undefined;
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
   * Generates the successors of the cursor's state, at the places from `first` on, and returns the place after them.
   * It is a closure, so that V8 can compile it for this very search.
   */
  readonly generate = shortLived((id: number, first: number): number => {
    const { space, table } = this;
    const arrivedBy = this.skipsInverse ? table.move(id) : No.Move;
    const back = arrivedBy === No.Move ? No.Move : (space.rules.inverse?.(arrivedBy) as number);
    this.lastExpanded = id;
    this.stats.expanded++;
    return space.stageSuccessors(this, first, table.cost(id), back);
  });

  /** The id of the state at a place. If it is new, that is the table's size before the call. */
  intern(place: number): number {
    const known = this.table.size;
    const id = this.isTree ? this.table.appendStaged(place) : this.table.internStaged(place);
    if (id === known) this.stats.stored++;
    return id;
  }

  lineage(): Lineage {
    const parent = this.table.parent(this.lastExpanded);
    return { node: this.lastExpanded, parent: parent === No.State ? undefined : parent };
  }

  /** The cheapest route to a state of lowest estimate. Each state is looked at once, and only if this is asked. */
  closest(): Solution<State, Action> {
    const { space, table, nearest } = this;
    if (!space.hasHeuristic) return table.pathTo(0);
    for (; nearest.seen < table.size; nearest.seen++) {
      const estimate = space.estimateOf(table.state(nearest.seen));
      if (sameCost(estimate, nearest.estimate)) nearest.ids.push(nearest.seen);
      else if (estimate < nearest.estimate) Object.assign(nearest, { estimate, ids: [nearest.seen] });
    }
    const [first = 0] = nearest.ids;
    return table.pathTo(nearest.ids.reduce((best, id) => (table.cost(id) < table.cost(best) ? id : best), first));
  }
}
