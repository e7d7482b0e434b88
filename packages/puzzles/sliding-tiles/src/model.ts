import type { InPlaceProblem } from "@statespace/search";
import type { Board } from "./read-board.ts";

export interface TilesState {
  /** Row by row, with 0 for the blank. */
  tiles: Uint8Array;
  /** The blank's cell. */
  blank: number;
}

export interface Slide {
  tile: number;
  direction: "down" | "right" | "left" | "up";
}

// A move is 4 * the blank's cell + the way that the blank goes: up, left, right, down. That is Korf's order, which
// his node counts depend on. The tile goes the other way.
const tileDirections = ["down", "right", "left", "up"] as const;

export const NO_CELL = -1;

/** For each move, the cell of the tile that slides, or NO_CELL if that is off the board. */
export function moveSources({ width, height }: Pick<Board, "width" | "height">): Int8Array {
  const sources = new Int8Array(4 * width * height).fill(NO_CELL);
  for (let cell = 0; cell < width * height; cell++) {
    if (cell >= width) sources[4 * cell] = cell - width;
    if (cell % width > 0) sources[4 * cell + 1] = cell - 1;
    if (cell % width < width - 1) sources[4 * cell + 2] = cell + 1;
    if (cell < width * (height - 1)) sources[4 * cell + 3] = cell + width;
  }
  return sources;
}

/** For each tile, the cell that it is in. */
export function cellsOf(tiles: Uint8Array): Uint8Array {
  return tiles.map((_, tile) => tiles.indexOf(tile));
}

export function cellDistance(a: number, b: number, width: number): number {
  return Math.abs((a % width) - (b % width)) + Math.abs(Math.floor(a / width) - Math.floor(b / width));
}

/** Each move swaps two cells and takes the blank one step, so the swaps and the steps to the goal share a parity. */
export function hasRightParity({ tiles, goal, width }: Board): boolean {
  const homes = cellsOf(goal);
  let inversions = 0;
  for (let a = 0; a < tiles.length; a++)
    for (let b = 0; b < a; b++) if (homes[tiles[b]] > homes[tiles[a]]) inversions++;
  return inversions % 2 === cellDistance(tiles.indexOf(0), homes[0], width) % 2;
}

export function tilesProblem(board: Board): InPlaceProblem<TilesState, Slide> {
  const { goal } = board;
  const cells = goal.length;
  const sources = moveSources(board);
  const inverses = sources.map((source, move) => 4 * source + 3 - (move & 3));
  const movesAt = Array.from(goal, (_, blank) =>
    [0, 1, 2, 3].map((way) => 4 * blank + way).filter((move) => sources[move] !== NO_CELL),
  );
  const bits = cells <= 16 ? 4 : 5;
  const perWord = cells <= 16 ? 8 : 6;
  const stateOf = (tiles: Uint8Array): TilesState => ({ tiles: tiles.slice(), blank: tiles.indexOf(0) });

  return {
    initial: stateOf(board.tiles),
    goals: [stateOf(goal)],
    // The board has no short cycle but going straight back, so a table costs more than it saves.
    duplicates: "parent",
    words: Math.ceil(cells / perWord),
    copy: ({ tiles, blank }) => ({ tiles: tiles.slice(), blank }),
    isGoal({ tiles }) {
      for (let cell = cells - 1; cell >= 0; cell--) if (tiles[cell] !== goal[cell]) return false;
      return true;
    },
    moves: (state) => movesAt[state.blank],
    inverse: (move) => inverses[move],
    action: ({ tiles }, move) => ({ tile: tiles[sources[move]], direction: tileDirections[move & 3] }),
    apply(state, move) {
      const { tiles } = state;
      const source = sources[move];
      tiles[move >> 2] = tiles[source];
      tiles[source] = 0;
      state.blank = source;
    },
    undo(state, move) {
      const { tiles } = state;
      const blank = move >> 2;
      tiles[sources[move]] = tiles[blank];
      tiles[blank] = 0;
      state.blank = blank;
    },
    pack({ tiles }, words) {
      for (let first = 0, at = 0; first < cells; first += perWord) {
        let word = 0;
        for (let cell = Math.min(first + perWord, cells) - 1; cell >= first; cell--)
          word = (word << bits) | tiles[cell];
        words[at++] = word;
      }
    },
    unpack(state, words) {
      const { tiles } = state;
      for (let first = 0, at = 0; first < cells; first += perWord) {
        let word = words[at++];
        for (let cell = first, end = Math.min(first + perWord, cells); cell < end; cell++, word >>= bits) {
          tiles[cell] = word & ((1 << bits) - 1);
          if (tiles[cell] === 0) state.blank = cell;
        }
      }
    },
  };
}
