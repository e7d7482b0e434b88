import type { Brief, Sum, Table } from "../family.ts";
import type { Steps } from "../work.ts";
import { Cost, type Distances, distancesIn, saturatedCosts, subtract, tableOf } from "./distances.ts";
import { indexIn, type Projection } from "./projection.ts";

/** One order of saturated cost partitioning: each table takes only the costs that it needs, and leaves the rest. */
export class Partition {
  readonly remaining: Int32Array;
  /** For each sample, whether a table has proved it a dead end. */
  private readonly isDead: Uint8Array;
  private readonly taken = new Map<Projection, Uint16Array>();

  constructor(
    costs: Int32Array,
    private readonly brief: Brief,
  ) {
    this.remaining = costs.slice();
    this.isDead = new Uint8Array(brief.samples.length);
    brief.work.spend(costs.length / 8);
  }

  /** The distances must be under the costs that remain. A projection that comes again adds to its table. */
  *take(solved: Distances): Steps<void> {
    const { projection, distances } = solved;
    if (!this.isUseful(solved)) return;
    subtract(this.remaining, projection, yield* saturatedCosts(solved, this.brief.work));
    const earlier = this.taken.get(projection);
    if (!earlier) this.taken.set(projection, distances);
    for (let state = 0; earlier && state < earlier.length; state++)
      earlier[state] =
        Math.max(earlier[state], distances[state]) === Cost.Never
          ? Cost.Never
          : Math.min(earlier[state] + distances[state], Cost.Most);
  }

  /**
   * With `perimeter`, no table at first tells of any distance beyond that state's, which leaves more for the tables
   * that follow. A second pass then shares out the rest (Seipp and Helmert, 2019).
   */
  *takeAll(projections: readonly Projection[], perimeter?: Int32Array): Steps<void> {
    for (const projection of projections) {
      const solved = yield* distancesIn(projection, this.remaining, this.brief.work);
      const { distances } = solved;
      const most = perimeter && distances[projection.stateAt[indexIn(projection, perimeter)]];
      for (let state = 0; most !== undefined && state < distances.length; state++)
        if (distances[state] > most && distances[state] !== Cost.Never) distances[state] = most;
      yield* this.take(solved);
    }
    if (perimeter) yield* this.takeAll(projections);
  }

  *sum(): Steps<Sum> {
    const tables: Table[] = [];
    for (const [projection, distances] of this.taken)
      tables.push(yield* tableOf({ projection, distances, ways: undefined }, this.brief));
    return tables;
  }

  /**
   * A table that adds nothing to any sample would only slow the search. It must be left out before it is charged: the
   * costs that it hands back are right only for the states that it knows.
   */
  private isUseful({ projection, distances }: Distances): boolean {
    const { samples, work } = this.brief;
    let isUseful = false;
    for (let sample = 0; sample < samples.length; sample++) {
      const state = this.isDead[sample] ? -1 : projection.stateAt[indexIn(projection, samples[sample])];
      if (state < 0 || distances[state] === 0) continue;
      isUseful = true;
      if (distances[state] === Cost.Never) this.isDead[sample] = 1;
    }
    work.spend((samples.length * projection.pattern.length) / 8);
    return isUseful;
  }
}
