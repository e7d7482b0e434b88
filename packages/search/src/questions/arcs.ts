import { NumberColumn } from "../storage/columns.ts";
import { Records } from "../storage/records.ts";

export const enum Arc {
  None = -1,
}

const enum Word {
  From,
  Earlier,
  Count,
}

/**
 * The moves that a search has made, numbered from 0 and listed by the state that they enter. With them a question can
 * walk backwards, though the problem has no `predecessors`.
 */
export class Arcs {
  private readonly records = new Records(Word.Count);
  private readonly costs = new NumberColumn(1);
  private readonly newest = new NumberColumn(Arc.None);

  get bytes(): number {
    return this.records.bytes + this.costs.bytes + this.newest.bytes;
  }

  add(from: number, to: number, cost: number): void {
    const arc = this.records.add();
    this.records.set(arc, Word.From, from);
    this.records.set(arc, Word.Earlier, this.lastInto(to));
    this.costs.set(arc, cost);
    this.newest.set(to, arc);
  }

  /** The newest arc into a state, or `Arc.None`. */
  lastInto(state: number): number {
    return this.newest.get(state) | 0;
  }

  /** The next older arc into the same state, or `Arc.None`. */
  before(arc: number): number {
    return this.records.get(arc, Word.Earlier);
  }

  from(arc: number): number {
    return this.records.get(arc, Word.From);
  }

  cost(arc: number): number {
    return this.costs.get(arc);
  }
}
