// The rules on plain strings, by brute force. It shares no code with the puzzle.
import { readFileSync } from "node:fs";
import fc from "fast-check";

/** Grids whose `solutions` (0, 1, or 2 for more) come from a SAT solver. `needs` is the weakest reasoning for each. */
export const knownGrids = readFileSync(new URL("../fixtures/grids.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

const columnsOf = (rows) => [...rows[0]].map((_, column) => rows.map((row) => row[column]).join(""));

export const isLegalLine = (line) =>
  !/000|111|_/.test(line) && Math.abs(line.split("0").length - line.split("1").length) <= 1;

export function isSolution(rows, allowRepeats = false) {
  return [rows, columnsOf(rows)].every(
    (lines) => lines.every(isLegalLine) && (allowRepeats || new Set(lines).size === lines.length),
  );
}

export const keeps = (rows, clues) =>
  rows.length === clues.length &&
  clues.every((clue, at) => new RegExp(`^${clue.replaceAll("_", ".")}$`).test(rows[at]));

export function fillings(line) {
  return line.includes("_") ? ["0", "1"].flatMap((digit) => fillings(line.replace("_", digit))) : [line];
}

export function solutionsOf(clues, allowRepeats = false) {
  let partial = [[]];
  for (const clue of clues) {
    const rows = fillings(clue).filter(isLegalLine);
    partial = partial
      .flatMap((above) => rows.map((row) => [...above, row]))
      .filter((grid) => grid.length < 3 || !/000|111/.test(columnsOf(grid.slice(-3)).join()));
  }
  return partial.filter((rows) => isSolution(rows, allowRepeats));
}

export const emptyGrid = (width, height = width) => Array(height).fill("_".repeat(width));

export const put = (rows, { row, column, value }) =>
  rows.with(row - 1, `${rows[row - 1].slice(0, column - 1)}${value}${rows[row - 1].slice(column)}`);

export const paramsOf = ({ grid, allowRepeats, attempt }) => ({
  grid: grid.join("\n"),
  allowRepeats,
  attempt: attempt?.join("\n"),
});

const cell = fc.constantFrom("_", "_", "_", "_", "_", "_", "_", "0", "1");
const exactly = (count, item) => fc.array(item, { minLength: count, maxLength: count });

export const smallGrids = fc.record({
  grid: fc.tuple(fc.constantFrom(6, 6, 5, 4, 3, 2), fc.constantFrom(6, 6, 5, 4, 3, 2)).chain(([width, height]) =>
    exactly(
      height,
      exactly(width, cell).map((cells) => cells.join("")),
    ),
  ),
  allowRepeats: fc.boolean(),
});
