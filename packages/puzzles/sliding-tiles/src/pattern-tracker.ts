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
 * Which tiles those are can't be predicted, so bit tricks stand in for branches.
 */
export function patternTracker(views: LookUp[][], cells: number): (state: TilesState, move: number) => number {
  const quadCount = Math.ceil(cells / 4);
  const groups = views[0].length;
  // Look-ups are numbered through the first view's, then the second's. A lone view serves as both.
  const both = [views[0], views[1] ?? views[0]];
  const tables = both.flat().map(({ distances }) => distances);
  /** At `2 * tile + view`: the look-up that the tile belongs to. */
  const lookUpOf = new Int32Array(64);
  /** At `2 * (32 * tile + cell) + view`: what the tile adds to its look-up's index when it is in the cell. */
  const shares = new Int32Array(2048);
  // None is shorter than 32, as V8 takes the address of a typed array for a constant only if it has over 64 bytes.
  const seenQuads = new Int32Array(32);
  const cellOf = new Int32Array(32);
  const indexes = new Int32Array(32);
  const distances = new Int32Array(32);
  const sums = new Int32Array(32);

  for (const [side, lookUps] of both.entries())
    for (const [group, { tiles, view }] of lookUps.entries())
      for (const [place, tile] of tiles.entries()) {
        const lookUp = side * groups + group;
        lookUpOf[2 * tile + side] = lookUp;
        for (let cell = 0; cell < cells; cell++)
          shares[2 * (32 * tile + cell) + side] = view[cell] * cells ** (tiles.length - 1 - place);
        // Every tile is taken to begin in cell 0.
        indexes[lookUp] += shares[64 * tile + side];
      }

  /** A bit for each of a quad's cells that is not as it was last seen. */
  const changesIn = (quads: Int32Array, quad: number): number => {
    // The sum carries into the top bit of each byte that differs, and the product gathers those four bits.
    const differing = (((quads[quad] ^ seenQuads[quad]) + 0x3f3f3f3f) >> 6) & 0x01010101;
    seenQuads[quad] = quads[quad];
    return (Math.imul(differing, 0x10204080) >>> 28) << (quad << 2);
  };

  const catchUp = ({ tiles, quads, blank }: TilesState): void => {
    let changedCells = changesIn(quads, 0) | changesIn(quads, 1) | changesIn(quads, 2) | changesIn(quads, 3);
    for (let quad = 4; quad < quadCount; quad++) changedCells |= changesIn(quads, quad);
    for (changedCells &= ~(1 << blank); changedCells !== 0; changedCells &= changedCells - 1) {
      const cell = 31 - Math.clz32(changedCells & -changedCells);
      const tile = tiles[cell];
      const from = (tile << 6) | (cellOf[tile] << 1);
      const to = (tile << 6) | (cell << 1);
      cellOf[tile] = cell;
      indexes[lookUpOf[tile << 1]] += shares[to] - shares[from];
      indexes[lookUpOf[(tile << 1) | 1]] += shares[to | 1] - shares[from | 1];
    }
    let firstSum = 0;
    let secondSum = 0;
    for (let first = 0, second = groups; first < groups; first++, second++) {
      const table = tables[first];
      const firstDistance = table[indexes[first]];
      const secondDistance = table[indexes[second]];
      distances[first] = firstDistance;
      distances[second] = secondDistance;
      firstSum = (firstSum + firstDistance) | 0;
      secondSum = (secondSum + secondDistance) | 0;
    }
    sums[0] = firstSum;
    sums[1] = secondSum;
  };

  return (state, move) => {
    const { quads } = state;
    let changed =
      (quads[3] ^ seenQuads[3]) | (quads[2] ^ seenQuads[2]) | (quads[1] ^ seenQuads[1]) | (quads[0] ^ seenQuads[0]);
    for (let quad = 4; quad < quadCount; quad++) changed |= quads[quad] ^ seenQuads[quad];
    if (changed !== 0) catchUp(state);
    const tile = state.tiles[move >> 2];
    const from = (tile << 6) | ((move >> 2) << 1);
    const to = (tile << 6) | (state.blank << 1);
    const first = lookUpOf[tile << 1];
    const second = lookUpOf[(tile << 1) | 1];
    // Both are read before either is used, so that their cache misses overlap.
    const firstDistance = tables[first][(indexes[first] + shares[to] - shares[from]) | 0];
    const secondDistance = tables[second][(indexes[second] + shares[to | 1] - shares[from | 1]) | 0];
    const firstSum = (sums[0] - distances[first] + firstDistance) | 0;
    const lead = (sums[1] - distances[second] + secondDistance - firstSum) | 0;
    return (firstSum + (lead & ~(lead >> 31))) | 0;
  };
}
