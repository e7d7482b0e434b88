import { allocate, enlarged } from "../storage/allocate.ts";
import { Entry } from "./depth-first-loop.ts";

/** The explicit stack of a depth-first search. It holds integers, which are much faster, until it is given a fraction. */
export class PathStack {
  entries: Int32Array | Float64Array = new Int32Array(256 * Entry.Size);
  /** The position of the last entry. The one at 0 stands for the initial state, and has no move. */
  top = 0;

  get bytes(): number {
    // Three times what it holds, as growing keeps the old entries beside the new.
    return 3 * this.entries.byteLength;
  }

  setRootEstimate(estimate: number): void {
    if ((estimate | 0) !== estimate) this.allowFractions();
    this.entries[Entry.Estimate] = estimate;
  }

  grow(length: number): void {
    this.entries = enlarged(this.entries, length);
  }

  allowFractions(): void {
    if (this.entries instanceof Float64Array) return;
    const wide = allocate(Float64Array, this.entries.length);
    wide.set(this.entries);
    this.entries = wide;
  }

  /** Every entry from the bottom up, each with the depth of the state that its move leaves. */
  *moves(): Iterable<{ move: number; depth: number; cost: number; isOnPath: boolean }> {
    for (let at = Entry.Size as number, depth = 0; at <= this.top; at += Entry.Size) {
      const move = this.entries[at + Entry.Move];
      yield { move: move < 0 ? ~move : move, depth, cost: this.entries[at + Entry.Cost], isOnPath: move < 0 };
      if (move < 0) depth++;
    }
  }
}
