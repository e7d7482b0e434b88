import type { InPlaceProblem } from "@statespace/search";
import type { Board } from "./read-board.ts";

export interface TilesState {
  /** Row by row, with 0 for the blank. */
  tiles: Uint8Array;
  /** The same memory, four cells to a word, which is far quicker to pack. */
  quads: Int32Array;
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

function stateOf(board: Uint8Array): TilesState {
  const quads = new Int32Array(2 * Math.ceil(board.length / 8));
  const tiles = new Uint8Array(quads.buffer, 0, board.length);
  tiles.set(board);
  return { tiles, quads, blank: board.indexOf(0) };
}

function sameWords(a: Int32Array, b: Int32Array): boolean {
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

function findBlank(state: TilesState): void {
  let blank = 0;
  while (state.tiles[blank] !== 0) blank++;
  state.blank = blank;
}

type Packing = Pick<InPlaceProblem<TilesState>, "words" | "pack" | "unpack">;

/** Up to 16 cells, a tile needs only four bits, so two quads interleave in one word. */
function packing(cells: number): Packing {
  const words = Math.ceil(cells / (cells <= 16 ? 8 : 4));
  if (cells > 16)
    return {
      words,
      pack({ quads }, packed) {
        for (let at = 0; at < words; at++) packed[at] = quads[at];
      },
      unpack(state, packed) {
        for (let at = 0; at < words; at++) state.quads[at] = packed[at];
        findBlank(state);
      },
    };
  return {
    words,
    pack({ quads }, packed) {
      packed[0] = quads[0] | (quads[1] << 4);
      if (words > 1) packed[1] = quads[2] | (quads[3] << 4);
    },
    unpack(state, packed) {
      for (let at = 0; at < words; at++) {
        state.quads[2 * at] = packed[at] & 0x0f0f0f0f;
        state.quads[2 * at + 1] = (packed[at] >> 4) & 0x0f0f0f0f;
      }
      findBlank(state);
    },
  };
}

export function tilesProblem(board: Board): InPlaceProblem<TilesState, Slide> {
  const goal = stateOf(board.goal);
  const movesAt = movesByBlank(board);
  return {
    ...packing(board.tiles.length),
    initial: stateOf(board.tiles),
    goals: [goal],
    // The board has no short cycle but going straight back, so a table costs more than it saves.
    duplicates: "parent",
    copy: (state) => stateOf(state.tiles),
    isGoal: (state) => state.blank === goal.blank && sameWords(state.quads, goal.quads),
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
  };
}
