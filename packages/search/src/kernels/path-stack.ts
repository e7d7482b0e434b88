import { enlarged } from "../storage/allocate.ts";

/**
 * The explicit stack of a depth-first search. The state at each depth has a frame, and its moves lie in one shared
 * list, from the previous frame's `end` to its own. The move that leads to the next frame is the one before `next`.
 */
export class PathStack {
  moves = new Int32Array(16);
  next = new Int32Array(8);
  end = new Int32Array(8);
  costs = new Float64Array(8);
  estimates = new Float64Array(8);

  get bytes(): number {
    // Three times what it holds, as growing keeps the old lists beside the new.
    return 3 * (this.moves.byteLength + 24 * this.next.length);
  }

  /** Makes room for a frame at `depth`, and for moves up to `moveCount`. */
  reserve(depth: number, moveCount: number): void {
    if (moveCount > this.moves.length) this.moves = enlarged(this.moves, moveCount);
    if (depth < this.next.length) return;
    this.next = enlarged(this.next, 0);
    this.end = enlarged(this.end, 0);
    this.costs = enlarged(this.costs, 0);
    this.estimates = enlarged(this.estimates, 0);
  }

  moveTakenAt(depth: number): number {
    return this.moves[this.next[depth] - 1];
  }
}
