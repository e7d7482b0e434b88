import type { Shape } from "./board.ts";

const NAMED_GOALS = {
  first: { meaning: "the blank first", tileAt: (cell: number) => cell },
  last: { meaning: "the blank last", tileAt: (cell: number) => cell + 1 },
  snail: {
    meaning: "the tiles in a spiral",
    tileAt: (cell: number, shape: Shape) => stepsAlongSpiral(cell, shape) + 1,
  },
};

export type GoalName = keyof typeof NAMED_GOALS;

export const goalNames = /* @__PURE__ */ Object.keys(NAMED_GOALS) as GoalName[];
export const USUAL_GOAL: GoalName = "first";

export function meaningOf(name: GoalName): string {
  return NAMED_GOALS[name].meaning;
}

export function namedGoal(name: GoalName, shape: Shape): Uint8Array {
  const cells = shape.width * shape.height;
  return Uint8Array.from({ length: cells }, (_, cell) => NAMED_GOALS[name].tileAt(cell, shape) % cells);
}

/** The spiral runs clockwise from the top left, a ring at a time. */
function stepsAlongSpiral(cell: number, { width, height }: Shape): number {
  const [row, column] = [Math.floor(cell / width), cell % width];
  const ring = Math.min(row, column, height - 1 - row, width - 1 - column);
  const [ringWidth, ringHeight] = [width - 2 * ring, height - 2 * ring];
  const outside = width * height - ringWidth * ringHeight;
  const fromCorner = row + column - 2 * ring;
  const isOnTopOrRight = row === ring || column === width - 1 - ring;
  return outside + (isOnTopOrRight ? fromCorner : 2 * (ringWidth + ringHeight - 2) - fromCorner);
}
