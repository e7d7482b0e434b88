// Checks of answers, ours and the peers', that share no code with any solver.
import type { Grid } from "./instances.ts";

/** Whether sliding these tiles in turn, each into the blank beside it, solves a 15-puzzle. */
export function solvesBoard(start: number[], slidTiles: number[]): boolean {
  const tiles = [...start];
  for (const tile of slidTiles) {
    const [from, to] = [tiles.indexOf(tile), tiles.indexOf(0)];
    if (Math.abs((from % 4) - (to % 4)) + Math.abs((from >> 2) - (to >> 2)) !== 1) return false;
    [tiles[from], tiles[to]] = [0, tile];
  }
  return tiles.every((tile, cell) => tile === cell);
}

/** Whether these digits, row by row, keep a grid's clues and break no rule. */
export function completesGrid({ grid, allowRepeats }: Grid, digits: string): boolean {
  const width = grid[0].length;
  const clues = grid.join("");
  if (digits.length !== clues.length || [...clues].some((clue, at) => clue !== "_" && clue !== digits[at]))
    return false;
  const rows = grid.map((_, row) => digits.slice(row * width, (row + 1) * width));
  const columns = [...rows[0]].map((_, column) => rows.map((row) => row[column]).join(""));
  const isLegal = (line: string): boolean =>
    !/000|111|[^01]/.test(line) && Math.abs(line.split("0").length - line.split("1").length) <= 1;
  return [rows, columns].every(
    (lines) => lines.every(isLegal) && (allowRepeats || new Set(lines).size === lines.length),
  );
}

export function insist(condition: boolean, complaint: string): asserts condition {
  if (!condition) throw new Error(`Wrong answer: ${complaint}.`);
}
