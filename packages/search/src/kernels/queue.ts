import type { SearchNode, Stats } from "../result.ts";
import { shortLived } from "../short-lived.ts";
import type { Space } from "../space/space.ts";
import { No, type StateTable } from "../storage/state-table.ts";
import { Reached } from "./reached.ts";

/**
 * First in, first out. The table numbers states in the order that they are reached, so the queue is just the ids from
 * `head` on, and a depth is a range of them.
 */
export class QueueKernel<State, Action> {
  readonly table: StateTable<State, Action>;
  readonly reached: Reached<State, Action>;
  /** The depth of the state that `next` returned. */
  depth = -1;
  /** Told of each new state, with the cursor on it. */
  onNewState: ((id: number, move: number) => void) | undefined = undefined;
  /** Told of each depth's ids before any is expanded. It may `drop` some. */
  onNewDepth: ((first: number, end: number) => void) | undefined = undefined;
  private head = 0;
  private depthEnd = 0;
  private waiting = 0;

  constructor(
    readonly space: Space<State, Action>,
    private readonly stats: Stats,
    isTree = false,
  ) {
    this.reached = new Reached(space, stats, true, isTree);
    this.table = this.reached.table;
  }

  /** Queues the states to search from. */
  start(): void {
    for (const start of this.space.starts) {
      this.reached.generateStart(start);
      this.enqueue(0, No.State);
    }
  }

  /** The next state to expand, with the cursor on it, or `No.State`. */
  next(): number {
    const { table } = this;
    for (; this.head < table.size; this.head++) {
      if (this.head === this.depthEnd) {
        this.depth++;
        this.depthEnd = table.size;
        this.onNewDepth?.(this.head, this.depthEnd);
      }
      if (table.isClosed(this.head)) continue;
      table.load(this.head);
      return this.head;
    }
    return No.State;
  }

  /** Expands the state that `next` returned. It is a closure, so that V8 can compile it for this very search. */
  readonly expand = shortLived((): void => {
    const id = this.head++;
    this.waiting--;
    const count = this.reached.generate(id, 0);
    this.table.prefetch(count);
    for (let place = 0; place < count; place++) this.enqueue(place, id);
  });

  drop(id: number): void {
    this.table.close(id);
    this.waiting--;
  }

  *frontier(): Iterable<SearchNode<State>> {
    for (let id = this.head; id < this.table.size; id++) if (!this.table.isClosed(id)) yield this.view(id);
  }

  current(): SearchNode<State> | undefined {
    return this.reached.lastExpanded === No.State ? undefined : this.view(this.reached.lastExpanded);
  }

  private readonly enqueue = shortLived((place: number, parent: number): void => {
    const { reached, table, stats } = this;
    const known = table.size;
    const id = reached.intern(place);
    if (id < known) {
      stats.duplicates++;
      return;
    }
    const move = reached.moves[place];
    table.link(id, parent, move, reached.costs[place]);
    if (++this.waiting > stats.maxFrontier) stats.maxFrontier = this.waiting;
    const { rules, cursor } = this.space;
    if (move !== No.Move) rules.apply(cursor, move);
    this.onNewState?.(id, move);
    if (move !== No.Move) rules.undo(cursor, move);
  });

  private view(id: number): SearchNode<State> {
    const depth = id < this.depthEnd ? this.depth : this.depth + 1;
    return { state: this.table.state(id), g: this.table.cost(id), h: 0, f: depth };
  }
}
