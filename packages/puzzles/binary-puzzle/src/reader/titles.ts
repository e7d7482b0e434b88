import type { Alphabet } from "./alphabet.ts";
import { bare, type Span } from "./source-lines.ts";

/** How the rows are cut up, and how many cells they have. */
export interface RowForm {
  width: number;
  fieldsOf(line: Span): Span[];
  cellsOf(line: Span): Span[];
}

const DATE = /^(\d{4}-\d\d-\d\d|\d\d?[./-]\d\d?[./-]\d{4})$/;

/** Leaves out the words above and below a grid, but never what may be a row with a slip in it. */
export function dropTitles(lines: readonly Span[], form: RowForm, alphabet: Alphabet): Span[] {
  const isRow = lines.map((line) => !isTitle(line, form, alphabet));
  const isFilledRow = lines.map((line, index) => isRow[index] && bare(line) !== "");
  if (!isFilledRow.includes(true)) return lines.filter((_, index) => isRow[index]);
  // A spreadsheet's empty rows count, unless a title stands between them and the rest.
  let [first, last] = [isFilledRow.indexOf(true), isFilledRow.lastIndexOf(true)];
  while (isRow[first - 1]) first--;
  while (isRow[last + 1]) last++;

  // A word in a spreadsheet's cell looks like a title, but leaves a square one row short.
  const isOneShort = last - first + 2 === form.width && form.width % 2 === 0;
  const fits = (line?: Span): boolean => line !== undefined && isInSpreadsheet(line, form);
  if (isOneShort && fits(lines[first - 1])) first--;
  else if (isOneShort && fits(lines[last + 1])) last++;
  return lines.slice(first, last + 1);
}

function isInSpreadsheet(line: Span, { width, fieldsOf }: RowForm): boolean {
  const fields = fieldsOf(line);
  return fields.length === width && fields.some(({ text }) => text.trim() === "");
}

function isTitle(line: Span, form: RowForm, alphabet: Alphabet): boolean {
  const text = bare(line);
  const widthGap = Math.abs(form.cellsOf(line).length - form.width);
  if (DATE.test(text)) return widthGap > 0;
  const { cells, strays } = alphabet.tally(text);
  if (strays === 0) return false;
  if (/^(no|nr)\.? ?\d/i.test(text)) return true;

  const fields = form.fieldsOf(line).map((field) => field.text.trim());
  const cellFields = fields.filter((field) => alphabet.isCell(field));
  if (fields.length === form.width && cellFields.length >= form.width - 1 && cellFields.some(Boolean) && form.width > 2)
    return false;
  const hasWord = /\p{L}{2}/u.test(text);
  return widthGap > 1 ? hasWord || strays > 1 : hasWord && strays > 1 && 2 * strays > cells;
}
