import { InputError } from "@statespace/puzzle-kit";
import { setting } from "@statespace/puzzle-kit/words";
import { type Heuristic, maxOf, patternTable, sumOf, type TableCache } from "@statespace/search";
import { withStanding } from "@statespace/search/internal";
import { type Board, shapeText } from "./board.ts";
import type { TilesState } from "./model.ts";
import { type Pattern, patternCell, patternProblem } from "./pattern-problem.ts";
import { type LookUp, patternTracker } from "./pattern-tracker.ts";

/** Raise it whenever a table's contents change, so that cached ones aren't used. */
const TABLE_VERSION = 1;
/** That is 5x5. A pattern keeps a set of cells in one word, which can't hold 6x6. */
const MOST_CELLS = 25;

// The 6-6-3 split of Felner, Korf and Hanan (2004), as the cells of a 4x4 board whose blank belongs in cell 0.
const sixSixThree = [
  [1, 4, 5, 8, 9, 12],
  [2, 3, 6, 7, 10, 11],
  [13, 14, 15],
];

/** The latest made with each cache. V8 compiles a search far better when every board calls the same function. */
const latest = new WeakMap<TableCache, { goal: string; made: Heuristic<TilesState> }>();

export function patterns(board: Board, cache: TableCache): Heuristic<TilesState> {
  const goal = `${board.width} ${board.goal}`;
  const known = latest.get(cache);
  const made = known?.goal === goal ? known.made : disjointPatterns(board, cache);
  latest.set(cache, { goal, made });
  return made;
}

/**
 * Disjoint pattern databases, summed. Where the goal's blank is on a diagonal of a square board, the board's mirror
 * image is just as far from the goal, so the same tables give a second estimate, and the larger one counts.
 */
function disjointPatterns(board: Board, cache: TableCache): Heuristic<TilesState> {
  const { width, height, goal } = board;
  if (goal.length > MOST_CELLS)
    throw new InputError(
      `The heuristic "patterns" takes boards of up to ${MOST_CELLS} cells, and this one is ${shapeText(board)}. ` +
        `Use ${setting("heuristic", "linear-conflict")}.`,
      { parameter: "heuristic" },
    );
  // Tables are built for the board turned so that the blank's home is towards the top left. Goals can then share them.
  const blank = goal.indexOf(0);
  const flip = (at: number, length: number, blankAt: number): number => (2 * blankAt < length ? at : length - 1 - at);
  const upright = goal.map(
    (_, cell) =>
      flip(Math.floor(cell / width), height, Math.floor(blank / width)) * width +
      flip(cell % width, width, blank % width),
  );
  const blankHome = upright[blank];
  const mirrored = upright.map((cell) => (cell % width) * width + Math.floor(cell / width));
  const views = width === height && mirrored[blank] === blankHome ? [upright, mirrored] : [upright];
  const tables = groupsOfCells(board, blankHome).map((homes) => ({
    homes,
    distances: cache(
      `tiles-${TABLE_VERSION}-${width}x${height}-blank-${blankHome}-cells-${homes.join("-")}`,
      (onProgress) => buildTable(board, homes, blankHome, onProgress),
    ),
  }));
  const lookUps = views.map((view) =>
    tables.map(({ homes, distances }) => ({ view, distances, tiles: homes.map((home) => goal[view.indexOf(home)]) })),
  );
  return {
    heuristic: withStanding("admissible", maxOf(...lookUps.map((disjoint) => sumOf(...disjoint.map(distanceBy))))),
    heuristicAfter: patternTracker(lookUps, goal.length),
  };
}

function distanceBy({ view, distances, tiles }: LookUp): (state: TilesState) => number {
  return (state) => distances[tiles.reduce((index, tile) => index * view.length + view[state.tiles.indexOf(tile)], 0)];
}

/** Every cell but the blank's home, in groups small enough that a table has at most 2^24 entries. */
function groupsOfCells({ width, height }: Board, blankHome: number): number[][] {
  const cells = width * height;
  const size = cells <= 9 ? 4 : cells <= 16 ? 6 : 5;
  const inOrder = Array.from({ length: Math.ceil((cells - 1) / size) }, (_, group) =>
    Array.from({ length: size }, (_, index) => 1 + group * size + index).filter((cell) => cell < cells),
  );
  const groups = width === 4 && height === 4 ? sixSixThree : inOrder;
  return groups.map((group) => group.map((cell) => (cell === blankHome ? 0 : cell)));
}

function buildTable(board: Board, homes: number[], blankHome: number, onProgress: (share: number) => void): Uint8Array {
  const cells = board.goal.length;
  const index = (pattern: Pattern): number => {
    let sum = 0;
    for (let tile = 0; tile < homes.length; tile++) sum = sum * cells + patternCell(pattern, tile);
    return sum;
  };
  const used = homes.reduce((product, _, tile) => product * (cells - tile), 1);
  const problem = patternProblem(board, homes, blankHome);
  return patternTable({ problem, index, size: cells ** homes.length, used }, onProgress);
}
