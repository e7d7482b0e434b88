import { allocate, enlarged, LimitReached } from "./allocate.ts";

const enum Chunk {
  Shift = 18,
  Mask = (1 << 18) - 1,
  /** A position is a signed word. */
  Most = 1 << 13,
}

/**
 * Runs of words of any length, each in one piece. A position is a chunk's number and an
 * offset within it. Like `Records`, it grows a chunk at a time; a run that is longer than a chunk has one to itself.
 */
export class Arena {
  bytes = 0;
  private readonly chunks: Int32Array[] = [new Int32Array(0)];
  /** The offset of the first free word in the last chunk. */
  private end = 0;

  chunkOf(position: number): Int32Array {
    return this.chunks[position >> Chunk.Shift];
  }

  offsetOf(position: number): number {
    return position & Chunk.Mask;
  }

  get(position: number): number {
    return this.chunks[position >> Chunk.Shift][position & Chunk.Mask];
  }

  set(position: number, word: number): void {
    this.chunks[position >> Chunk.Shift][position & Chunk.Mask] = word;
  }

  /** The position of a new run. */
  reserve(length: number): number {
    if (this.end + length > this.chunks[this.chunks.length - 1].length || this.end >= Chunk.Mask) this.grow(length);
    const position = ((this.chunks.length - 1) << Chunk.Shift) | this.end;
    this.end += length;
    return position;
  }

  /** Takes back a run and all that came after it. */
  release(position: number): void {
    while (this.chunks.length - 1 > position >> Chunk.Shift) this.bytes -= this.chunks.pop()?.byteLength ?? 0;
    this.end = position & Chunk.Mask;
  }

  private grow(room: number): void {
    const { chunks } = this;
    // The first chunk starts small, so that a small search costs little to set up.
    if (chunks.length === 1 && this.end + room <= Chunk.Mask >> 2) {
      chunks[0] = enlarged(chunks[0], 4 * (this.end + room));
      this.bytes = chunks[0].byteLength;
      return;
    }
    if (chunks.length === Chunk.Most) throw new LimitReached("memory");
    const chunk = allocate(Int32Array, Math.max(room, Chunk.Mask + 1));
    chunks.push(chunk);
    this.bytes += chunk.byteLength;
    this.end = 0;
  }
}
