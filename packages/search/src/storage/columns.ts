import { allocate } from "./allocate.ts";

const enum Chunk {
  Shift = 12,
  Mask = 4095,
  Size = 4096,
}

/** A number for each id. It takes no memory where every value is the usual one. */
export class NumberColumn {
  bytes = 0;
  private readonly chunks: (Float64Array | undefined)[] = [];

  constructor(private readonly usual: number) {}

  get(id: number): number {
    const chunk = this.chunks[id >> Chunk.Shift];
    return chunk === undefined ? this.usual : chunk[id & Chunk.Mask];
  }

  set(id: number, value: number): void {
    while (this.chunks.length <= id >> Chunk.Shift) this.chunks.push(undefined);
    let chunk = this.chunks[id >> Chunk.Shift];
    if (chunk === undefined) {
      if (value === this.usual) return;
      chunk = allocate(Float64Array, Chunk.Size).fill(this.usual);
      this.chunks[id >> Chunk.Shift] = chunk;
      this.bytes += chunk.byteLength;
    }
    chunk[id & Chunk.Mask] = value;
  }
}

/** A value for each id, set in order. One long array would overrun the heap each time it was copied to grow. */
export class ValueColumn<Value> {
  private readonly chunks: Value[][] = [[]];

  get(id: number): Value {
    return this.chunks[id >> Chunk.Shift][id & Chunk.Mask];
  }

  set(id: number, value: Value): void {
    if (id >> Chunk.Shift === this.chunks.length) this.chunks.push(new Array(Chunk.Size));
    this.chunks[id >> Chunk.Shift][id & Chunk.Mask] = value;
  }
}
