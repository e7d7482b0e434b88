import { sameCost } from "../costs.ts";
import { enlarged } from "./allocate.ts";
import { No } from "./state-table.ts";

export interface QueueEntry {
  id: number;
  priority: number;
  cost: number;
}

/** An entry is four numbers side by side. */
const enum Entry {
  Priority,
  Cost,
  Age,
  Id,
  Size,
}

/** Of two ids with equal priority, whether the first comes first. `isNewer` says that it was pushed later. */
export type TieBreak = (id: number, other: number, isNewer: boolean) => boolean;

/** A binary heap of ids, by lowest priority, then by `tieBreak`, or else by highest cost, then newest. */
export class HeapQueue {
  private heap = new Float64Array(2 * Entry.Size);
  /** The position after the last entry. */
  private end = 0;
  private pushes = 0;

  constructor(private readonly tieBreak?: TieBreak) {}

  get bytes(): number {
    return this.heap.byteLength;
  }

  get firstPriority(): number {
    return this.heap[Entry.Priority];
  }

  peek(): number {
    return this.end === 0 ? No.State : this.heap[Entry.Id] | 0;
  }

  push(id: number, priority: number, cost: number, age: number = this.pushes++): void {
    if (this.end + 2 * Entry.Size > this.heap.length) this.heap = enlarged(this.heap, 0);
    const { heap, tieBreak } = this;
    let hole = this.end;
    this.end += Entry.Size;
    // The entry waits just past the end while its place is found.
    const waiting = this.end;
    heap[waiting + Entry.Priority] = priority;
    heap[waiting + Entry.Cost] = cost;
    heap[waiting + Entry.Age] = age;
    heap[waiting + Entry.Id] = id;
    while (hole > 0) {
      const parent = ((hole - Entry.Size) >>> 3) * Entry.Size;
      if (!precedes(heap, waiting, parent, tieBreak)) break;
      copyEntry(heap, parent, hole);
      hole = parent;
    }
    copyEntry(heap, waiting, hole);
  }

  pop(): void {
    this.end -= Entry.Size;
    const { heap, tieBreak, end: last } = this;
    let hole = 0;
    for (let child = Entry.Size; child < last; child = 2 * hole + Entry.Size) {
      if (child + Entry.Size < last && precedes(heap, child + Entry.Size, child, tieBreak)) child += Entry.Size;
      if (!precedes(heap, child, last, tieBreak)) break;
      copyEntry(heap, child, hole);
      hole = child;
    }
    copyEntry(heap, last, hole);
  }

  *unorderedEntries(): Iterable<QueueEntry> {
    for (let at = 0; at < this.end; at += Entry.Size) yield entryAt(this.heap, at);
  }

  /** In order. A second heap of positions walks this one from the top, so the first few entries cost little. */
  *entries(): Iterable<QueueEntry> {
    const { heap, tieBreak } = this;
    const walk = new HeapQueue(
      tieBreak && ((at, other, isNewer) => tieBreak(heap[at + Entry.Id], heap[other + Entry.Id], isNewer)),
    );
    const visit = (at: number): void => {
      if (at < this.end) walk.push(at, heap[at + Entry.Priority], heap[at + Entry.Cost], heap[at + Entry.Age]);
    };
    visit(0);
    for (let at = walk.peek(); at !== No.State; at = walk.peek()) {
      walk.pop();
      yield entryAt(heap, at);
      visit(2 * at + Entry.Size);
      visit(2 * at + 2 * Entry.Size);
    }
  }
}

function entryAt(heap: Float64Array, at: number): QueueEntry {
  return { id: heap[at + Entry.Id], priority: heap[at + Entry.Priority], cost: heap[at + Entry.Cost] };
}

/** Priorities that differ only by rounding are a tie, or A* would sweep a plateau in the order of its errors. */
function precedes(heap: Float64Array, a: number, b: number, tieBreak: TieBreak | undefined): boolean {
  const priorityA = heap[a + Entry.Priority];
  const priorityB = heap[b + Entry.Priority];
  if (!sameCost(priorityA, priorityB)) return priorityA < priorityB;
  if (tieBreak !== undefined)
    return tieBreak(heap[a + Entry.Id], heap[b + Entry.Id], heap[a + Entry.Age] > heap[b + Entry.Age]);
  const costA = heap[a + Entry.Cost];
  const costB = heap[b + Entry.Cost];
  if (priorityA !== priorityB && sameCost(costA, costB)) return priorityA < priorityB;
  if (costA !== costB) return costA > costB;
  return heap[a + Entry.Age] > heap[b + Entry.Age];
}

function copyEntry(heap: Float64Array, from: number, to: number): void {
  heap[to + Entry.Priority] = heap[from + Entry.Priority];
  heap[to + Entry.Cost] = heap[from + Entry.Cost];
  heap[to + Entry.Age] = heap[from + Entry.Age];
  heap[to + Entry.Id] = heap[from + Entry.Id];
}
