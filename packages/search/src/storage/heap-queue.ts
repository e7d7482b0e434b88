import { enlarged } from "./allocate.ts";
import { NONE } from "./state-table.ts";

export interface QueueEntry {
  id: number;
  priority: number;
  cost: number;
}

// An entry is four numbers side by side.
const PRIORITY = 0;
const COST = 1;
const AGE = 2;
const ID = 3;
const STRIDE = 4;

/** A binary heap of ids, by lowest priority, then highest cost, then newest. */
export class HeapQueue {
  private heap = new Float64Array(2 * STRIDE);
  /** The position after the last entry. */
  private end = 0;
  private pushes = 0;

  get bytes(): number {
    return this.heap.byteLength;
  }

  get firstPriority(): number {
    return this.heap[PRIORITY];
  }

  peek(): number {
    return this.end === 0 ? NONE : this.heap[ID] | 0;
  }

  push(id: number, priority: number, cost: number, age: number = this.pushes++): void {
    if (this.end + 2 * STRIDE > this.heap.length) this.heap = enlarged(this.heap, 0);
    const { heap } = this;
    let hole = this.end;
    this.end += STRIDE;
    // The entry waits just past the end while its place is found.
    const waiting = this.end;
    heap[waiting + PRIORITY] = priority;
    heap[waiting + COST] = cost;
    heap[waiting + AGE] = age;
    heap[waiting + ID] = id;
    while (hole > 0) {
      const parent = ((hole - STRIDE) >>> 3) * STRIDE;
      if (!precedes(heap, waiting, parent)) break;
      copyEntry(heap, parent, hole);
      hole = parent;
    }
    copyEntry(heap, waiting, hole);
  }

  pop(): void {
    this.end -= STRIDE;
    const { heap, end: last } = this;
    let hole = 0;
    for (let child = STRIDE; child < last; child = 2 * hole + STRIDE) {
      if (child + STRIDE < last && precedes(heap, child + STRIDE, child)) child += STRIDE;
      if (!precedes(heap, child, last)) break;
      copyEntry(heap, child, hole);
      hole = child;
    }
    copyEntry(heap, last, hole);
  }

  /** In order. A second heap of positions walks this one from the top, so the first few entries cost little. */
  *entries(): Iterable<QueueEntry> {
    const { heap } = this;
    const walk = new HeapQueue();
    const visit = (at: number): void => {
      if (at < this.end) walk.push(at, heap[at + PRIORITY], heap[at + COST], heap[at + AGE]);
    };
    visit(0);
    for (let at = walk.peek(); at !== NONE; at = walk.peek()) {
      walk.pop();
      yield { id: heap[at + ID], priority: heap[at + PRIORITY], cost: heap[at + COST] };
      visit(2 * at + STRIDE);
      visit(2 * at + 2 * STRIDE);
    }
  }
}

function precedes(heap: Float64Array, a: number, b: number): boolean {
  if (heap[a + PRIORITY] !== heap[b + PRIORITY]) return heap[a + PRIORITY] < heap[b + PRIORITY];
  if (heap[a + COST] !== heap[b + COST]) return heap[a + COST] > heap[b + COST];
  return heap[a + AGE] > heap[b + AGE];
}

function copyEntry(heap: Float64Array, from: number, to: number): void {
  heap[to + PRIORITY] = heap[from + PRIORITY];
  heap[to + COST] = heap[from + COST];
  heap[to + AGE] = heap[from + AGE];
  heap[to + ID] = heap[from + ID];
}
