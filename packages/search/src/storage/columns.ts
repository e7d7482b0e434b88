import { allocate } from "./allocate.ts";

const SHIFT = 12;
const MASK = (1 << SHIFT) - 1;

/** A number for each id. It takes no memory where every value is the usual one. */
export class NumberColumn {
  bytes = 0;
  private readonly chunks: (Float64Array | undefined)[] = [];

  constructor(private readonly usual: number) {}

  get(id: number): number {
    const chunk = this.chunks[id >> SHIFT];
    return chunk === undefined ? this.usual : chunk[id & MASK];
  }

  set(id: number, value: number): void {
    while (this.chunks.length <= id >> SHIFT) this.chunks.push(undefined);
    let chunk = this.chunks[id >> SHIFT];
    if (chunk === undefined) {
      if (value === this.usual) return;
      chunk = allocate(Float64Array, MASK + 1).fill(this.usual);
      this.chunks[id >> SHIFT] = chunk;
      this.bytes += chunk.byteLength;
    }
    chunk[id & MASK] = value;
  }
}

/** A value for each id, set in order. One long array would overrun the heap each time it was copied to grow. */
export class ValueColumn<Value> {
  private readonly chunks: Value[][] = [[]];

  get(id: number): Value {
    return this.chunks[id >> SHIFT][id & MASK];
  }

  set(id: number, value: Value): void {
    if (id >> SHIFT === this.chunks.length) this.chunks.push(new Array(MASK + 1));
    this.chunks[id >> SHIFT][id & MASK] = value;
  }
}
