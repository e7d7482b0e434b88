import { NodeHeap, type Waiting } from "./node-heap.ts";

/** With more priorities than this at once, lines would be too short to earn their keep. */
const MOST_LINES = 4096;

/** The items of one priority. They leave from one list and join another, so neither is ever shifted. */
class Line<Item> {
  leaving: (Item | undefined)[] = [];
  next = 0;
  joining: Item[] = [];
}

/** Items by lowest priority, then oldest. Only the distinct priorities are sorted, and most searches have few. */
export class NodeBuckets<Item> {
  size = 0;
  private readonly lines = new Map<number, Line<Item>>();
  private readonly order = new NodeHeap<Line<Item>>();

  /** Fractions are left to a heap, which knows when two differ only by rounding. */
  takes(priority: number): boolean {
    return (priority | 0) === priority && this.lines.size < MOST_LINES;
  }

  get firstPriority(): number {
    return this.order.firstPriority;
  }

  push(item: Item, priority: number): void {
    let line = this.lines.get(priority);
    if (line === undefined) {
      line = new Line();
      this.lines.set(priority, line);
      this.order.push(line, priority, 0);
    }
    line.joining.push(item);
    this.size++;
  }

  /** It must not be empty. */
  pop(): Item {
    const line = this.order.first;
    if (line.next === line.leaving.length) {
      line.leaving = line.joining;
      line.joining = [];
      line.next = 0;
    }
    const item = line.leaving[line.next] as Item;
    line.leaving[line.next++] = undefined;
    if (line.next === line.leaving.length && line.joining.length === 0) {
      this.lines.delete(this.order.firstPriority);
      this.order.pop();
    }
    this.size--;
    return item;
  }

  /** In order, and lazily. */
  *entries(): Iterable<Waiting<Item>> {
    for (const { item: line, priority } of this.order.entries()) {
      for (let at = line.next; at < line.leaving.length; at++) yield { item: line.leaving[at] as Item, priority };
      for (const item of line.joining) yield { item, priority };
    }
  }
}
