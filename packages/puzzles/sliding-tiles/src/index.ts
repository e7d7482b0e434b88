import { definePuzzle, type Puzzle } from "@statespace/puzzle-kit";
import * as z from "zod";
import { randomTiles } from "./generate.ts";
import { linearConflict, manhattan, misplaced } from "./heuristics.ts";
import { hasRightParity, type Slide, type TilesState, tilesProblem } from "./model.ts";
import { patterns } from "./patterns.ts";
import { readBoard } from "./read-board.ts";

const side = (): z.ZodInt => z.int().min(2).max(12);

const params = z.object({
  tiles: z.string().describe('the board, row by row, with 0 for the blank: "1 2 0 3 4 5 6 7 8"'),
  width: side().optional().describe("cells in a row, for a board on one line that isn't square"),
  goal: z.string().optional().describe("the board to reach; without it, the blank and then the tiles in order"),
});

const generatorParams = z.object({
  width: side().default(3).describe("cells in a row"),
  height: side().optional().describe("rows; without it, the board is square"),
  depth: z.int().min(0).max(50).optional().describe("the fewest moves that solve it; without it, any solvable board"),
});

function rowsOf(tiles: Uint8Array, width: number): number[][] {
  return Array.from({ length: tiles.length / width }, (_, row) => [...tiles.subarray(row * width, (row + 1) * width)]);
}

const slideText = ({ tile, direction }: Slide): string => `${tile} ${direction}`;

export const slidingTiles: Puzzle<typeof params, TilesState, Slide, typeof generatorParams> = definePuzzle({
  id: "sliding-tiles",
  title: "Sliding tiles",
  rules: "Slide one tile at a time into the blank, until every tile is in its place.",
  params,
  positional: ["tiles"],
  problem: (given) => tilesProblem(readBoard(given)),
  heuristics: {
    manhattan: (given) => manhattan(readBoard(given)),
    misplaced: (given) => misplaced(readBoard(given)),
    "linear-conflict": (given) => linearConflict(readBoard(given)),
    patterns: (given, cache) => patterns(readBoard(given), cache),
  },
  impossible(given) {
    if (hasRightParity(readBoard(given))) return undefined;
    const usualGoal = given.goal === undefined ? " The goal has the blank first, unless you give another." : "";
    return `This board has the wrong parity: no slides reach the goal unless two tiles are first swapped.${usualGoal}`;
  },
  presets: {
    easy: { params: { tiles: "3 1 2 6 0 8 7 5 4" }, cost: 8, description: "an 8-puzzle, 8 moves from home" },
    textbook: { params: { tiles: "7 2 4 5 0 6 8 3 1" }, cost: 26, description: "Russell and Norvig's 8-puzzle" },
    hardest: { params: { tiles: "8 0 6 5 4 7 2 3 1" }, cost: 31, description: "one of the two hardest 8-puzzles" },
    fifteen: {
      params: { tiles: "14 1 9 6 4 8 12 5 7 2 3 0 10 11 13 15" },
      cost: 45,
      description: "a 15-puzzle from Korf (1985)",
    },
  },
  moveText: slideText,
  answer: ({ actions }) => actions.map(slideText).join(","),
  stateText: ({ tiles }, given) =>
    rowsOf(tiles, readBoard(given).width)
      .map((row) => row.map((tile) => tile || "_").join(" "))
      .join(" / "),
  scene: ({ tiles }, given) => ({
    kind: "grid",
    sliding: true,
    rows: rowsOf(tiles, readBoard(given).width).map((row) =>
      row.map((tile) => ({ text: tile === 0 ? "" : `${tile}` })),
    ),
  }),
  generator: {
    params: generatorParams,
    instance: ({ width, height = width, depth }, random) => ({
      tiles: rowsOf(randomTiles(width, height, depth, random), width)
        .map((row) => row.join(" "))
        .join("\n"),
    }),
  },
});
