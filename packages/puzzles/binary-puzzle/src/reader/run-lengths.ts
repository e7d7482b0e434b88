import { setting } from "@statespace/puzzle-kit/words";
import { LONGEST_SIDE } from "../grid.ts";
import type { Alphabet } from "./alphabet.ts";
import type { Span } from "./source-lines.ts";
import { GridFault, squareSide, tooLarge } from "./written-grid.ts";

const runLength = (letter: string): number => letter.charCodeAt(0) - "a".charCodeAt(0) + 1;

/** Spells out a square grid in which a to z stand for 1 to 26 blanks, if these cells, a lone row, are one. */
export function expandRuns(cells: readonly Span[], alphabet: Alphabet): Span[] | undefined {
  const text = cells.map((cell) => (cell.text.length === 1 ? cell.text.toLowerCase() : " ")).join("");
  if (!/^[a-z01]+$/.test(text) || !/[a-z]/.test(text)) return undefined;
  const total = [...text].reduce((sum, character) => sum + (/\d/.test(character) ? 1 : runLength(character)), 0);
  // A run is written with the fewest letters, so only z is ever followed by another.
  const isTidy = !/[a-y][a-z]/.test(text);
  const couldBeCells = cells.every((cell) => alphabet.isCell(cell.text));

  if (couldBeCells) {
    if (!isTidy || !squareSide(total) || total > LONGEST_SIDE ** 2) return undefined;
    if (squareSide(text.length) && /^[01x]+$/.test(text)) {
      if (alphabet.chosenBlank === "x") return undefined;
      throw new GridFault(
        `Each x may be one blank or a run of 24. Use ${setting("blank", "x")}, or write the grid in rows.`,
        cells[0],
      );
    }
  } else if (!isTidy && !(/\d/.test(text) && squareSide(total))) return undefined;
  if (total > LONGEST_SIDE ** 2) throw tooLarge(`${total} cells`);
  if (!squareSide(total))
    throw new GridFault(`With a to z as 1 to 26 blanks, it has ${total} cells, which don't make a square.`, cells[0]);
  return cells.flatMap((cell) =>
    /\d/.test(cell.text) ? [cell] : Array<Span>(runLength(cell.text.toLowerCase())).fill({ ...cell, text: "_" }),
  );
}
