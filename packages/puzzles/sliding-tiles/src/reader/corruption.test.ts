import fc from "fast-check";
import { expect, test } from "vitest";
import { corrupted } from "../../../../../tests/testing/corruption.ts";
import { readBoard } from "./read-board.ts";

const lines = (rows, between, end = "\n") => rows.map((row) => row.join(between)).join(end);

const FORMS = {
  rows: (rows) => lines(rows, " "),
  "a title and commas": (rows) => `Puzzle 1\n${lines(rows, ",")}`,
  "a comment and a size": (rows) => `# solvable\n${rows.length} ${rows[0].length}\n${lines(rows, "  ")}`,
  slashes: (rows) => lines(rows, " ", " / "),
  lists: (rows) => `[[${lines(rows, ", ", "],\n [")}]]`,
  hyphens: (rows) => lines(rows, "-"),
  "a start and a goal": (rows, goal) => `Start\n${lines(rows, " ")}\nGoal\n${lines(goal, " ")}`,
};

const rowsOf = (width, height) =>
  fc
    .shuffledSubarray([...Array(width * height).keys()], { minLength: width * height })
    .map((tiles) => Array.from({ length: height }, (_, row) => tiles.slice(row * width, (row + 1) * width)));

const boards = fc
  .tuple(fc.integer({ min: 2, max: 4 }), fc.integer({ min: 2, max: 4 }))
  .chain((sides) => fc.tuple(rowsOf(...sides), rowsOf(...sides)));

/**
 * What the manual says that a text holds, with no guessing: the rows of one board, or of two. Words are a title above a
 * board. Anywhere else they are kept as a row, which no board can match.
 */
function written(text) {
  const parts = text
    .replace(/(#|\/\/).*/g, "")
    .split(/[\n/]|\][, ]*\[/)
    .filter((part) => /[a-z\d]/i.test(part));
  const isFigures = (part) => /\d/.test(part) && !/^[^a-z\d]*[a-z]{2}/i.test(part);
  const goalAt = parts.findLastIndex(
    (part, at) => part.includes("Goal") && parts.slice(0, at).filter(isFigures).flatMap(cellsIn).length > 2,
  );
  const startEnd = parts.slice(0, goalAt).findLastIndex(isFigures) + 1;
  return (goalAt < 0 ? [parts] : [parts.slice(0, startEnd), parts.slice(goalAt)]).map((board) => {
    const [first, ...rest] = board.slice(board.findIndex(isFigures));
    const below = rest.slice(rest.findIndex(isFigures)).map(cellsIn);
    return rest.length > 0 && isSize(cellsIn(first), below) ? below : [first, ...rest].map(cellsIn);
  });
}

function cellsIn(part) {
  const cells = part
    .replace(/^(\d) ?x ?(\d)$/, "$1 $2")
    .match(/(?<![\w.])-1(?![\d-])|[^\s,[\]-]+|(?<![\w.])-(?![\w.])/g);
  return cells.map((cell) => (/^([_.x-]|-1)$/.test(cell) ? 0 : Number(cell)));
}

function isSize(first, rest) {
  const sides = [rest.length, Math.max(...rest.map((row) => row.length))];
  const cells = sides[0] * sides[1];
  if (cells < 4) return false;
  if (first.length === 1) return rest.flat().includes(0) && [cells, cells - 1, Math.sqrt(cells)].includes(first[0]);
  return `${first.toSorted()}` === `${sides.toSorted()}` && Math.max(...rest.flat()) < cells;
}

const inRows = (tiles, width) =>
  Array.from({ length: tiles.length / width }, (_, row) => [...tiles.subarray(row * width, (row + 1) * width)]);

function read(text) {
  try {
    const { tiles, goal, width, isGoalAssumed, warning } = readBoard({ tiles: text });
    return { boards: (isGoalAssumed ? [tiles] : [tiles, goal]).map((board) => inRows(board, width)), warning };
  } catch (error) {
    return { error };
  }
}

/** A lone row shows no shape. A row may leave its blank out beside a comma, and single digits may run together. */
function matches(rows, board, text) {
  const hasEmptyCell = !rows.flat().includes(0) && text.includes(",");
  const tiles = hasEmptyCell ? board.map((row) => row.filter(Boolean)) : board;
  if (rows.length === 1) return `${rows}` === `${tiles}` && (board.length === board[0].length || text.includes("Goal"));
  const between = board.flat().length < 10 ? "" : " ";
  return [board, tiles].some((reading) => lines(rows, between) === lines(reading, between));
}

test.each(Object.entries(FORMS))(
  "%s: is read, and after a slip gives a message or the board as it stands",
  (_, write) => {
    const files = boards.chain(([start, goal]) => {
      const good = write(start, goal);
      const extra = ["", "7", "1 2", "9 10 11", "oops", "oops 3", "Goal", "# note", "---"];
      return fc.tuple(fc.constant({ good, start, goal }), corrupted(good, "0123456789 \n,-_.xO#/?", extra));
    });
    fc.assert(
      fc.property(files, ([{ good, start, goal }, text]) => {
        expect(read(good)).toEqual({ boards: good.includes("Goal") ? [start, goal] : [start], warning: undefined });
        const reading = read(text);
        if (reading.error) return reading.error.name === "InputError" && reading.error.parameter !== undefined;
        if (reading.warning) return /line \d/.test(reading.warning) || !text.includes("\n");
        const expected = written(text);
        return (
          expected.length === reading.boards.length &&
          expected.every((rows, at) => matches(rows, reading.boards[at], text))
        );
      }),
      { numRuns: 400 },
    );
  },
);
