import { shortLived } from "../short-lived.ts";
import type { Space } from "../space/space.ts";
import { No } from "../storage/state-table.ts";
import type { OpenList } from "./open-list.ts";
import type { Reached } from "./reached.ts";

const enum Batch {
  MostStates = 16,
  /** More look-ups than this gain nothing by waiting together. */
  EnoughPlaces = 48,
  /** A smaller table fits the cache. */
  SmallestTable = 1 << 15,
}

/**
 * Expands several states at once in a search by cost alone, so that all their cache misses overlap. The search takes just
 * the steps that it would one by one: an open state joins the batch only if it is cheaper than every successor that
 * waits to be relaxed, and then none of those could have come before it or changed it.
 */
export class BlindBatch<State, Action> {
  private readonly parents = new Int32Array(Batch.MostStates);
  /** For each parent, the place after its last successor. */
  private readonly ends = new Int32Array(Batch.MostStates);

  constructor(
    private readonly space: Space<State, Action>,
    private readonly reached: Reached<State, Action>,
    private readonly open: OpenList,
    private readonly relax: (place: number, parent: number, parentEstimate: number) => void,
  ) {}

  /** A heap may break ties by how it was built. */
  get isWorthwhile(): boolean {
    return this.reached.table.size >= Batch.SmallestTable && this.open.holdsWholeNumbers;
  }

  /** Expands the first open state, which is no goal, and up to `most` in all. It returns how many. */
  readonly expand = shortLived((first: number, most: number): number => {
    const { space, reached, open, parents, ends } = this;
    let expanded = 0;
    let count = 0;
    let lowest = Infinity;
    for (let id = first; ; ) {
      open.takeFirst(id);
      const end = reached.generate(id, count);
      for (; count < end; count++) if (reached.costs[count] < lowest) lowest = reached.costs[count];
      parents[expanded] = id;
      ends[expanded++] = end;
      if (expanded >= most || expanded === Batch.MostStates || count >= Batch.EnoughPlaces) break;
      id = open.first();
      if (id === No.State || open.firstPriority >= lowest || space.rules.isGoal(space.cursor)) break;
    }
    open.prefetch(Batch.MostStates);
    reached.table.prefetch(count);
    this.relaxAll(expanded);
    return expanded;
  });

  private readonly relaxAll = shortLived((expanded: number): void => {
    const { open, parents, ends } = this;
    for (let i = 0, place = 0; i < expanded; i++) {
      // The frontier's peak is then as it would have been.
      open.size--;
      for (const end = ends[i]; place < end; place++) this.relax(place, parents[i], 0);
    }
  });
}
