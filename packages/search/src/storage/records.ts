import { allocate, enlarged } from "./allocate.ts";

const WORDS_PER_CHUNK = 1 << 18;

/**
 * Numbered records of a few 32-bit words each, side by side so that a record shares a cache line. It grows a chunk at
 * a time, because doubling by copying would need three times the memory at the worst moment.
 */
export class Records {
  size = 0;
  bytes: number;
  private capacity = 1;
  private readonly chunks: Int32Array[];
  private readonly strides: number[];
  private readonly shift: number;
  private readonly mask: number;

  /** `nextStride` is asked for the words in each record of a new chunk. */
  constructor(
    stride: number,
    private readonly nextStride = (): number => stride,
  ) {
    this.shift = Math.max(0, Math.floor(Math.log2(WORDS_PER_CHUNK / stride))) | 0;
    this.mask = (1 << this.shift) - 1;
    this.chunks = [new Int32Array(stride)];
    this.strides = [stride];
    this.bytes = 4 * stride;
  }

  strideOf(id: number): number {
    return this.strides[id >> this.shift];
  }

  chunkOf(id: number): Int32Array {
    return this.chunks[id >> this.shift];
  }

  offsetOf(id: number): number {
    return Math.imul(id & this.mask, this.strideOf(id));
  }

  get(id: number, field: number): number {
    return this.chunkOf(id)[this.offsetOf(id) + field];
  }

  set(id: number, field: number, value: number): void {
    this.chunkOf(id)[this.offsetOf(id) + field] = value;
  }

  add(): number {
    if (this.size === this.capacity) this.grow();
    return this.size++;
  }

  private grow(): void {
    const perChunk = this.mask + 1;
    // The first chunk starts small, so that a small search costs little to set up.
    if (this.capacity < perChunk) {
      this.capacity = Math.min(perChunk, this.capacity * 8);
      this.chunks[0] = enlarged(this.chunks[0], this.capacity * this.strides[0]);
      this.bytes = this.chunks[0].byteLength;
    } else {
      const stride = this.nextStride();
      this.chunks.push(allocate(Int32Array, perChunk * stride));
      this.strides.push(stride);
      this.bytes += 4 * perChunk * stride;
      this.capacity += perChunk;
    }
  }
}
