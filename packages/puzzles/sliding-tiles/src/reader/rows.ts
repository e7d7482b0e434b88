// From a text to rows of cells. Nothing is dropped here but comments, and lines that have no letter or digit.
import { bareLine, isHeading, splitLines } from "@statespace/puzzle-kit/reading";
import { isBlank, isFullSet, splitCells } from "./cells.ts";

/** Some or all of a line. */
export interface Passage {
  line: number;
  text: string;
}

export interface Row extends Passage {
  cells: string[];
  /** The words between the row before and this one. */
  wordsAbove: Passage[];
}

export const NAMES_START = /\b(start|initial|begin)/i;
export const NAMES_GOAL = /\b(goal|target|final|end)/i;

export function readRows(text: string): { rows: Row[]; wordsBelow: Passage[] } {
  const passages = splitLines(text).flatMap((whole, index) =>
    bareLine(whole)
      .split(/\]\s*,?\s*\[|(?<!\bn)\//i)
      .flatMap(splitOffLabel)
      .map((part) => ({ line: index + 1, text: part, cells: splitCells(part) })),
  );
  const figures = passages.filter(({ text }) => hasFigures(text));
  // A lone _ or - is a rule, except in a column of single tiles that lacks its blank.
  const isColumn =
    figures.every(({ cells }) => cells.length === 1) && figures.slice(1).some(({ cells }) => /^\d$/.test(cells[0]));
  const awaitsBlank = isColumn && !hasBlank(figures);
  const rows: Row[] = [];
  let words: Passage[] = [];
  for (const passage of passages) {
    const { text, cells } = passage;
    if (hasFigures(text) || (awaitsBlank && cells.length === 1 && isBlank(cells[0]))) {
      rows.push({ ...passage, wordsAbove: words });
      words = [];
    } else if (/[\p{L}\p{N}]/u.test(text)) words.push(passage);
  }
  const spellings = [withEmptyCells, withoutHyphens, withDigitsApart, withGroupsAsRows];
  return { rows: spellings.reduce((spelt, respell) => respell(spelt), rows), wordsBelow: words };
}

function hasFigures(text: string): boolean {
  return /\d/.test(text) && !isHeading(splitCells(text)) && !/^\W*[\dx]+[ -]?puzzle\D*$|[:=]$/i.test(text);
}

/** `Goal: 1 2 3` is words and then a row, but `Moves: 12` is all words. */
function splitOffLabel(text: string): string[] {
  const [, label, rest] = /^(\W*\p{L}[\p{L}\d_ "']*[:=])(.*\d.*)$/u.exec(text) ?? [];
  if (label === undefined) return [text];
  const isNamedBoard = (NAMES_START.test(label) || NAMES_GOAL.test(label)) && isFullSet([...splitCells(rest).join("")]);
  return isNamedBoard || !isHeading(splitCells(text)) ? [label, rest] : [text];
}

function hasBlank(rows: Pick<Row, "cells">[]): boolean {
  return rows.some(({ cells }) => cells.some(isBlank));
}

/** A table shows the blank as an empty cell, which leaves its row one short. */
function withEmptyCells(rows: Row[]): Row[] {
  if (hasBlank(rows)) return rows;
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  return rows.map((row) => {
    const cells = row.text
      .replace(/^\s*\|(.*)\|\s*$/, "$1")
      .split(/[,;|\t]/)
      .map(splitCells);
    const isOneShort = cells.length === width && cells.flat().length === width - 1;
    return isOneShort ? { ...row, cells: cells.map(([cell = "_"]) => cell) } : row;
  });
}

/** The hyphen in `4-5` is the blank, unless the board has another. Then hyphens only part the tiles. */
function withoutHyphens(rows: Row[]): Row[] {
  if (!rows.some(({ cells }) => cells.some((cell) => /[0_.*xb]|-.*-/i.test(cell)))) return rows;
  return rows.map((row) => ({ ...row, cells: row.cells.flatMap((cell) => cell.split(/(?<=.)-(?=.)/)) }));
}

/** A small board may have nothing between its digits: 123405678, or 123 405 678, or a line for each of those. */
function withDigitsApart(rows: Row[]): Row[] {
  const isRun = (cell: string): boolean => /^[\d_.*xb-]{2,}$/i.test(cell);
  const [first, ...rest] = rows;
  if (isFullSet(rows.flatMap(({ cells }) => cells))) return rows;
  if (rows.length === 1 && first.cells.length < 4 && first.cells.every(isRun))
    return splitRow(
      first,
      first.cells.map((cell) => [...cell]),
    );
  // The first line may be a size.
  const areRuns = rest.length > 0 && rest.every(({ cells }) => cells.length === 1 && isRun(cells[0]));
  return rows.map((row) => {
    const [cell, ...others] = row.cells;
    return others.length === 0 && isRun(cell) && (areRuns || isFullSet([...cell])) ? { ...row, cells: [...cell] } : row;
  });
}

/** A whole board on one line may still show its rows: `(1, 2), (3, 0)` or `1 2; 3 0`. */
function withGroupsAsRows(rows: Row[]): Row[] {
  if (!rows.every(({ cells }) => isFullSet(cells))) return rows;
  return rows.flatMap((row) => {
    const groups = row.text
      .split(/[;|)}]/)
      .map(splitCells)
      .filter((cells) => cells.length > 0);
    const areEven = groups.every(({ length }) => length > 1 && length * groups.length === row.cells.length);
    return areEven ? splitRow(row, groups) : [row];
  });
}

function splitRow(row: Row, groups: string[][]): Row[] {
  return groups.map((cells, index) => ({ ...row, cells, wordsAbove: index === 0 ? row.wordsAbove : [] }));
}
