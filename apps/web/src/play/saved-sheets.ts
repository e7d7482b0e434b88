import type { SheetCells } from "@statespace/puzzle-kit";
import { fitsClues, type SheetProgress } from "@statespace/puzzle-runner/sheet-progress";
import type { Texts } from "../shell/route.ts";
import { isText, load, save, savedNames } from "../shell/storage.ts";

const MOST_UNDOS = 500;

export interface SavedSheet extends SheetProgress {
  isSolved: boolean;
  savedAt: number;
}

const prefixOf = (puzzle: string): string => `sheet.${puzzle}?`;

/** Each instance has its own entry, so starting another loses nothing. */
function nameOf(puzzle: string, params: Texts): string {
  const query = new URLSearchParams(params);
  query.sort();
  return prefixOf(puzzle) + query;
}

function isListOf(data: unknown, isItem: (item: unknown) => boolean): data is unknown[] {
  return Array.isArray(data) && data.every(isItem);
}

function isSavedSheet(data: unknown): data is SavedSheet {
  const { cells, history, savedAt } = (data ?? {}) as SavedSheet;
  const isChange = (change: unknown): boolean =>
    Array.isArray(change) && change.slice(0, 2).every(Number.isInteger) && isText(change[2]);
  return (
    Number.isFinite(savedAt) &&
    isListOf(cells, (row) => isListOf(row, isText)) &&
    cells.length > 0 &&
    isListOf(history, (changes) => isListOf(changes, isChange))
  );
}

/** Progress that doesn't fit these clues counts as damaged. */
export function loadSheet(
  puzzle: string,
  params: Texts,
  clues: SheetCells,
  symbols: readonly string[],
): SheetProgress | undefined {
  const fits = (data: unknown): data is SavedSheet => isSavedSheet(data) && fitsClues(data, clues, symbols);
  return load(nameOf(puzzle, params), fits);
}

export function saveSheet(puzzle: string, params: Texts, { cells, history }: SheetProgress, isSolved = false): void {
  const saved: SavedSheet = { cells, history: history.slice(-MOST_UNDOS), isSolved, savedAt: Date.now() };
  save(nameOf(puzzle, params), saved);
}

export function forgetSheet(puzzle: string, params: Texts): void {
  save(nameOf(puzzle, params), undefined);
}

/** The latest first. */
export function unfinishedSheets(puzzle: string): (SavedSheet & { params: Texts })[] {
  const prefix = prefixOf(puzzle);
  return savedNames(prefix)
    .flatMap((name) => {
      const saved = load(name, isSavedSheet);
      const params = Object.fromEntries(new URLSearchParams(name.slice(prefix.length)));
      return saved && !saved.isSolved ? [{ ...saved, params }] : [];
    })
    .sort((a, b) => b.savedAt - a.savedAt);
}
