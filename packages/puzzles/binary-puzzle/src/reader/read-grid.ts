import { InputError } from "@statespace/puzzle-kit";
import { countOf, sentences } from "@statespace/puzzle-kit/words";
import type { Size } from "../grid.ts";
import { Alphabet } from "./alphabet.ts";
import { isLegalSquare, mayBeSeveral } from "./find-puzzles.ts";
import { layoutsIn } from "./forms.ts";
import { isEvenlySpaced } from "./layout.ts";
import { judgeLeftovers } from "./leftovers.ts";
import { trimMargins } from "./margins.ts";
import { readPlain } from "./plain-rows.ts";
import { ONE_AT_A_TIME, refuseSeveral, weighSeveral } from "./several-puzzles.ts";
import { checkStatedSize, gridOf } from "./shape.ts";
import { type Source, sourceOf } from "./source-lines.ts";
import { GridFault, orFault, tooLarge, type WrittenGrid } from "./written-grid.ts";

export interface ReadOptions {
  /** The symbol that stands for a blank, where the text leaves it open or uses an unusual one. */
  blank?: string;
  parameter?: "grid" | "attempt";
  /** The size that is expected. A grid of this size is one grid, whatever else it could be. */
  size?: Size;
}

/** Several times the longest way to write the largest grid. */
const LONGEST_TEXT = 200_000;
const MOST_LINES = 10_000;

/** Reads a grid in any of the forms in docs/binary-forms.md, or throws an `InputError` that says where it can't. */
export function readGrid(text: string, { blank, parameter = "grid", size }: ReadOptions = {}): WrittenGrid {
  const plain = blank === undefined && readPlain(text);
  if (plain && !mayBeSeveral(plain)) return plain;
  const grid = orFault(() => {
    const alphabet = new Alphabet(blank);
    return readWhole(checkedSource(text, alphabet), alphabet, size);
  });
  if (!(grid instanceof GridFault)) return grid;
  const { line, column } = grid.place ?? {};
  const place = [parameter, line && `line ${line}`, column && `column ${column}`].filter(Boolean).join(", ");
  throw new InputError(`${place}: ${grid.message}`, { code: "invalid", parameter });
}

function checkedSource(text: string, alphabet: Alphabet): Source {
  const advice = `If it holds many puzzles, ${ONE_AT_A_TIME}`;
  if (text.length > LONGEST_TEXT) throw tooLarge(countOf(text.length, "character"), advice);
  if (text.trim() === "" && !text.includes("\t"))
    throw new GridFault("It is empty. Write rows of 0, 1 and _ for a blank.");
  const source = sourceOf(text, alphabet.chosenBlank);
  if (source.lines.length > MOST_LINES) throw tooLarge(countOf(source.lines.length, "line"), advice);
  return source;
}

/**
 * The forms are free to guess where the grid is, because every guess is answered for here: by what it left out of the
 * text, and by whether the text is better read as several puzzles.
 */
function readWhole(source: Source, alphabet: Alphabet, expected?: Size): WrittenGrid {
  const reading = orFault(() => {
    const [written, rival] = layoutsIn(source.lines, alphabet);
    if (rival) throw new GridFault("There is more than one grid here. Keep only the puzzle.", rival.rows[0][0]);
    const layout = trimMargins(written, alphabet);
    const grid = gridOf(layout, alphabet);
    const leftovers = judgeLeftovers(source, layout, grid, alphabet);
    const misfit = checkStatedSize(layout, grid);
    const isSized = layout.size ? !misfit : grid.width === expected?.width && grid.height === expected.height;
    const isOneGrid = isSized || (isEvenlySpaced(layout) ? !mayBeSeveral(grid) : isLegalSquare(grid));
    return { grid, isSized, isOneGrid, doubts: sentences(misfit, leftovers) };
  });
  if (reading instanceof GridFault) throw refuseSeveral(source.lines, alphabet) ?? reading;
  const { grid, isSized, isOneGrid, doubts } = reading;
  if (!doubts && isOneGrid) return grid;
  return { ...grid, warning: sentences(grid.warning, weighSeveral(source.lines, alphabet, grid, isSized), doubts) };
}
