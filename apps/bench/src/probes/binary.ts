import { catalog } from "@statespace/catalog";
import { solvePuzzle } from "@statespace/puzzle-runner";
import type { Grid } from "../instances.ts";

export interface GridAnswer {
  seconds: number;
  /** 2 stands for two or more. */
  solutions: number;
  digits?: string;
}

const WARM_UP_MS = 2000;

/** Each time runs from the grid's text to the report, and includes the proof of uniqueness. */
export async function solveGrids(grids: Grid[]): Promise<{ cold: GridAnswer[]; warm: GridAnswer[] }> {
  const puzzle = await catalog["binary-puzzle"]();
  const pass = (): GridAnswer[] =>
    grids.map(({ grid, allowRepeats }) => {
      const began = performance.now();
      const { answer, details } = solvePuzzle(puzzle, { grid: grid.join("\n"), allowRepeats });
      const seconds = (performance.now() - began) / 1000;
      return {
        seconds,
        solutions: answer === undefined ? 0 : details?.unique ? 1 : 2,
        digits: answer?.replace(/\s/g, ""),
      };
    });
  const warmAt = performance.now() + WARM_UP_MS;
  const cold = pass();
  while (performance.now() < warmAt) pass();
  return { cold, warm: pass() };
}
