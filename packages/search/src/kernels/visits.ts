import { cheaper } from "../costs.ts";
import type { Stats } from "../result.ts";
import type { StateTable } from "../storage/state-table.ts";

/**
 * The states that a depth-first search has been to. The first `capacity` are remembered for good, with the best
 * distance at which each was met. The rest are held only while they are on the path, so a capacity of 0 is the
 * textbook's cycle check, and a full table still ends on a finite space.
 */
export class Visits {
  /** The depths of the states that are held only while they are on the path. */
  private readonly passing: number[] = [];

  constructor(
    readonly table: StateTable<unknown, unknown>,
    private readonly capacity: number,
    private readonly stats: Stats,
  ) {}

  /**
   * Whether the cursor's state is worth searching at this distance. A best distance from an earlier pass still rules
   * out a longer route, because this pass has a wider bound and will take the shorter one too.
   */
  enter(depth: number, distance: number): boolean {
    const { table, stats } = this;
    const known = table.size;
    const id = table.intern();
    if (id === known) {
      if (id >= this.capacity) this.passing.push(depth);
      if (id >= stats.stored) stats.stored = id + 1;
    } else {
      const best = table.cost(id);
      const seenInThisPass = table.lastPass(id) === stats.iterations;
      if (seenInThisPass ? !cheaper(distance, best) : cheaper(best, distance)) {
        stats.duplicates++;
        return false;
      }
      if (seenInThisPass) stats.reopened++;
    }
    table.markVisit(id, stats.iterations, distance);
    return true;
  }

  /** The search has left the state that it entered at this depth. */
  leave(depth: number): void {
    const { passing } = this;
    if (passing.length === 0 || passing[passing.length - 1] !== depth) return;
    passing.pop();
    this.table.removeNewest();
  }
}
