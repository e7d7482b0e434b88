import { printable } from "@statespace/puzzle-kit/reading";
import { setting } from "@statespace/puzzle-kit/words";
import { breaches } from "../broken-rules.ts";
import { BLANK, type Grid } from "../grid.ts";
import type { Alphabet } from "./alphabet.ts";
import type { Span } from "./source-lines.ts";
import { GridFault, type WrittenGrid } from "./written-grid.ts";

/** The symbols for 0 and for 1, and one that stands for a blank here though it is a value elsewhere. */
type Notation = readonly [zero: string, one: string, blank?: string];

type Values = Pick<WrittenGrid, "cells" | "labels">;

const DIGITS: Notation = ["0", "1", "x"];
const NOUGHTS_AND_CROSSES: Notation = ["o", "x"];
const ONE_AND_TWO: Notation = ["1", "2", "x"];
const WHITE_AND_BLACK: Notation = ["w", "b", "x"];
const TWO_IS_BLANK: Notation = ["0", "1", "2"];
const ZERO_IS_BLANK: Notation = ["1", "2", "0"];

export function strayCell(cell: Span, expected = "0 or 1, or _ for a blank"): GridFault {
  return new GridFault(`"${printable(cell.text)}" is not a cell. Write ${expected}.`, cell);
}

/** Works out which notation the cells are written in, and gives their values. */
export function readSymbols(cells: readonly Span[], width: number, alphabet: Alphabet): Values {
  const symbols = cells.filter(({ text }) => !alphabet.isBlank(text));
  const used = new Set(symbols.map(({ text }) => text.toLowerCase()));
  const hasBlanks = symbols.length < cells.length || alphabet.chosenBlank !== undefined;
  const isWithin = (...allowed: string[]): boolean => [...used].every((symbol) => allowed.includes(symbol));
  const valuesIn = ([zero, one]: Notation): Values => ({
    // indexOf gives 0, 1 or, for a blank, -1.
    cells: Int8Array.from(cells, ({ text }) =>
      alphabet.isBlank(text) ? BLANK : [zero, one].indexOf(text.toLowerCase()),
    ),
    labels: zero === "0" ? undefined : [zero.toUpperCase(), one.toUpperCase()],
  });

  if (!hasBlanks && used.has("2") && isWithin("0", "1", "2"))
    return chooseBlankDigit(valuesIn(TWO_IS_BLANK), valuesIn(ZERO_IS_BLANK), width);
  if (hasBlanks && used.size > 0 && isWithin("x")) return valuesIn(NOUGHTS_AND_CROSSES);
  if (hasBlanks && used.size === 2 && isWithin("0", "x"))
    throw new GridFault(
      `It has X, the digit 0 and blanks, so X may be a symbol or a blank. Write the letter O beside X, or use ${setting("blank", "x")}.`,
    );

  const straysIn = (notation: Notation): Span[] => symbols.filter(({ text }) => !notation.includes(text.toLowerCase()));
  const candidates = [
    alphabet.chosenBlank === "0" ? ONE_AND_TWO : DIGITS,
    NOUGHTS_AND_CROSSES,
    ONE_AND_TWO,
    WHITE_AND_BLACK,
  ];
  if (!hasBlanks && used.has("2")) candidates.push(TWO_IS_BLANK);
  const notation = candidates.reduce((best, next) => (straysIn(next).length < straysIn(best).length ? next : best));
  const [stray] = straysIn(notation);
  if (stray) throw strayCell(stray, `${notation[0].toUpperCase()} or ${notation[1].toUpperCase()}, or _ for a blank`);
  return valuesIn(notation);
}

function chooseBlankDigit(twoIsBlank: Values, zeroIsBlank: Values, width: number): Values {
  const legal = [twoIsBlank, zeroIsBlank].filter(({ cells }) => isLegal({ width, cells }));
  if (legal.length === 1) return legal[0];
  // With no 0 at all, it is a grid of 1s and 2s that has been filled in, rightly or wrongly.
  if (!zeroIsBlank.cells.includes(BLANK)) return zeroIsBlank;
  throw new GridFault(
    `Either 2 or 0 is the blank, and ${legal.length === 2 ? "both readings are legal" : "both readings break the rules"}. ` +
      `Say which with ${setting("blank", "2")} or ${setting("blank", "0")}.`,
  );
}

/** No line has three in a row, or more than its share of a digit. */
export function isLegal({ width, cells }: Pick<Grid, "width" | "cells">): boolean {
  return breaches({ width, height: cells.length / width, cells, allowRepeats: true }).length === 0;
}
