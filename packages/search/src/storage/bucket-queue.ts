import type { QueueEntry } from "./heap-queue.ts";
import { Records } from "./records.ts";
import { No } from "./state-table.ts";

export const enum Buckets {
  /** The largest priority or cost. It is all ones in binary. */
  Largest = 1023,
}

/** A bucket is a stack made of blocks. A block's first word is the position of the top of the block beneath it. */
const enum Block {
  Shift = 5,
  Mask = 31,
  None = -1,
}

/** The buckets of one priority. */
class Row {
  size = 0;
  /** No bucket above this cost holds anything. */
  highestCost = 0;
  /** For each cost, the position of its top id: a block and a word within it. 0 is an empty bucket. */
  readonly tops: number[] = [];
}

/** A priority queue of ids in constant time, at four bytes an entry. */
export class BucketQueue {
  /** No row below this priority holds anything. */
  firstPriority = 0;
  private readonly rows: Row[] = [];
  private readonly blocks = new Records(Block.Mask + 1);
  private freeBlock: number = Block.None;

  get bytes(): number {
    return this.blocks.bytes;
  }

  push(id: number, priority: number, cost: number): void {
    if (priority >= this.rows.length || cost >= this.rows[priority].tops.length) this.makeBucket(priority, cost);
    const row = this.rows[priority];
    const top = row.tops[cost];
    const next = top === 0 || (top & Block.Mask) === Block.Mask ? this.startBlock(top) : top + 1;
    this.blocks.set(next >> Block.Shift, next & Block.Mask, id);
    row.tops[cost] = next;
    row.size++;
    if (cost > row.highestCost) row.highestCost = cost;
    if (priority < this.firstPriority) this.firstPriority = priority;
  }

  peek(): number {
    const { rows } = this;
    while (this.firstPriority < rows.length && rows[this.firstPriority].size === 0) this.firstPriority++;
    if (this.firstPriority === rows.length) return No.State;
    const row = rows[this.firstPriority];
    while (row.tops[row.highestCost] === 0) row.highestCost--;
    const top = row.tops[row.highestCost];
    return this.blocks.get(top >> Block.Shift, top & Block.Mask);
  }

  pop(): void {
    const row = this.rows[this.firstPriority];
    const top = row.tops[row.highestCost];
    row.tops[row.highestCost] = this.beneath(top);
    row.size--;
    if ((top & Block.Mask) !== 1) return;
    this.blocks.set(top >> Block.Shift, 0, this.freeBlock);
    this.freeBlock = top >> Block.Shift;
  }

  *entries(): Iterable<QueueEntry> {
    for (const [priority, { tops }] of this.rows.entries())
      for (let cost = tops.length - 1; cost >= 0; cost--)
        for (let at = tops[cost]; at !== 0; at = this.beneath(at))
          yield { id: this.blocks.get(at >> Block.Shift, at & Block.Mask), priority, cost };
  }

  private beneath(position: number): number {
    return (position & Block.Mask) === 1 ? this.blocks.get(position >> Block.Shift, 0) : position - 1;
  }

  private makeBucket(priority: number, cost: number): void {
    while (this.rows.length <= priority) this.rows.push(new Row());
    const { tops } = this.rows[priority];
    while (tops.length <= cost) tops.push(0);
  }

  private startBlock(beneath: number): number {
    let block = this.freeBlock;
    if (block === Block.None) block = this.blocks.add();
    else this.freeBlock = this.blocks.get(block, 0);
    this.blocks.set(block, 0, beneath);
    return (block << Block.Shift) | 1;
  }
}
