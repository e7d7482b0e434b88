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

// A move is two cells of five bits each: the one that the tile slides from, then the blank's. The functions that a
// search calls take them apart in line, as `move >> 5` and `move & 31`.

/** The moves for each cell of the blank, which goes up, left, right, down. Korf's node counts depend on that order. */
export function movesByBlank({ width, height }: Pick<Board, "width" | "height">): number[][] {
  return Array.from({ length: width * height }, (_, blank) =>
    [blank - width, blank - 1, blank + 1, blank + width]
      .filter((source) => source >= 0 && source < width * height && cellDistance(source, blank, width) === 1)
      .map((source) => (source << 5) | blank),
  );
}

function directionOf(move: number): Slide["direction"] {
  const step = (move & 31) - (move >> 5);
  return step === 1 ? "right" : step === -1 ? "left" : step > 0 ? "down" : "up";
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

function sameTiles(a: Uint8Array, b: Uint8Array): boolean {
  for (let cell = a.length - 1; cell >= 0; cell--) if (a[cell] !== b[cell]) return false;
  return true;
}

export function tilesProblem(board: Board): InPlaceProblem<TilesState, Slide> {
  const { goal } = board;
  const cells = goal.length;
  const movesAt = movesByBlank(board);
  const goalBlank = goal.indexOf(0);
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
    isGoal: (state) => state.blank === goalBlank && sameTiles(state.tiles, goal),
    moves: (state) => movesAt[state.blank],
    inverse: (move) => ((move & 31) << 5) | (move >> 5),
    action: ({ tiles }, move) => ({ tile: tiles[move >> 5], direction: directionOf(move) }),
    apply(state, move) {
      const { tiles } = state;
      tiles[move & 31] = tiles[move >> 5];
      tiles[move >> 5] = 0;
      state.blank = move >> 5;
    },
    undo(state, move) {
      const { tiles } = state;
      tiles[move >> 5] = tiles[move & 31];
      tiles[move & 31] = 0;
      state.blank = move & 31;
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
