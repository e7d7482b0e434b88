import type { InPlaceProblem } from "@statespace/search";
import { type Board, cellDistance, type Shape } from "./board.ts";

export interface TilesState {
  /** Row by row, with 0 for the blank. */
  tiles: Uint8Array;
  /** The same memory, four cells to a word, which is far quicker to pack. There are at least four. */
  quads: Int32Array;
  /** The blank's cell. */
  blank: number;
}

export interface Slide {
  tile: number;
  direction: "down" | "right" | "left" | "up";
}

// A move is 4 * the cell that the tile slides from + its direction. That is small enough for the engine to store beside
// a cost, on any board. The functions that a search calls take it apart in line, as `move >> 2` and `move & 3`.

/** The blank goes the other way: up, left, right, down. Korf's node counts depend on that order. */
const DIRECTIONS = ["down", "right", "left", "up"] as const;

/** The moves for each cell of the blank. */
export function movesByBlank({ width, height }: Shape): number[][] {
  return Array.from({ length: width * height }, (_, blank) =>
    // Not `flatMap`, whose arrays V8 checks for holes at every read.
    [blank - width, blank - 1, blank + 1, blank + width]
      .map((source, direction) => 4 * source + direction)
      .filter((move) => move >= 0 && move >> 2 < width * height && cellDistance(move >> 2, blank, width) === 1),
  );
}

function stateOf(board: Uint8Array): TilesState {
  const quads = new Int32Array(Math.max(4, 2 * Math.ceil(board.length / 8)));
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

type TilesRules = Omit<InPlaceProblem<TilesState, Slide>, "initial" | "goals">;

/** V8 compiles a batch's searches better when every board calls the same functions. */
let latest: { goal: string; rules: TilesRules } | undefined;

export function tilesProblem(board: Board): InPlaceProblem<TilesState, Slide> {
  const goal = `${board.width} ${board.goal}`;
  if (latest?.goal !== goal) latest = { goal, rules: rulesFor(board) };
  return { initial: stateOf(board.tiles), goals: [stateOf(board.goal)], ...latest.rules };
}

function rulesFor(board: Board): TilesRules {
  const goal = stateOf(board.goal);
  const movesAt = movesByBlank(board);
  const inverses = new Int32Array(4 * board.tiles.length);
  for (const [blank, moves] of movesAt.entries()) for (const move of moves) inverses[move] = 4 * blank + 3 - (move & 3);
  return {
    ...packing(board.tiles.length),
    // The board has no short cycle but going straight back, so a table costs more than it saves.
    duplicates: "parent",
    copy: (state) => stateOf(state.tiles),
    isGoal: (state) => state.blank === goal.blank && sameWords(state.quads, goal.quads),
    moves: (state) => movesAt[state.blank],
    inverse: (move) => inverses[move],
    action: ({ tiles }, move) => ({ tile: tiles[move >> 2], direction: DIRECTIONS[move & 3] }),
    apply: slide,
    undo: (state, move) => slide(state, inverses[move]),
  };
}

function slide(state: TilesState, move: number): void {
  const { tiles } = state;
  tiles[state.blank] = tiles[move >> 2];
  tiles[move >> 2] = 0;
  state.blank = move >> 2;
}
