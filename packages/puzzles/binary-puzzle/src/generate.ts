import type { Constraint, Model } from "@statespace/constraints";
import { type Store, storeOf } from "@statespace/constraints/internal";
import { InputError, type Random } from "@statespace/puzzle-kit";
import { dfs } from "@statespace/search";
import * as z from "zod";
import { BLANK, copyOf, type Grid, type Line, LONGEST_SIDE, linesOf } from "./grid.ts";
import { stepsToContradiction } from "./hints/suppose.ts";
import { EASY, easiestIn, MEDIUM, type Technique } from "./hints/techniques.ts";
import { binaryModel, binaryProblem, cellsModel, gridAt } from "./model.ts";

const LEVELS = ["easy", "medium", "hard", "expert"] as const;
type Level = (typeof LEVELS)[number];

export const generatorParams = z.object({
  size: z.int().min(4).max(LONGEST_SIDE).default(10).describe("cells in a row, and in a column"),
  level: z.enum(LEVELS).default("medium").describe("the hardest reasoning that the puzzle needs"),
});

/** An expert puzzle's suppositions fail within this many cells, so that a person can follow them. */
const LONGEST_SUPPOSITION = 20;
/** Enough that a solution shows no pattern for a player to lean on. */
const SLACK = 3;

/** In a smaller grid the level's reasoning is never needed, or so seldom that a puzzle might never be found. */
const SMALLEST_SIZE: Record<Level, number> = { easy: 4, medium: 6, hard: 4, expert: 5 };

/** Fills in what the techniques find in the line, and nothing more. */
function byTechniques(techniques: readonly Technique[], scratch: Grid, line: Line): Constraint {
  return {
    variables: line.cells,
    idempotent: true,
    propagate(domains) {
      for (const cell of line.cells) scratch.cells[cell] = domains.value(cell) ?? BLANK;
      for (let next = easiestIn(scratch, line, techniques); next; next = easiestIn(scratch, line, techniques)) {
        const { cell, digit } = next.finding;
        scratch.cells[cell] = digit;
        domains.fix(cell, digit);
      }
      return true;
    },
  };
}

/** A model whose propagation is the level's reasoning, short of supposing. */
function reasoning(grid: Grid, level: Level): Model {
  if (level === "hard" || level === "expert") return binaryModel(grid);
  const model = cellsModel(grid);
  const scratch = copyOf(grid);
  for (const line of linesOf(grid)) model.add(byTechniques(level === "easy" ? EASY : MEDIUM, scratch, line));
  return model;
}

function propagated(grid: Grid, level: Level): Store {
  const store = storeOf(reasoning(grid, level));
  store.propagateAll();
  return store;
}

function shuffled(count: number, random: Random): number[] {
  const order: number[] = [];
  for (let item = 0; item < count; item++) {
    const at = random(item + 1);
    order[item] = order[at];
    order[at] = item;
  }
  return order;
}

/** A search that goes badly is dropped for one with other luck. */
function randomSolution(empty: Grid, random: Random): Grid | undefined {
  const luck = { seed: random(2 ** 31), slack: SLACK };
  const result = dfs(binaryProblem(empty, luck), { maxExpanded: 4 * empty.cells.length });
  return result.status === "solved" ? gridAt(result.states[result.actions.length], empty) : undefined;
}

/**
 * Goes through the cells in a random order, and blanks each that the level's reasoning can work out from the clues
 * that are left. The grid therefore keeps its one solution. Halving the list lets tests share the propagation of the
 * clues that they have in common.
 */
function thinOut(solution: Grid, empty: Grid, level: Level, random: Random): Grid {
  const clues = copyOf(solution);
  const store = propagated(empty, level);
  const follows = (cell: number): boolean =>
    store.value(cell) !== undefined ||
    (level === "expert" &&
      (stepsToContradiction(store, cell, 1 - solution.cells[cell]) ?? Infinity) <= LONGEST_SUPPOSITION);

  function given(known: number[], cells: number[]): void {
    const before = store.changes;
    for (const cell of known) if (clues.cells[cell] !== BLANK) store.fix(cell, clues.cells[cell]);
    store.propagate();
    thin(cells);
    store.undoTo(before);
  }

  /** The store holds every remaining clue but these. */
  function thin(cells: number[]): void {
    if (cells.length === 1) {
      if (follows(cells[0])) clues.cells[cells[0]] = BLANK;
      return;
    }
    const [first, second] = [cells.slice(0, cells.length >> 1), cells.slice(cells.length >> 1)];
    given(second, first);
    given(first, second);
  }

  thin(shuffled(clues.cells.length, random));
  return clues;
}

function isTooEasy(clues: Grid, level: Level): boolean {
  const easier = LEVELS[LEVELS.indexOf(level) - 1];
  return easier !== undefined && !gridAt(propagated(clues, easier), clues).cells.includes(BLANK);
}

/** A grid with one solution, which needs the level's reasoning and none harder. */
export function generate({ size, level }: z.output<typeof generatorParams>, random: Random): Grid {
  const smallest = SMALLEST_SIZE[level];
  if (size < smallest)
    throw new InputError(
      `A ${size}x${size} grid is too small for the level ${level}, which needs a size of at least ${smallest}.`,
      { code: "invalid", parameter: "size" },
    );
  const empty = { width: size, height: size, cells: new Int8Array(size * size).fill(BLANK), allowRepeats: false };
  for (;;) {
    const solution = randomSolution(empty, random);
    const clues = solution && thinOut(solution, empty, level, random);
    if (clues && !isTooEasy(clues, level)) return clues;
  }
}
