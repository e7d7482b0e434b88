/** A tile then fits in a byte. */
export const LONGEST_SIDE = 16;

export interface Shape {
  width: number;
  height: number;
}

/** The tiles of the start and the goal, row by row. The blank is 0. */
export interface Board extends Shape {
  tiles: Uint8Array;
  goal: Uint8Array;
}

/** Rows, then columns: 2x3. */
export function shapeText({ width, height }: Shape): string {
  return `${height}x${width}`;
}

/** For each tile, the cell that it is in. */
export function cellsOf(tiles: Uint8Array): Uint8Array {
  return tiles.map((_, tile) => tiles.indexOf(tile));
}

export function cellDistance(a: number, b: number, width: number): number {
  return Math.abs((a % width) - (b % width)) + Math.abs(Math.floor(a / width) - Math.floor(b / width));
}

export function manhattanDistance({ tiles, goal, width }: Board): number {
  const homes = cellsOf(goal);
  return tiles.reduce((sum, tile, cell) => (tile === 0 ? sum : sum + cellDistance(cell, homes[tile], width)), 0);
}

/** Each move swaps two cells and takes the blank one step, so the swaps and the steps to the goal share a parity. */
export function hasRightParity({ tiles, goal, width }: Board): boolean {
  const homes = cellsOf(goal);
  let inversions = 0;
  for (let a = 0; a < tiles.length; a++)
    for (let b = 0; b < a; b++) if (homes[tiles[b]] > homes[tiles[a]]) inversions++;
  return inversions % 2 === cellDistance(tiles.indexOf(0), homes[0], width) % 2;
}
