import { Arena } from "./arena.ts";
import type { QueueEntry } from "./heap-queue.ts";
import { No } from "./state-table.ts";

const enum Buckets {
  /** The most that the priorities in the queue, or the costs in a row, may differ by. It is all ones in binary. */
  Spread = 1023,
  KeptBehind = 32,
  /** A row is worth making for every 2^6 states. A small search with large costs is better off with a heap. */
  StatesPerRowShift = 6,
}

/** A bucket is a stack made of blocks. A block's first word is the position of the top of the block beneath it. */
const enum Block {
  Mask = 31,
  None = -1,
}

/** The cost of a row's first bucket. */
function lowestCostAt(priority: number): number {
  return priority > Buckets.Spread ? priority - Buckets.Spread : 0;
}

/** The buckets of one priority, in order of cost. */
class Row {
  size = 0;
  /** No bucket above this one holds anything. */
  highest = 0;
  /** For each bucket, the position of its top id. 0 is an empty bucket. */
  readonly tops: number[] = [];
}

/** A priority queue of ids in constant time, at four bytes an entry. */
export class BucketQueue {
  /** No row below this priority holds anything. */
  firstPriority = 0;
  private readonly rows: Row[] = [];
  private readonly blocks = new Arena();
  private freeBlock: number = Block.None;

  get bytes(): number {
    return this.blocks.bytes;
  }

  /** Whether an entry has a bucket. */
  takes(id: number, priority: number, cost: number): boolean {
    if ((priority & Buckets.Spread) === priority) return (cost & Buckets.Spread) === cost;
    if ((priority | 0) !== priority || priority < 0 || (cost | 0) !== cost) return false;
    const highest = Buckets.Spread + Math.min(this.firstPriority, id >> Buckets.StatesPerRowShift);
    return priority <= Math.max(highest, this.rows.length - 1) && cost <= priority && cost >= lowestCostAt(priority);
  }

  push(id: number, priority: number, cost: number): void {
    const bucket = cost - lowestCostAt(priority);
    if (priority >= this.rows.length || bucket >= this.rows[priority].tops.length) this.makeBucket(priority, bucket);
    const row = this.rows[priority];
    const top = row.tops[bucket];
    const next = top === 0 || (top & Block.Mask) === Block.Mask ? this.startBlock(top) : top + 1;
    this.blocks.set(next, id);
    row.tops[bucket] = next;
    row.size++;
    if (bucket > row.highest) row.highest = bucket;
    if (priority < this.firstPriority) this.firstPriority = priority;
  }

  peek(): number {
    const top = this.firstPosition();
    return top === 0 ? No.State : this.blocks.get(top);
  }

  /** Lists the ids at the top of the first bucket, and returns how many. */
  forecast(ids: Int32Array, most: number): number {
    let count = 0;
    for (let at = this.firstPosition(); at !== 0 && count < most; at = this.beneath(at))
      ids[count++] = this.blocks.get(at);
    return count;
  }

  pop(): void {
    const row = this.rows[this.firstPriority];
    const top = row.tops[row.highest];
    row.tops[row.highest] = this.beneath(top);
    row.size--;
    if ((top & Block.Mask) !== 1) return;
    this.blocks.set(top - 1, this.freeBlock);
    this.freeBlock = top - 1;
  }

  *entries(): Iterable<QueueEntry> {
    for (const [priority, { tops }] of this.rows.entries())
      for (let bucket = tops.length - 1; bucket >= 0; bucket--) {
        const cost = lowestCostAt(priority) + bucket;
        for (let at = tops[bucket]; at !== 0; at = this.beneath(at)) yield { id: this.blocks.get(at), priority, cost };
      }
  }

  private firstPosition(): number {
    const { rows } = this;
    while (this.firstPriority < rows.length && rows[this.firstPriority].size === 0) this.leaveFirstRow();
    if (this.firstPriority === rows.length) return 0;
    const row = rows[this.firstPriority];
    while (row.tops[row.highest] === 0) row.highest--;
    return row.tops[row.highest];
  }

  /** A row that is far behind gives its memory back. A nearer one may well be filled again. */
  private leaveFirstRow(): void {
    const behind = this.firstPriority++ - Buckets.KeptBehind;
    if (behind >= 0 && this.rows[behind].tops.length > 0) this.rows[behind] = new Row();
  }

  private beneath(position: number): number {
    return (position & Block.Mask) === 1 ? this.blocks.get(position - 1) : position - 1;
  }

  private makeBucket(priority: number, bucket: number): void {
    while (this.rows.length <= priority) this.rows.push(new Row());
    const { tops } = this.rows[priority];
    while (tops.length <= bucket) tops.push(0);
  }

  private startBlock(beneath: number): number {
    let block = this.freeBlock;
    if (block === Block.None) block = this.blocks.reserve(Block.Mask + 1);
    else this.freeBlock = this.blocks.get(block);
    this.blocks.set(block, beneath);
    return block + 1;
  }
}
