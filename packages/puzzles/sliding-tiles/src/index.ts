import { definePuzzle, type Puzzle } from "@statespace/puzzle-kit";
import { onceEach } from "@statespace/puzzle-kit/reading";
import { sentences } from "@statespace/puzzle-kit/words";
import * as z from "zod";
import { LONGEST_SIDE } from "./board.ts";
import { difficultyNote } from "./difficulty.ts";
import { randomTiles } from "./generate.ts";
import { commentOnGoal } from "./goal-comments.ts";
import { linearConflict, manhattan, misplaced } from "./heuristics.ts";
import { type Slide, type TilesState, tilesProblem } from "./model.ts";
import { patterns } from "./patterns.ts";
import { readBoard, readSolvedBoard } from "./reader/read-board.ts";

const side = (): z.ZodInt => z.int().min(2).max(LONGEST_SIDE);

const goal = z
  .string()
  .optional()
  .describe("first or last (where the blank goes), snail (a spiral), or a board; without it, first");

const params = z.object({
  tiles: z.string().describe('the board, row by row, with 0 for the blank: "1 2 0 3 4 5 6 7 8"'),
  width: side().optional().describe("cells in a row, for a board on one line that isn't square"),
  goal,
});

const generatorParams = z.object({
  width: side().default(3).describe("cells in a row"),
  height: side().optional().describe("rows; without it, the board is square"),
  depth: z.int().min(0).max(50).optional().describe("the fewest moves that solve it; without it, any solvable board"),
  goal,
});

function rowsOf(tiles: Uint8Array, width: number): number[][] {
  return Array.from({ length: tiles.length / width }, (_, row) => [...tiles.subarray(row * width, (row + 1) * width)]);
}

const widthOf = onceEach((given: z.output<typeof params>) => readBoard(given).width);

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
  impossible: (given) => commentOnGoal(readBoard(given)).impossible,
  warning(given) {
    const board = readBoard(given);
    return sentences(board.warning, commentOnGoal(board).warning);
  },
  note(given) {
    const board = readBoard(given);
    return sentences(commentOnGoal(board).note, difficultyNote(board));
  },
  presets: {
    easy: {
      params: { tiles: "3 1 2 6 0 8 7 5 4" },
      cost: 8,
      description: "an 8-puzzle, 8 moves from home",
    },
    textbook: {
      params: { tiles: "7 2 4 5 0 6 8 3 1", goal: "first" },
      cost: 26,
      description: "Russell and Norvig's 8-puzzle",
    },
    hardest: {
      params: { tiles: "8 0 6 5 4 7 2 3 1", goal: "first" },
      cost: 31,
      description: "one of the two hardest 8-puzzles",
    },
    fifteen: {
      params: { tiles: "14 1 9 6 4 8 12 5 7 2 3 0 10 11 13 15", goal: "first" },
      cost: 45,
      description: "a 15-puzzle from Korf (1985)",
    },
  },
  moveText: slideText,
  answer: ({ actions }) => actions.map(slideText).join(","),
  stateText: ({ tiles }, given) =>
    rowsOf(tiles, widthOf(given))
      .map((row) => row.map((tile) => tile || "_").join(" "))
      .join(" / "),
  scene: ({ tiles }, given) => ({
    kind: "grid",
    sliding: true,
    rows: rowsOf(tiles, widthOf(given)).map((row) => row.map((tile) => ({ text: tile === 0 ? "" : `${tile}` }))),
  }),
  generator: {
    params: generatorParams,
    instance({ width, height = width, depth, goal }, random) {
      const tiles = rowsOf(randomTiles(readSolvedBoard({ width, height }, goal), depth, random), width)
        .map((row) => row.join(" "))
        .join("\n");
      return goal === undefined ? { tiles } : { tiles, goal };
    },
  },
});
