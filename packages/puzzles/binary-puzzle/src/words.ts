import { type Grid, type Line, placeOf, type Size } from "./grid.ts";

const NUMBER_WORDS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

export const inWords = (count: number): string => NUMBER_WORDS[count] ?? String(count);

type Labelled = Pick<Grid, "labels">;

export const labelOf = ({ labels }: Labelled, digit: number): string => labels?.[digit] ?? String(digit);

/** Such as "a 1" or "an X". */
export const withArticle = (label: string): string => `${"OX".includes(label) ? "an" : "a"} ${label}`;

/** What the cells hold. */
export const nounOf = (grid: Labelled): string => (/\d/.test(labelOf(grid, 0)) ? "digit" : "letter");

const PLURALS: Readonly<Record<string, string>> = { 0: "zeros", 1: "ones", 2: "twos" };

/** Such as "three 1s". Past ten it is "12 ones", as "12 1s" is hard to read. */
export function several(count: number, label: string, adjective = ""): string {
  if (count >= NUMBER_WORDS.length && !adjective && label in PLURALS) return `${count} ${PLURALS[label]}`;
  return `${inWords(count)} ${adjective && `${adjective} `}${label}${count === 1 ? "" : "s"}`;
}

/** "0s and 1s", with another word or two in place of "and". */
export const bothKinds = (grid: Labelled, between = "and"): string =>
  `${labelOf(grid, 0)}s ${between} ${labelOf(grid, 1)}s`;

export function list(items: readonly (string | number)[], last = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}`;
}

export function cellName(size: Size, cell: number): string {
  const { row, column } = placeOf(size, cell);
  return `row ${row}, column ${column}`;
}

export const lineName = ({ kind, number }: Line): string => `${kind} ${number}`;

/** Such as "rows 2 and 5", for lines of one kind. */
export function linesName(lines: readonly Line[]): string {
  return lines.length === 1 ? lineName(lines[0]) : `${lines[0].kind}s ${list(lines.map((line) => line.number))}`;
}

/** Where cells are along their line: "column 4", "rows 2 and 5" or "columns 3 to 5". */
export function along(line: Line, cells: readonly number[]): string {
  const kind = line.kind === "row" ? "column" : "row";
  const numbers = cells.map((cell) => line.cells.indexOf(cell) + 1);
  if (numbers.length === 1) return `${kind} ${numbers[0]}`;
  const isRun = numbers.length > 2 && numbers.every((number, at) => number === numbers[0] + at);
  return `${kind}s ${isRun ? `${numbers[0]} to ${numbers.at(-1)}` : list(numbers)}`;
}

/** How neighbours in this line stand. */
export const together = ({ kind }: Line): string => (kind === "row" ? "side by side" : "one above the other");
