/** The facts whose cost has fallen, cheapest first: a binary heap that holds each fact at most once. */
export class FactQueue {
  /** The lowest cost found for each fact. */
  readonly costs: Float64Array;
  size = 0;
  private readonly heap: Int32Array;
  /** Where each fact is in the heap, or -1. */
  private readonly places: Int32Array;

  constructor(facts: number) {
    this.costs = new Float64Array(facts);
    this.heap = new Int32Array(facts);
    this.places = new Int32Array(facts);
  }

  reset(): void {
    this.costs.fill(Infinity);
    this.places.fill(-1);
    this.size = 0;
  }

  /** Returns whether this is the fact's lowest cost yet. */
  offer(fact: number, cost: number): boolean {
    const { costs, heap, places } = this;
    if (cost >= costs[fact]) return false;
    costs[fact] = cost;
    let at = places[fact] < 0 ? this.size++ : places[fact];
    for (let above = (at - 1) >> 1; at > 0 && costs[heap[above]] > cost; above = (at - 1) >> 1) {
      heap[at] = heap[above];
      places[heap[at]] = at;
      at = above;
    }
    heap[at] = fact;
    places[fact] = at;
    return true;
  }

  pop(): number {
    const { costs, heap, places } = this;
    const first = heap[0];
    const size = --this.size;
    const last = heap[size];
    let at = 0;
    for (let below = 1; below < size; below = 2 * at + 1) {
      if (below + 1 < size && costs[heap[below + 1]] < costs[heap[below]]) below++;
      if (costs[heap[below]] >= costs[last]) break;
      heap[at] = heap[below];
      places[heap[at]] = at;
      at = below;
    }
    heap[at] = last;
    places[last] = at;
    places[first] = -1;
    return first;
  }
}
