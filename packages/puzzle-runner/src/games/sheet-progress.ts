// A player's entries on a sheet, as plain data. None of this runs the puzzle's code, so a page can keep it.
import type { BrokenRule, GridCell, Scene, SheetCells } from "@statespace/puzzle-kit";

/** A cell, counted from 0, and a text for it. */
export type Change = [row: number, column: number, text: string];

export interface SheetProgress {
  cells: SheetCells;
  /** The changes that undo each step, the latest last. */
  history: Change[][];
}

/** Cells hold symbols, and a player sees and types their labels. The two lists are in the same order. */
export interface Notation {
  symbols: readonly string[];
  labels: readonly string[];
}

/** The symbol whose label was typed, in either case. One that is nobody's label may be typed as itself. */
export function symbolTyped(typed: string, { symbols, labels }: Notation): string | undefined {
  const isTyped = (text: string): boolean => text.toLowerCase() === typed.toLowerCase();
  return symbols[labels.findIndex(isTyped)] ?? symbols.find(isTyped);
}

export function labelled(cells: SheetCells, { symbols, labels }: Notation): SheetCells {
  return cells.map((row) => row.map((text) => labels[symbols.indexOf(text)] ?? text));
}

export function startSheet(clues: SheetCells): SheetProgress {
  return { cells: clues, history: [] };
}

/** The changes are one step, for undo. */
export function writeOn({ cells, history }: SheetProgress, changes: Change[]): SheetProgress {
  const undoing = changes.map(([y, x]): Change => [y, x, cells[y][x]]);
  return { cells: changed(cells, changes), history: [...history, undoing] };
}

export function undoOn({ cells, history }: SheetProgress): SheetProgress {
  return { cells: changed(cells, history.at(-1) ?? []), history: history.slice(0, -1) };
}

function changed(cells: SheetCells, changes: Change[]): SheetCells {
  const next = cells.map((row) => [...row]);
  for (const [y, x, text] of changes) next[y][x] = text;
  return next;
}

/** The changes that rub out every entry. */
export function clearing(cells: SheetCells, clues: SheetCells): Change[] {
  return differences(cells, clues);
}

/**
 * The entries, and their history, on a sheet whose clues have been corrected. An entry goes only if its cell has
 * become a clue or is no longer there.
 */
export function carriedOver({ cells, history }: SheetProgress, from: SheetCells, to: SheetCells): SheetProgress {
  const staysFree = (y: number, x: number): boolean => from[y]?.[x] === "" && to[y]?.[x] === "";
  return {
    cells: to.map((row, y) => row.map((clue, x) => (staysFree(y, x) ? cells[y][x] : clue))),
    history: history.map((step) => step.filter(([y, x]) => staysFree(y, x))).filter((step) => step.length > 0),
  };
}

/** The changes that make one sheet's cells into another's, of the same size. */
export function differences(from: SheetCells, to: SheetCells): Change[] {
  return to.flatMap((row, y) => row.flatMap((text, x): Change[] => (text === from[y][x] ? [] : [[y, x, text]])));
}

/** Why a player can't make this change, if they can't. */
export function faultIn(
  [y, x, text]: Change,
  clues: SheetCells,
  symbols: readonly string[],
): "outside" | "clue" | "symbol" | undefined {
  const clue = clues[y]?.[x];
  if (clue !== "") return clue === undefined ? "outside" : "clue";
  return text === "" || symbols.includes(text) ? undefined : "symbol";
}

/** Whether progress that was stored can have come from these clues. */
export function fitsClues({ cells, history }: SheetProgress, clues: SheetCells, symbols: readonly string[]): boolean {
  const mayHold = ([y, x, text]: Change): boolean => text === clues[y]?.[x] || !faultIn([y, x, text], clues, symbols);
  return (
    cells.flat().length === clues.flat().length &&
    clues.every((row, y) => row.every((_, x) => mayHold([y, x, cells[y]?.[x]]))) &&
    history.flat().every(mayHold)
  );
}

export function blanksIn(cells: SheetCells): number {
  return cells.flat().filter((text) => text === "").length;
}

export function isWon(cells: SheetCells, broken: BrokenRule[]): boolean {
  return blanksIn(cells) === 0 && broken.length === 0;
}

/** A hint's picture has marks that stand in for those of the broken rules, so that one thing asks for attention. */
export function markedRows(
  cells: SheetCells,
  clues: SheetCells,
  broken: BrokenRule[] = [],
  hint?: Scene,
): GridCell[][] {
  const wrong = new Set(broken.flatMap((rule) => rule.cells.map(({ row, column }) => `${row - 1} ${column - 1}`)));
  const markAt = (y: number, x: number): GridCell["mark"] => {
    if (hint?.kind === "grid") return hint.rows[y]?.[x]?.mark;
    return wrong.has(`${y} ${x}`) ? "error" : undefined;
  };
  return cells.map((row, y) =>
    row.map((text, x) => ({ text, look: clues[y][x] ? "given" : undefined, mark: markAt(y, x) })),
  );
}
