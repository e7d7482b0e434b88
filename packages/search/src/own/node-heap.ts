import { sameCost } from "../costs.ts";
import { enlarged } from "../storage/allocate.ts";

export interface Waiting<Item> {
  item: Item;
  priority: number;
}

/** A key is two numbers side by side. */
const enum Key {
  Priority,
  Age,
  Size,
}

/**
 * A binary heap of any items: by lowest priority, then by `breakTie` if that is given, then by lowest age. Priorities
 * that differ only by rounding are a tie.
 */
export class NodeHeap<Item> {
  private readonly items: Item[] = [];
  private keys = new Float64Array(4 * Key.Size);

  constructor(private readonly breakTie?: (a: Item, b: Item) => number) {}

  get size(): number {
    return this.items.length;
  }

  get first(): Item {
    return this.items[0];
  }

  get firstPriority(): number {
    return this.keys[Key.Priority];
  }

  push(item: Item, priority: number, age: number): void {
    let hole = this.items.length;
    if ((hole + 1) * Key.Size > this.keys.length) this.keys = enlarged(this.keys, 0);
    this.items.push(item);
    while (hole > 0 && !this.precedes((hole - 1) >> 1, item, priority, age)) hole = this.fill(hole, (hole - 1) >> 1);
    this.put(hole, item, priority, age);
  }

  /** The heap must not be empty. */
  pop(): Item {
    const { items, keys } = this;
    const first = items[0];
    const last = items.pop() as Item;
    const size = items.length;
    if (size === 0) return first;
    const priority = keys[size * Key.Size + Key.Priority];
    const age = keys[size * Key.Size + Key.Age];
    let hole = 0;
    for (let child = 1; child < size; child = 2 * hole + 1) {
      const at = child * Key.Size;
      if (child + 1 < size && this.precedes(child + 1, items[child], keys[at + Key.Priority], keys[at + Key.Age]))
        child++;
      if (!this.precedes(child, last, priority, age)) break;
      hole = this.fill(hole, child);
    }
    this.put(hole, last, priority, age);
    return first;
  }

  /** In order. A second heap of positions walks this one from the top, so the first few entries cost little. */
  *entries(): Iterable<Waiting<Item>> {
    const { items, keys, breakTie } = this;
    const walk = new NodeHeap<number>(breakTie && ((a, b) => breakTie(items[a], items[b])));
    const visit = (at: number): void => {
      if (at < items.length) walk.push(at, keys[at * Key.Size + Key.Priority], keys[at * Key.Size + Key.Age]);
    };
    for (visit(0); walk.size > 0; ) {
      const priority = walk.firstPriority;
      const at = walk.pop();
      yield { item: items[at], priority };
      visit(2 * at + 1);
      visit(2 * at + 2);
    }
  }

  private precedes(at: number, item: Item, priority: number, age: number): boolean {
    const own = this.keys[at * Key.Size + Key.Priority];
    if (!sameCost(own, priority)) return own < priority;
    const order = this.breakTie === undefined ? 0 : this.breakTie(this.items[at], item);
    return order === 0 ? this.keys[at * Key.Size + Key.Age] < age : order < 0;
  }

  /** Moves an entry into the hole, and returns the hole that it leaves. */
  private fill(hole: number, from: number): number {
    const at = from * Key.Size;
    this.put(hole, this.items[from], this.keys[at + Key.Priority], this.keys[at + Key.Age]);
    return from;
  }

  private put(at: number, item: Item, priority: number, age: number): void {
    this.items[at] = item;
    this.keys[at * Key.Size + Key.Priority] = priority;
    this.keys[at * Key.Size + Key.Age] = age;
  }
}
