// Courses differ on which count comes first, and a header or a comment is all that shows it.

/** For each column, in the puzzle's order: which cell of a line holds it. */
export type ColumnOrder = readonly number[];

export const USUAL_ORDER: ColumnOrder = [0, 1, 2];

/** A name may be cut short, or singular. */
function placesOf(columns: readonly string[], cells: readonly string[]): number[] {
  return columns.map((column) => cells.findIndex((cell) => cell.toLowerCase().startsWith(column.slice(0, 3))));
}

/** The order that a header gives, if it names the three columns and nothing else. */
export function orderInHeader(cells: readonly string[], columns: readonly string[]): ColumnOrder | undefined {
  const places = placesOf(columns, cells);
  return cells.length === columns.length && !places.includes(-1) ? places : undefined;
}

/** Whether a line's words, such as a comment or a misspelt header, seem to list the columns in another order. */
export function contradicts(line: string, columns: readonly string[], order: ColumnOrder): boolean {
  // "3 wolves" is a count, and what comes before a colon is no part of the list.
  const listed = line.replace(/\d \p{L}+|^.*:(?=.*\p{L})/gu, "");
  const words = listed.match(new RegExp(`${columns.join("|")}|\\p{L}+`, "giu")) ?? [];
  const places = placesOf(columns, words);
  const named = places.filter((place) => place >= 0);
  if (named.length === 3)
    return places.some((place, column) => named.filter((other) => other < place).length !== order[column]);
  // "Wolves and chickens" is only the puzzle's name.
  const isList = (words.length <= 3 || /\p{L}[,;|\t]\p{L}/u.test(listed)) && !/ (and|vs\.?|&) /i.test(listed);
  return named.length === 2 && isList && places.some((place, column) => place >= 0 && place !== order[column]);
}
