import { BucketQueue } from "./bucket-queue.ts";
import { HeapQueue, type QueueEntry, type TieBreak } from "./heap-queue.ts";
import { No } from "./state-table.ts";

/**
 * State ids by lowest priority, then highest cost so far, then newest. It uses buckets while priorities and costs are
 * whole numbers, close together, and a heap from the first that isn't. Both give the same order, so the change can't be seen.
 */
export class Frontier {
  private buckets: BucketQueue | undefined;
  private readonly heap: HeapQueue;

  /** Only the heap can break ties in another way. */
  constructor(tieBreak?: TieBreak) {
    this.buckets = tieBreak === undefined ? new BucketQueue() : undefined;
    this.heap = new HeapQueue(tieBreak);
  }

  get bytes(): number {
    return (this.buckets ?? this.heap).bytes;
  }

  get holdsWholeNumbers(): boolean {
    return this.buckets !== undefined;
  }

  push(id: number, priority: number, cost: number): void {
    if (this.buckets !== undefined) {
      if (this.buckets.takes(id, priority, cost)) {
        this.buckets.push(id, priority | 0, cost | 0);
        return;
      }
      this.moveToHeap(this.buckets);
    }
    this.heap.push(id, priority, cost);
  }

  /** The first id, or `No.State`. */
  peek(): number {
    return this.buckets === undefined ? this.heap.peek() : this.buckets.peek();
  }

  /** Lists some of the first ids, as far as that is quick, and returns how many. */
  forecast(ids: Int32Array, most: number): number {
    if (this.buckets !== undefined) return this.buckets.forecast(ids, most);
    ids[0] = this.heap.peek();
    return ids[0] === No.State ? 0 : 1;
  }

  /** The priority of the id that `peek` has just returned. */
  get firstPriority(): number {
    return this.buckets === undefined ? this.heap.firstPriority : this.buckets.firstPriority;
  }

  /** Removes the id that `peek` has just returned. */
  pop(): void {
    if (this.buckets === undefined) this.heap.pop();
    else this.buckets.pop();
  }

  /** In order, and lazily. */
  entries(): Iterable<QueueEntry> {
    return (this.buckets ?? this.heap).entries();
  }

  unorderedEntries(): Iterable<QueueEntry> {
    return this.buckets?.entries() ?? this.heap.unorderedEntries();
  }

  private moveToHeap(buckets: BucketQueue): void {
    let age = 0;
    for (const { id, priority, cost } of buckets.entries()) this.heap.push(id, priority, cost, --age);
    this.buckets = undefined;
  }
}
