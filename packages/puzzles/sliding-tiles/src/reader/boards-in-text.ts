// The board in a text, or its start and its goal, and an account of any words that stand among them.
import { quoted, type Remarks, wholeNumberIn } from "@statespace/puzzle-kit/reading";
import { commandAdvice, countOf, setting } from "@statespace/puzzle-kit/words";
import { isBlank, splitCells, tileIn } from "./cells.ts";
import { isWholeBoard, type Layout, readLayout, TOO_LARGE } from "./layout.ts";
import { NAMES_GOAL, NAMES_START, type Passage, type Row, readRows } from "./rows.ts";

const LONGEST_TEXT = 10_000;
const FOR_MANY = commandAdvice(
  `For many boards, give ${setting("batch")} a line such as {"tiles": "1 0 2 3"} for each.`,
  "Give one board at a time.",
);

export interface Boards {
  board: Layout;
  /** A second board, and whether its title says that it is the goal. */
  goal?: Layout & { isTitled: boolean };
}

export function boardsInText(text: string, remarks: Remarks): Boards {
  if (text.length > LONGEST_TEXT) throw remarks.refusal(`the text is too long: ${TOO_LARGE} ${FOR_MANY}`);
  const { rows, wordsBelow } = readRows(text);
  if (rows.length === 0) throw remarks.refusal('there is no board. Give one such as "1 2 0 3 4 5 6 7 8".');
  const layouts = splitBoards(rows, remarks).map((part) => readLayout(part, remarks));
  warnOfWords([...layouts.flatMap(wordsInDoubt), ...wordsBelow], remarks);
  const [first, second] = layouts;
  if (!second) return { board: first };
  const isTitled = ({ titles }: Layout, name: RegExp): boolean => name.test(titles.at(-1)?.text ?? "");
  if (isTitled(first, NAMES_GOAL) && isTitled(second, NAMES_START))
    return { board: second, goal: { ...first, isTitled: true } };
  if (second.titles.length > 0 && !isTitled(second, NAMES_GOAL)) throw severalBoards(2, second.line, remarks);
  return { board: first, goal: { ...second, isTitled: second.titles.length > 0 } };
}

function severalBoards(count: number, line: number, remarks: Remarks): Error {
  const cause = `there seem to be ${countOf(count, "board")}. Give one, or a start with its goal below it.`;
  return remarks.refusal(`${cause} ${FOR_MANY}`, line);
}

/** A slip repeats a tile or two, but a second board repeats them all. */
function splitBoards(rows: Row[], remarks: Remarks): Row[][] {
  const cells = rows.flatMap((row) => row.cells);
  const blanks = rows.flatMap(({ line, cells }) => cells.filter(isBlank).map(() => line));
  const kinds = new Set(cells.map((cell) => tileIn(cell) ?? cell)).size;
  if (blanks.length < 2 || kinds < 4 || kinds > cells.length * (2 / 3)) return [rows];
  let middle = 0;
  for (let above = 0; 2 * above < cells.length; middle++) above += rows[middle].cells.length;
  const halves = [rows.slice(0, middle), rows.slice(middle)];
  if (blanks.length === 2 && middle < rows.length && halves.some(isWholeBoard)) return halves;
  throw severalBoards(blanks.length, blanks[1], remarks);
}

/** Words inside a board, and a title that could be a mistyped first row, since it has the tiles that would come next. */
function wordsInDoubt({ titles, wordsWithin, tiles, width }: Layout): Passage[] {
  const couldBeRow = ({ text }: Passage): boolean => {
    const cells = splitCells(text);
    const numbers = cells.map(wholeNumberIn).filter((number) => number !== undefined);
    const isNext = (tile: number): boolean => tile >= tiles.length && tile < tiles.length + cells.length;
    return cells.length === width && numbers.length > 0 && numbers.every(isNext);
  };
  return [...titles.filter(couldBeRow), ...wordsWithin];
}

function warnOfWords([first, ...others]: Passage[], remarks: Remarks): void {
  if (!first) return;
  const lines = [...new Set(others.map(({ line }) => line))].filter((line) => line !== first.line);
  const more =
    lines.length === 0 ? "" : ` So are the words on ${lines.length === 1 ? "line" : "lines"} ${lines.join(", ")}.`;
  remarks.warn(`${quoted(first.text)} is not a row of tiles, and is passed over.${more}`, first.line);
}
