// The 15-puzzle as a newcomer would write it. Every plain solver, ours and the peers, is given these same functions.
import type { PlainProblem } from "@statespace/search";

export type Tiles = number[];

export function neighbours(tiles: Tiles): Tiles[] {
  const blank = tiles.indexOf(0);
  const slide = (from: number): Tiles => {
    const next = tiles.slice();
    next[blank] = tiles[from];
    next[from] = 0;
    return next;
  };
  const result: Tiles[] = [];
  if (blank > 3) result.push(slide(blank - 4));
  if (blank % 4 > 0) result.push(slide(blank - 1));
  if (blank % 4 < 3) result.push(slide(blank + 1));
  if (blank < 12) result.push(slide(blank + 4));
  return result;
}

export function manhattan(tiles: Tiles): number {
  let sum = 0;
  for (let cell = 0; cell < 16; cell++) {
    const tile = tiles[cell];
    if (tile !== 0) sum += Math.abs((cell & 3) - (tile & 3)) + Math.abs((cell >> 2) - (tile >> 2));
  }
  return sum;
}

export function isGoal(tiles: Tiles): boolean {
  return tiles.every((tile, cell) => tile === cell);
}

export function key(tiles: Tiles): string {
  return tiles.join();
}

export function plainProblem(initial: Tiles): PlainProblem<Tiles, undefined> {
  const successors = (tiles: Tiles): { action: undefined; state: Tiles }[] =>
    neighbours(tiles).map((state) => ({ action: undefined, state }));
  return { initial, isGoal, successors, heuristic: manhattan };
}
