import type { SheetCells } from "@statespace/puzzle-kit";
import {
  carriedOver,
  differences,
  fitsClues,
  type SheetProgress,
  startSheet,
  writeOn,
} from "@statespace/puzzle-runner/sheet-progress";
import type { Texts } from "../shell/route.ts";
import { isText, load, save } from "../shell/storage.ts";
import type { SheetStart } from "../worker/sheet-start.ts";
import type { Source } from "../worker/source.ts";
import { entryName, isListOf, type SavedGame, type Shelf } from "./saved-games.ts";

const MOST_UNDOS = 500;

export interface SavedSheet extends SavedGame, SheetProgress {
  /** Those that the cells were filled in on. An edit of the puzzle's code may change what its parameters give. */
  clues?: SheetCells;
}

const isCells = (data: unknown): boolean => isListOf(data, (row) => isListOf(row, isText)) && data.length > 0;

export const sheetShelf: Shelf<SavedSheet> = {
  kind: "sheet",
  isValid(data): data is SavedSheet {
    const { cells, clues = cells, history, savedAt } = (data ?? {}) as SavedSheet;
    const isChange = (change: unknown): boolean =>
      Array.isArray(change) && change.slice(0, 2).every(Number.isInteger) && isText(change[2]);
    return (
      Number.isFinite(savedAt) &&
      [cells, clues].every(isCells) &&
      isListOf(history, (changes) => isListOf(changes, isChange))
    );
  },
};

/** Progress that doesn't fit its clues counts as damaged. */
export function fitting({ clues, symbols }: SheetStart): (data: unknown) => data is SavedSheet {
  return (data): data is SavedSheet => sheetShelf.isValid(data) && fitsClues(data, data.clues ?? clues, symbols);
}

export function progressOn(clues: SheetCells, saved: SavedSheet | undefined): SheetProgress {
  return saved ? carriedOver(saved, saved.clues ?? clues, clues) : startSheet(clues);
}

export function savedSheet(clues: SheetCells, { cells, history }: SheetProgress): SavedSheet {
  return { cells, clues, history: history.slice(-MOST_UNDOS), isSolved: false, savedAt: Date.now() };
}

export interface SheetInstance {
  params: Texts;
  start: SheetStart;
}

/** With `replaced`, that sheet's entries move to this one. Any that this one had are then an undo away. */
export function keepSheet(source: Source, { params, start }: SheetInstance, replaced?: SheetInstance): void {
  const name = entryName(sheetShelf, source, params);
  const oldName = replaced && entryName(sheetShelf, source, replaced.params);
  const old = replaced && oldName && oldName !== name ? load(oldName, fitting(replaced.start)) : undefined;
  const own = load(name, fitting(start));
  let progress = progressOn(start.clues, own);
  if (replaced && old && old.history.length > 0) {
    const { clues } = replaced.start;
    const carried = carriedOver(progressOn(clues, old), clues, start.clues);
    const changes = differences(progress.cells, carried.cells);
    if (progress.history.length === 0) progress = carried;
    else if (changes.length > 0) progress = writeOn(progress, changes);
  }
  save(name, savedSheet(start.clues, progress));
  if (oldName && old) save(oldName, { ...old, isReplaced: true });
}
