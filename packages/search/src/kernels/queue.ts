import type { SearchNode } from "../result.ts";
import { No } from "../storage/state-table.ts";
import { GraphKernel } from "./graph-kernel.ts";

/**
 * First in, first out. The table numbers states in the order that they are reached, so the queue is just the ids from
 * `head` on, and a depth is a range of them.
 */
export class QueueKernel<State, Action> extends GraphKernel<State, Action> {
  /** The depth of the state that `next` returned. */
  depth = -1;
  /** Told of each new state, with the cursor on it. */
  onNewState: ((id: number, move: number) => void) | undefined = undefined;
  /** Told of each depth's ids before any is expanded. It may `drop` some. */
  onNewDepth: ((first: number, end: number) => void) | undefined = undefined;
  private head = 0;
  private depthEnd = 0;
  private waiting = 0;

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

  /** Expands the state that `next` returned, and gives its number of successors. */
  expand(): number {
    const id = this.head++;
    this.waiting--;
    return this.expandState(id, id);
  }

  drop(id: number): void {
    this.table.close(id);
    this.waiting--;
  }

  *frontier(): Iterable<SearchNode<State>> {
    for (let id = this.head; id < this.table.size; id++) if (!this.table.isClosed(id)) yield this.view(id);
  }

  view(id: number): SearchNode<State> {
    const depth = id < this.depthEnd ? this.depth : this.depth + 1;
    return { state: this.table.state(id), g: this.table.cost(id), h: 0, f: depth };
  }

  protected reach(id: number, isNew: boolean, parent: number, move: number, cost: number): void {
    if (!isNew) {
      this.stats.duplicates++;
      return;
    }
    this.table.link(id, parent, move, cost);
    this.waiting++;
    if (this.waiting > this.stats.maxFrontier) this.stats.maxFrontier = this.waiting;
    const { rules, cursor } = this.space;
    if (move !== No.Move) rules.apply(cursor, move);
    this.onNewState?.(id, move);
    if (move !== No.Move) rules.undo(cursor, move);
  }
}
