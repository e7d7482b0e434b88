import type { Heuristic } from "@statespace/search";
import { withStanding } from "@statespace/search/internal";
import { type Board, cellDistance, cellsOf } from "./board.ts";
import { movesByBlank, type TilesState } from "./model.ts";

const NO_CELL = -1;

/**
 * A heuristic that adds up a figure for each tile, from its cell and its home. The figure must be no more than the
 * moves that the tile itself needs. A move changes one tile's.
 */
function perTile(board: Board, figure: (cell: number, home: number) => number): Heuristic<TilesState> {
  const cells = board.goal.length;
  const homes = cellsOf(board.goal);
  const movesAt = movesByBlank(board);
  // Both have a row of 256 tiles: for each cell, and for each move.
  const figures = new Int8Array(cells << 8);
  const changes = new Int8Array((4 * cells) << 8);
  for (let tile = 1; tile < cells; tile++)
    for (let cell = 0; cell < cells; cell++) {
      const here = figure(cell, homes[tile]);
      figures[(cell << 8) | tile] = here;
      for (const move of movesAt[cell]) changes[(move << 8) | tile] = here - figure(move >> 2, homes[tile]);
    }
  return {
    heuristic: withStanding("admissible", ({ tiles }: TilesState) => {
      let sum = 0;
      for (let cell = 0; cell < cells; cell++) sum += figures[(cell << 8) | tiles[cell]];
      return sum;
    }),
    heuristicAfter: ({ tiles }, move, estimate) => estimate + changes[(move << 8) | tiles[move >> 2]],
  };
}

export function misplaced(board: Board): Heuristic<TilesState> {
  return perTile(board, (cell, home) => (cell === home ? 0 : 1));
}

export function manhattan(board: Board): Heuristic<TilesState> {
  return perTile(board, (cell, home) => cellDistance(cell, home, board.width));
}

/**
 * Manhattan distance, plus two moves for each tile that must step out of its home row or column to let others pass
 * (Hansson, Mayer and Yung, 1992). Those that may stay are the longest run that is already in order.
 */
export function linearConflict(board: Board): Heuristic<TilesState> {
  const { width, height, goal } = board;
  const distance = manhattan(board);
  const homes = cellsOf(goal);
  const lineOf = (first: number, stride: number, length: number): number[] =>
    Array.from({ length }, (_, index) => first + index * stride);
  const lines = [
    ...Array.from({ length: height }, (_, row) => lineOf(row * width, 1, width)),
    ...Array.from({ length: width }, (_, column) => lineOf(column, width, height)),
  ];
  /** For each line and tile: where along the line its home is, or -1. */
  const places = lines.map((line) => Int8Array.from(homes, (home, tile) => (tile === 0 ? -1 : line.indexOf(home))));
  const runEnds = new Int8Array(goal.length);

  /** The extra moves for one line, if `tile` were in `changedCell`. */
  function penalty(tiles: Uint8Array, line: number, changedCell: number, tile: number): number {
    const cells = lines[line];
    let atHome = 0;
    let longestRun = 0;
    for (let i = 0; i < cells.length; i++) {
      const place = places[line][cells[i] === changedCell ? tile : tiles[cells[i]]];
      if (place < 0) continue;
      atHome++;
      let run = 0;
      while (run < longestRun && runEnds[run] < place) run++;
      runEnds[run] = place;
      if (run === longestRun) longestRun++;
    }
    return 2 * (atHome - longestRun);
  }

  return {
    heuristic: withStanding("admissible", (state: TilesState) => {
      let sum = distance.heuristic(state);
      for (let line = 0; line < lines.length; line++) sum += penalty(state.tiles, line, NO_CELL, 0);
      return sum;
    }),
    heuristicAfter(state, move, estimate) {
      const { tiles, blank } = state;
      const source = move >> 2;
      const tile = tiles[source];
      const moved = distance.heuristicAfter?.(state, move, estimate) ?? estimate;
      // A tile keeps its order in the line that it slides along. Of the two that it crosses, only its home line counts.
      const isVertical = Math.abs(source - blank) === width;
      const left = isVertical ? (source / width) | 0 : height + (source % width);
      const entered = isVertical ? (blank / width) | 0 : height + (blank % width);
      if (places[left][tile] >= 0) return moved + penalty(tiles, left, source, 0) - penalty(tiles, left, NO_CELL, 0);
      if (places[entered][tile] < 0) return moved;
      return moved + penalty(tiles, entered, blank, tile) - penalty(tiles, entered, NO_CELL, 0);
    },
  };
}
