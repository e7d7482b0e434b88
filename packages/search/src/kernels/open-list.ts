import type { Stats } from "../result.ts";
import { shortLived } from "../short-lived.ts";
import { ValueColumn } from "../storage/columns.ts";
import { Frontier } from "../storage/frontier.ts";
import type { QueueEntry, TieBreak } from "../storage/heap-queue.ts";
import { No, type StateTable } from "../storage/state-table.ts";
import { alphabetically, type TieOptions, textOf } from "../ties.ts";

function tieBreakFor<State>(table: StateTable<State, unknown>, options: TieOptions<State>): TieBreak | undefined {
  if (options.ties === undefined) return undefined;
  if (options.ties !== "alphabetical") return (_id, _other, isNewer) => isNewer === (options.ties === "newest");
  const text = textOf(options);
  const texts = new ValueColumn<string>();
  let known = 0;
  return (id, other, isNewer) => {
    for (; known <= Math.max(id, other); known++) texts.set(known, text(table.state(known)));
    const order = alphabetically(texts.get(id), texts.get(other));
    return order === 0 ? !isNewer : order < 0;
  };
}

/**
 * The states that wait to be expanded, by priority. One that gets cheaper is queued again, and its old entry is skipped
 * when it comes up, because by then the state is closed.
 */
export class OpenList {
  size = 0;
  private readonly queue: Frontier;
  private readonly soon = new Int32Array(16);

  constructor(
    private readonly table: StateTable<unknown, unknown>,
    private readonly stats: Stats,
    ties: TieOptions<unknown>,
  ) {
    this.queue = new Frontier(tieBreakFor(table, ties));
  }

  get bytes(): number {
    return this.queue.bytes;
  }

  get holdsWholeNumbers(): boolean {
    return this.queue.holdsWholeNumbers;
  }

  /** The priority of the state that `first` returned. */
  get firstPriority(): number {
    return this.queue.firstPriority;
  }

  /** `joins` says that the state was not open until now. */
  readonly add = shortLived((id: number, priority: number, cost: number, joins: boolean): void => {
    this.queue.push(id, priority, cost);
    if (joins && ++this.size > this.stats.maxFrontier) this.stats.maxFrontier = this.size;
  });

  /** The state of lowest priority, with the cursor on it, or `No.State`. */
  readonly first = shortLived((): number => {
    const { queue, table } = this;
    for (let id = queue.peek(); id !== No.State; id = queue.peek()) {
      if (!table.isClosed(id)) {
        table.load(id);
        return id;
      }
      queue.pop();
    }
    return No.State;
  });

  /** Closes the state that `first` returned. */
  closeFirst(id: number): void {
    this.takeFirst(id);
    this.size--;
  }

  /** As `closeFirst`, but the caller lowers `size`. */
  takeFirst(id: number): void {
    this.queue.pop();
    this.table.close(id);
  }

  /** Fetches the records of a few states that are likely to be first soon. */
  prefetch(most: number): void {
    const { soon } = this;
    for (let left = this.queue.forecast(soon, most); left > 0; ) this.table.touch(soon[--left]);
  }

  /** In order, and lazily. */
  *ids(): Iterable<number> {
    const shown = new Set<number>();
    for (const { id } of this.queue.entries()) {
      if (!shown.has(id) && !this.table.isClosed(id)) yield id;
      shown.add(id);
    }
  }

  /** The least that `measure` gives for the entry of any open state. */
  lowest(measure: (entry: QueueEntry) => number): number {
    let lowest = Infinity;
    for (const entry of this.queue.unorderedEntries()) {
      const value = measure(entry);
      if (value < lowest && !this.table.isClosed(entry.id)) lowest = value;
    }
    return lowest;
  }
}
