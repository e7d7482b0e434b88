// What to say of a text that holds several puzzles, or a puzzle and its answer.
import { commandAdvice, setting } from "@statespace/puzzle-kit/words";
import { BLANK } from "../grid.ts";
import type { Alphabet } from "./alphabet.ts";
import { cellCount, type FoundPuzzle, findPuzzles, isGap, isOnePuzzle, SHORTEST_SIDE } from "./find-puzzles.ts";
import { layoutsIn } from "./forms.ts";
import { linesText, type Span } from "./source-lines.ts";
import { GridFault, isEven, orFault, sizeText, squareSide, type WrittenGrid } from "./written-grid.ts";

export const ONE_AT_A_TIME: string = commandAdvice(
  `give one at a time, or use ${setting("batch")} with a line {"grid": "..."} for each.`,
  "give one at a time.",
);

const isFull = ({ cells }: WrittenGrid): boolean => !cells.includes(BLANK);
const isOneLine = (place: readonly Span[]): boolean => place.every(({ line }) => line === place[0].line);

/** For a text that is not one grid: a refusal, if the reason is that it is several. */
export function refuseSeveral(lines: readonly Span[], alphabet: Alphabet): GridFault | undefined {
  const puzzles = findPuzzles(lines, alphabet);
  if (puzzles.length < 2) return undefined;
  if (!puzzles.some(({ width, place }) => width === SHORTEST_SIDE || isOneLine(place))) return refusal(puzzles);
  // The sound rows of one large grid with a slip in it can pass for small puzzles, but they leave that row over.
  const keyOf = ({ line, column }: Span): string => `${line}:${column}`;
  const used = new Set(puzzles.flatMap(({ place }) => place.map(keyOf)));
  const isOver = (row: Span[]): boolean =>
    row.length > SHORTEST_SIDE && !isGap(row, alphabet) && !row.some((cell) => used.has(keyOf(cell)));
  const layouts = orFault(() => layoutsIn(lines, alphabet));
  return layouts instanceof GridFault || layouts[0].rows.some(isOver) ? undefined : refusal(puzzles);
}

/** For a text that was read as one grid: a warning if it may be several. Throws if that is the likelier. */
export function weighSeveral(
  lines: readonly Span[],
  alphabet: Alphabet,
  grid: WrittenGrid,
  isSized: boolean,
): string | undefined {
  const puzzles = findPuzzles(lines, alphabet);
  const { width, height, cells } = grid;
  const surplus = cellCount(puzzles) - cells.length;
  if (puzzles.length > 1 && surplus > 0) {
    if (puzzles.some((other) => !isFull(other) && other.cells.join() !== cells.join())) throw refusal(puzzles);
    return `It seems to hold ${describe(puzzles)}. Only one grid was read.`;
  }
  if (isSized) return undefined;
  const asOne = `This was read as one grid, with ${sizeText(width, height)}`;
  const ifOne = `If it is one grid, write its size, ${width}x${height}, on a line above.`;
  if (puzzles.length < 2 || (surplus < 0 && isOneLine(puzzles[0].place)) || isOnePuzzle(grid, puzzles)) {
    const isFolded =
      width >= 2 * SHORTEST_SIDE && (height < SHORTEST_SIDE || (width > 2 * height && squareSide(cells.length)));
    return isFolded ? `${asOne}, which is an unusual shape. Check where the rows end. ${ifOne}` : undefined;
  }
  if (!isEven(grid) || haveAnswers(puzzles)) throw refusal(puzzles, ifOne);
  return `${asOne}, but it may be ${describe(puzzles)}. If so, ${ONE_AT_A_TIME} ${ifOne}`;
}

/** Whether the grids come in pairs, of which one is the other filled in. On one line, any full grid will do. */
function haveAnswers(puzzles: readonly FoundPuzzle[]): boolean {
  const isAnswer = (puzzle: FoundPuzzle, answer: FoundPuzzle): boolean =>
    isFull(answer) &&
    !isFull(puzzle) &&
    (isOneLine([...puzzle.place, ...answer.place]) ||
      puzzle.cells.every((cell, index) => cell === BLANK || cell === answer.cells[index]));
  return puzzles.every((puzzle, index) => {
    const partner = puzzles[index ^ 1];
    return partner && (isAnswer(puzzle, partner) || isAnswer(partner, puzzle));
  });
}

function describe(puzzles: readonly FoundPuzzle[]): string {
  const { length } = puzzles;
  const pairs = length === 2 ? "a puzzle and its answer" : `${length / 2} puzzles and their answers`;
  return `${haveAnswers(puzzles) ? pairs : `${length} puzzles`}, on ${linesText(puzzles.map(({ place }) => place))}`;
}

function refusal(puzzles: readonly FoundPuzzle[], ...otherwise: string[]): GridFault {
  const advice = puzzles.length === 2 && haveAnswers(puzzles) ? "Keep only the puzzle." : `Please ${ONE_AT_A_TIME}`;
  return new GridFault([`It seems to hold ${describe(puzzles)}.`, advice, ...otherwise].join(" "));
}
