import { matches, type Span } from "./source-lines.ts";

const BLANK_SIGNS = ["_", ".", "-", "?", "*"];
const BLANK_WORDS = ["null", "none", "nil", "nan", "undefined"];
const VALUES = ["0", "1", "2", "o", "x", "w", "b"];

/** Which pieces of text are cells. What they mean is settled later, once the whole grid is known. */
export class Alphabet {
  /** The blank that the user named, in lower case. */
  readonly chosenBlank: string | undefined;
  private readonly blanks: Set<string>;
  private readonly words: string[];

  constructor(blank?: string) {
    this.chosenBlank = blank?.trim().toLowerCase();
    this.words = this.chosenBlank ? [...BLANK_WORDS, this.chosenBlank] : BLANK_WORDS;
    this.blanks = new Set(["", "-1", ...BLANK_SIGNS, ...this.words]);
  }

  isBlank(cell: string): boolean {
    return this.blanks.has(cell.toLowerCase());
  }

  isCell(cell: string): boolean {
    return this.isBlank(cell) || VALUES.includes(cell.toLowerCase());
  }

  /** One cell that takes several characters, such as null, -1 or 1.0. */
  isWord(text: string): boolean {
    return this.words.includes(text.toLowerCase()) || /^(-1|[012]\.0)$/.test(text);
  }

  /** The cells of a row's fields. An empty field is one cell, and so is a word such as null. */
  cellsOf(fields: readonly Span[]): Span[] {
    const texts = fields.map(({ text }) => text.replace(/["'`]/g, " "));
    // Among runs of cells, "-1" and "1.0" are runs too.
    const hasWords = fields.length > 1 && texts.every((text) => text.trim().length <= 1 || this.isWord(text.trim()));
    return fields.flatMap((field, index) => {
      const text = texts[index].trim();
      const column = field.column + Math.max(0, texts[index].search(/\S/));
      if (text === "" || this.words.includes(text.toLowerCase()) || (hasWords && this.isWord(text)))
        return [{ text: text.replace(/\.0$/, ""), line: field.line, column }];
      return matches({ ...field, text: texts[index] }, /\S/gu);
    });
  }

  /** How many of a text's characters could be cells and how many could not, leaving separators aside. */
  tally(text: string): { cells: number; strays: number } {
    const tally = { cells: 0, strays: 0 };
    for (const word of text.toLowerCase().split(/[\s,;:|/"'`]+/)) {
      if (this.words.includes(word)) tally.cells++;
      else for (const character of word) tally[this.isCell(character) ? "cells" : "strays"]++;
    }
    return tally;
  }

  /** True of a row, even one with a slip in it, and false of most titles. */
  isMostlyCells(text: string): boolean {
    const { cells, strays } = this.tally(text);
    return cells >= 2 * strays;
  }

  /** Whether these cells have a sign for the blank, so that an empty field or a space need not be one. */
  marksBlanks(cells: readonly Span[]): boolean {
    const used = new Set(cells.map(({ text }) => text.toLowerCase()));
    return (
      [...used].some((cell) => cell !== "" && this.isBlank(cell)) ||
      (used.has("x") && ["0", "1", "w", "b"].some((cell) => used.has(cell))) ||
      ["0", "1", "2"].every((cell) => used.has(cell))
    );
  }
}
