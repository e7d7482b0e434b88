import type { TilesState } from "./model.ts";

/** One reading of one table. Its index has a digit for each tile: the tile's cell as `view` renumbers it. */
export interface LookUp {
  distances: Uint8Array;
  tiles: number[];
  view: Uint8Array;
}

/**
 * The patterns' estimate after a move. A move changes one index in each view, and a search asks about states that are
 * much alike, so the indexes for the last state are kept and only the tiles that have moved since are accounted for.
 */
export class PatternTracker {
  /** Look-ups are numbered through the first view's, then the second's. A lone view serves as both. */
  private readonly tables: Uint8Array[];
  /** At `2 * tile + view`: the look-up that the tile belongs to. */
  private readonly lookUpOf = new Int32Array(64);
  /** At `2 * (32 * tile + cell) + view`: what the tile adds to its look-up's index when it is in the cell. */
  private readonly shares = new Int32Array(2048);

  private readonly seenQuads = new Int32Array(8);
  private readonly cellOf = new Int32Array(32);
  private readonly indexes: Int32Array;
  private readonly distances: Int32Array;
  private firstSum = 0;
  private secondSum = 0;

  constructor(views: LookUp[][], cells: number) {
    const both = [views[0], views[1] ?? views[0]];
    this.tables = both.flat().map(({ distances }) => distances);
    this.indexes = new Int32Array(this.tables.length);
    this.distances = new Int32Array(this.tables.length);
    for (const [side, lookUps] of both.entries())
      for (const [group, { tiles, view }] of lookUps.entries())
        for (const [place, tile] of tiles.entries()) {
          const lookUp = side * lookUps.length + group;
          this.lookUpOf[2 * tile + side] = lookUp;
          for (let cell = 0; cell < cells; cell++)
            this.shares[2 * (32 * tile + cell) + side] = view[cell] * cells ** (tiles.length - 1 - place);
          // Every tile is taken to begin in cell 0.
          this.indexes[lookUp] += this.shares[64 * tile + side];
        }
  }

  estimateAfter(state: TilesState, move: number): number {
    const { quads } = state;
    const { seenQuads, tables, lookUpOf, shares, indexes, distances } = this;
    let changed = 0;
    for (let quad = 0; quad < quads.length; quad++) changed |= quads[quad] ^ seenQuads[quad];
    if (changed !== 0) this.catchUp(state);
    const tile = state.tiles[move >> 2];
    const from = (tile << 6) | ((move >> 2) << 1);
    const to = (tile << 6) | (state.blank << 1);
    const first = lookUpOf[2 * tile];
    const second = lookUpOf[2 * tile + 1];
    return Math.max(
      this.firstSum - distances[first] + tables[first][indexes[first] + shares[to] - shares[from]],
      this.secondSum - distances[second] + tables[second][indexes[second] + shares[to + 1] - shares[from + 1]],
    );
  }

  private catchUp({ tiles, quads }: TilesState): void {
    const { seenQuads, cellOf, tables, lookUpOf, shares, indexes, distances } = this;
    for (let quad = 0; quad < quads.length; quad++) {
      if (quads[quad] === seenQuads[quad]) continue;
      seenQuads[quad] = quads[quad];
      for (let cell = 4 * quad, end = Math.min(cell + 4, tiles.length); cell < end; cell++) {
        const tile = tiles[cell];
        // The blank's shares are all 0, so it needs no case of its own.
        const from = (tile << 6) | (cellOf[tile] << 1);
        const to = (tile << 6) | (cell << 1);
        if (from === to) continue;
        cellOf[tile] = cell;
        indexes[lookUpOf[2 * tile]] += shares[to] - shares[from];
        indexes[lookUpOf[2 * tile + 1]] += shares[to + 1] - shares[from + 1];
      }
    }
    const groups = tables.length >> 1;
    let firstSum = 0;
    let secondSum = 0;
    for (let first = 0, second = groups; first < groups; first++, second++) {
      distances[first] = tables[first][indexes[first]];
      distances[second] = tables[second][indexes[second]];
      firstSum += distances[first];
      secondSum += distances[second];
    }
    this.firstSum = firstSum;
    this.secondSum = secondSum;
  }
}
