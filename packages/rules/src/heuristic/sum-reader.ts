import type { Sum } from "./family.ts";

/** Reads the largest of some sums of tables, once each pattern's index has been put in `indexes`. */
export class SumReader {
  /** Each distinct pattern, in the order of `indexes`. */
  readonly patterns: (readonly number[])[] = [];
  readonly indexes: Int32Array;
  readonly distances: Uint8Array | Uint16Array;
  readonly unknown: number;
  /** For each table of each sum: where it begins in `distances`, and its pattern. */
  readonly reads: Int32Array;
  readonly ends: Int32Array;

  /** The tables must be of one width, and lie in one buffer. */
  constructor(sums: readonly Sum[]) {
    const { buffer, BYTES_PER_ELEMENT: width } = sums.flat()[0]?.distances ?? new Uint8Array(0);
    this.distances = width === 1 ? new Uint8Array(buffer) : new Uint16Array(buffer, 0, buffer.byteLength >>> 1);
    this.unknown = 256 ** width - 2;
    const numbers = new Map<string, number>();
    const reads: number[] = [];
    this.ends = Int32Array.from(sums, (sum) => {
      for (const { pattern, distances } of sum) {
        const name = pattern.join();
        if (!numbers.has(name)) numbers.set(name, this.patterns.push(pattern) - 1);
        reads.push(distances.byteOffset / width, numbers.get(name) as number);
      }
      return reads.length;
    });
    this.reads = new Int32Array(reads);
    this.indexes = new Int32Array(this.patterns.length);
  }

  read(): number {
    const { distances, unknown, reads, ends, indexes } = this;
    let largest = 0;
    let at = 0;
    for (let sum = 0; sum < ends.length; sum++) {
      let total = 0;
      for (const end = ends[sum]; at < end; at += 2) {
        const distance = distances[reads[at] + indexes[reads[at + 1]]];
        if (distance < unknown) total += distance;
        else if (distance > unknown) return Infinity;
        else {
          total = 0;
          at = end - 2;
        }
      }
      if (total > largest) largest = total;
    }
    return largest;
  }
}

/** The work of reading one entry of each table. A large one misses the processor's cache. */
export function workToFetch(sums: readonly Sum[]): number {
  let work = 0;
  for (const sum of sums) for (const { distances } of sum) work += distances.byteLength > 2 ** 18 ? 2 : 0.2;
  return work;
}
