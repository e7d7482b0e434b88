import type { Brief, Sum, Table } from "../family.ts";
import type { Steps } from "../work.ts";
import { Cost, type Distances, distancesIn, saturatedCosts, subtract, tableOf } from "./distances.ts";
import { indexIn, type Projection } from "./projection.ts";

/** One order of saturated cost partitioning: each table takes only the costs that it needs, and leaves the rest. */
export class Partition {
  readonly remaining: Int32Array;
  private readonly taken = new Map<Projection, Uint16Array>();

  constructor(
    costs: Int32Array,
    private readonly brief: Brief,
  ) {
    this.remaining = costs.slice();
    brief.work.spend(costs.length / 8);
  }

  /** The distances must be under the costs that remain. A projection that comes again adds to its table. */
  *take(solved: Distances): Steps<void> {
    const { projection, distances } = solved;
    let farthest = 0;
    for (let state = 0; state < distances.length && farthest === 0; state++) farthest = distances[state];
    if (farthest === 0) return;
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
}
