// From the parameters to a board: which goal counts, and one shape that agrees with all that was written.
import { InputError } from "@statespace/puzzle-kit";
import { quoted, Remarks, unknownName } from "@statespace/puzzle-kit/reading";
import { countOf, sentences, setting } from "@statespace/puzzle-kit/words";
import { type Board, LONGEST_SIDE, type Shape, shapeText } from "../board.ts";
import { type GoalName, goalNames, namedGoal, USUAL_GOAL } from "../goals.ts";
import { boardsInText } from "./boards-in-text.ts";
import { isSizeOf, type Layout, TOO_LARGE } from "./layout.ts";

export interface Reading extends Board {
  /** Whether no goal was given, so that it is the usual one. */
  isGoalAssumed: boolean;
  warning: string | undefined;
}

export function readBoard(params: { tiles: string; width?: number; goal?: string }): Reading {
  const onTiles = new Remarks("tiles", params.tiles);
  const onGoal = new Remarks("goal", params.goal ?? "");
  const { board, goal: below } = boardsInText(params.tiles, onTiles);
  const given = params.goal === undefined ? undefined : readGoal(params.goal, onGoal);
  const written: [Layout, Remarks][] = [[board, onTiles]];
  if (below) written.push([below, onTiles]);
  if (typeof given === "object") written.push([given, onGoal]);
  const shape = shapeOf(written, params.width);
  for (const [layout, remarks] of written) checkStatedSize(layout, shape, remarks);

  const chosen = given ?? below ?? USUAL_GOAL;
  const goal = typeof chosen === "string" ? namedGoal(chosen, shape) : chosen.tiles;
  if (below?.tiles.some((tile, cell) => tile !== goal[cell]))
    onTiles.warn(`this board is passed over, since ${setting("goal")} gives another goal.`, below.line);
  else if (below && !below.isTitled && !given)
    onTiles.warn(`this second board is taken for the goal. Title it "Goal", or give ${setting("goal")}.`, below.line);
  const warning = sentences(...onTiles.warnings, ...onGoal.warnings);
  return { ...shape, tiles: board.tiles, goal, isGoalAssumed: !given && !below, warning };
}

/** A board of this shape that is at its goal. */
export function readSolvedBoard(shape: Shape, goalText: string = USUAL_GOAL): Board {
  const remarks = new Remarks("goal", goalText);
  const given = readGoal(goalText, remarks);
  const { tiles, width = shape.width } = typeof given === "string" ? { tiles: namedGoal(given, shape) } : given;
  if (tiles.length !== shape.width * shape.height || width !== shape.width)
    throw remarks.refusal(
      `it is not a ${shapeText(shape)} board. Give its ${setting("width")} and ${setting("height")}.`,
    );
  return { ...shape, tiles, goal: tiles };
}

function readGoal(text: string, remarks: Remarks): GoalName | Layout {
  const word = text.trim().toLowerCase();
  const name = goalNames.find((name) => name === word);
  if (name) return name;
  if (/^[\p{L} -]+$/u.test(word)) throw unknownName("goal", word, goalNames, "goal");
  const { board, goal: second } = boardsInText(text, remarks);
  if (second)
    throw remarks.refusal("there are two boards. Give only the one to reach.", Math.max(board.line, second.line));
  return board;
}

function shapeOf(written: [Layout, Remarks][], givenWidth: number | undefined): Shape {
  const [[{ tiles }, onTiles]] = written;
  const cells = tiles.length;
  for (const [layout, remarks] of written)
    if (layout.tiles.length !== cells)
      throw remarks.refusal(`the goal has ${layout.tiles.length} cells, but the board has ${cells}.`, layout.line);
  const widths = new Set([givenWidth, ...written.map(([{ width }]) => width)].filter((width) => width !== undefined));
  if (widths.size > 1)
    throw new InputError(`The board is given two widths: ${[...widths].join(" and ")}.`, {
      parameter: givenWidth === undefined ? "goal" : "width",
    });
  const [width = Math.sqrt(cells)] = widths;
  if (!Number.isInteger(width))
    throw onTiles.refusal(
      `${cells} cells don't make a square. Give ${setting("width")}, or put each row on its own line.`,
    );
  if (cells % width !== 0 || cells === width || width === 1)
    throw onTiles.refusal(
      `${countOf(cells, "cell")} can't make two or more rows of ${width}, with two or more in each.`,
    );
  if (Math.max(width, cells / width) > LONGEST_SIDE) throw onTiles.refusal(TOO_LARGE);
  return { width, height: cells / width };
}

/** A size on a line of its own must be right. One in a title may be about something else, so it gets only a warning. */
function checkStatedSize({ size, titles, width: shown }: Layout, shape: Shape, remarks: Remarks): void {
  const { width, height } = shape;
  const cells = width * height;
  const advice = shown === undefined ? ` For other rows, give ${setting("width")}.` : "";
  const actual = `the board is ${shapeText(shape)}.${advice}`;
  if (size) {
    const [one, other = one] = size.numbers;
    const givesSides = one * other === cells;
    if (!isSizeOf(size.numbers, cells) || (givesSides && width !== one && width !== other))
      throw remarks.refusal(`${quoted(size.numbers.join("x"))} seems to be a size, but ${actual}`, size.line);
  }
  for (const { line, text } of titles) {
    const stated = text.match(/(?<=\b(size|width|height|rows|columns)\W{1,3})\d+|\d+(?= ?x ?\d|-puzzle)/gi) ?? [];
    if (stated.some((number) => ![width, height, cells, cells - 1].includes(Number(number))))
      remarks.warn(`the title says ${quoted(text)}, but ${actual}`, line);
  }
}
