import { InputError } from "@statespace/puzzle-kit";
import { countOf } from "@statespace/puzzle-kit/words";
import { Alphabet } from "./alphabet.ts";
import { readList } from "./lists.ts";
import { readPlain } from "./plain-rows.ts";
import { shapeOf } from "./shape.ts";
import { sourceLines } from "./source-lines.ts";
import { readSymbols } from "./symbols.ts";
import { readTable } from "./table.ts";
import { readUnrulyId } from "./unruly-id.ts";
import { GridFault, tooLarge, type WrittenGrid } from "./written-grid.ts";

export interface ReadOptions {
  /** The symbol that stands for a blank, where the text leaves it open or uses an unusual one. */
  blank?: string;
  /** What to call the text in an error. */
  name?: string;
}

/** Several times the longest way to write the largest grid. */
const LONGEST_TEXT = 200_000;
const MOST_LINES = 10_000;

/** Reads a grid in any of the forms in docs/binary-forms.md, or throws an `InputError` that says where it can't. */
export function readGrid(text: string, { blank, name = "grid" }: ReadOptions = {}): WrittenGrid {
  try {
    return (blank === undefined && readPlain(text)) || readAnyForm(text, new Alphabet(blank));
  } catch (error) {
    if (!(error instanceof GridFault)) throw error;
    const { line, column } = error.place ?? {};
    const place = [name, line && `line ${line}`, column && `column ${column}`].filter(Boolean).join(", ");
    throw new InputError(`${place}: ${error.message}`);
  }
}

function readAnyForm(text: string, alphabet: Alphabet): WrittenGrid {
  if (text.length > LONGEST_TEXT) throw tooLarge(countOf(text.length, "character"));
  if (text.trim() === "" && !text.includes("\t"))
    throw new GridFault("It is empty. Write rows of 0, 1 and _ for a blank.");
  const lines = sourceLines(text, alphabet.chosenBlank);
  if (lines.length > MOST_LINES) throw tooLarge(countOf(lines.length, "line"));

  const ids = lines.flatMap((line) => readUnrulyId(line) ?? []);
  if (ids.length > 1) throw new GridFault(`It holds ${ids.length} Unruly ids. Keep only one.`);
  if (ids.length === 1) return ids[0];

  const layout = readList(lines, alphabet) ?? readTable(lines, alphabet);
  const { width, cells } = shapeOf(layout, alphabet);
  const grid = { width, height: cells.length / width, cells: readSymbols(cells, width, alphabet) };
  return layout.assumption ? { ...grid, assumption: layout.assumption } : grid;
}
