import { readFileSync } from "node:fs";
import { catalog } from "@statespace/catalog";
import { InputError } from "@statespace/puzzle-kit";
import { decodeText, splitLines } from "@statespace/puzzle-kit/reading";
import { generatePuzzle, solvePuzzle } from "@statespace/puzzle-runner";
import * as z from "zod";

const boardLine = z.object({
  tiles: z
    .union([
      z.array(z.int()),
      z.string().transform((text) =>
        text
          .trim()
          .split(/[\s,]+/)
          .map(Number),
      ),
    ])
    .refine(
      (tiles) => `${tiles.toSorted((a, b) => a - b)}` === `${[...Array(16).keys()]}`,
      "must be 0 to 15, each once",
    ),
  length: z.int().optional(),
});

const gridLine = z.object({
  grid: z.union([z.array(z.string()), z.string().transform((text) => text.trim().split(/\s+/))]).pipe(
    z
      .array(z.string().regex(/^[01_]{2,}$/, "rows must be made of 0, 1 and _"))
      .min(2)
      .refine((rows) => rows.every((row) => row.length === rows[0].length), "rows must be of one length"),
  ),
  allowRepeats: z.boolean().default(false),
});

/** A 15-puzzle, with its known optimal length if a file gave one. */
export type Board = z.output<typeof boardLine>;
export type Grid = z.output<typeof gridLine>;

const tilesPuzzle = await catalog["sliding-tiles"]();

function readLines<Line>(path: string, schema: z.ZodType<Line>): Line[] {
  let text: string;
  try {
    text = decodeText(readFileSync(path));
  } catch (error) {
    throw new InputError(`Can't read ${path} (${(error as NodeJS.ErrnoException).code}).`);
  }
  const lines = splitLines(text).flatMap((line, index) => {
    try {
      return line.trim() === "" ? [] : [schema.parse(JSON.parse(line))];
    } catch (error) {
      const cause =
        error instanceof z.ZodError
          ? `${String(error.issues[0].path[0] ?? "it")}: ${error.issues[0].message}`
          : "not JSON";
      throw new InputError(`${path}, line ${index + 1}: ${cause}.`);
    }
  });
  if (lines.length === 0) throw new InputError(`${path} is empty.`);
  return lines;
}

export function readBoards(path: string): Board[] {
  const boards = readLines(path, boardLine);
  // The C++ baseline would search for ever.
  const unsolvable = boards.find(({ tiles }) => tilesPuzzle.impossible?.({ tiles: tiles.join(" ") }));
  if (unsolvable) throw new InputError(`${path}: the board ${unsolvable.tiles.join(" ")} has the wrong parity.`);
  return boards;
}

export function readGrids(path: string): Grid[] {
  return readLines(path, gridLine);
}

export function seededBoard(seed: number, depth?: number): Board {
  const { tiles } = generatePuzzle(tilesPuzzle, { width: 4, depth }, seed);
  return { tiles: String(tiles).split(/\s+/).map(Number), length: depth };
}

/** The first random board from this seed on for which IDA* expands between `least` and three times as many states. */
export function seededBoardOfEffort(firstSeed: number, least: number): Board {
  for (let seed = firstSeed; ; seed++) {
    const board = seededBoard(seed);
    const options = { algorithm: "idastar", maxExpanded: 3 * least } as const;
    const { status, stats } = solvePuzzle(tilesPuzzle, { tiles: board.tiles.join(" ") }, options);
    if (status === "solved" && stats.expanded >= least) return board;
  }
}

export async function seededGrids(firstSeed: number): Promise<Grid[]> {
  const puzzle = await catalog["binary-puzzle"]();
  const kinds = [8, 10, 12, 14].flatMap((size) => ["easy", "medium", "hard"].map((level) => ({ size, level })));
  return kinds.flatMap((kind) =>
    Array.from({ length: 10 }, (_, index) => gridLine.parse(generatePuzzle(puzzle, kind, firstSeed + index))),
  );
}
