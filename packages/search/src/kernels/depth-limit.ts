import { NumberColumn } from "../storage/columns.ts";
import { No, type StateTable } from "../storage/state-table.ts";

/** `maxDepth` for a best-first search, and what it hid. Without a limit, no depth is kept and each is 0. */
export class DepthLimit {
  hasCut = false;
  /** The least that a solution which the limit hid could cost. */
  lowestCut = Infinity;
  private readonly depths = new NumberColumn(0);
  private readonly isSet: boolean;

  constructor(readonly maxDepth = Infinity) {
    this.isSet = maxDepth < Infinity;
  }

  get bytes(): number {
    return this.depths.bytes;
  }

  /** As it was when the state was linked to its parent. */
  depthOf(id: number): number {
    return this.depths.get(id);
  }

  link(id: number, parent: number): void {
    if (this.isSet && parent !== No.State) this.depths.set(id, this.depthOf(parent) + 1);
  }

  allowsExpanding(id: number): boolean {
    return !this.isSet || this.depthOf(id) + 1 <= this.maxDepth;
  }

  /** The moves are counted afresh, as a state on the way may have been reopened by a longer route. */
  allowsPathTo(id: number, table: StateTable<unknown, unknown>): boolean {
    if (!this.isSet) return true;
    let moves = 0;
    for (let at = table.parent(id); at !== No.State; at = table.parent(at)) moves++;
    return moves <= this.maxDepth;
  }

  cut(lowestCost: number): void {
    this.hasCut = true;
    this.lowestCut = Math.min(this.lowestCut, lowestCost);
  }
}
