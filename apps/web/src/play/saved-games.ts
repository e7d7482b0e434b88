// What the two kinds of game have in common in the browser's storage.
import { useMemo } from "preact/hooks";
import type { Texts } from "../shell/route.ts";
import { load, revisionOf, savedNames } from "../shell/storage.ts";
import { useStorageReading } from "../shell/use-stored.ts";
import type { Source } from "../worker/source.ts";

export interface SavedGame {
  savedAt: number;
  isSolved?: boolean;
  /** Its entries have gone on to another instance, such as the one with corrected clues. */
  isReplaced?: boolean;
}

/** One kind of game's place in the storage. */
export interface Shelf<Saved extends SavedGame> {
  kind: string;
  isValid(data: unknown): data is Saved;
  /** Whether a solved one is listed too. */
  outlastsSolving?(saved: Saved, params: Texts): boolean;
}

export interface Shelved<Saved extends SavedGame> {
  name: string;
  params: Texts;
  saved: Saved;
}

/** A puzzle in the editor may have the id of a built-in one. */
function prefixOf({ kind }: Shelf<SavedGame>, { id, script }: Source): string {
  return `${kind}.${script === undefined ? "" : "own/"}${id}?`;
}

/** Each instance has its own entry, so starting another loses nothing. */
export function entryName(shelf: Shelf<SavedGame>, source: Source, params: Texts): string {
  const query = new URLSearchParams(params);
  query.sort();
  return prefixOf(shelf, source) + query;
}

/** The latest first. */
export function unfinishedGames<Saved extends SavedGame>(shelf: Shelf<Saved>, source: Source): Shelved<Saved>[] {
  const prefix = prefixOf(shelf, source);
  return savedNames(prefix)
    .flatMap((name) => {
      const saved = load(name, shelf.isValid);
      const params = Object.fromEntries(new URLSearchParams(name.slice(prefix.length)));
      if (!saved || saved.isReplaced) return [];
      return !saved.isSolved || shelf.outlastsSolving?.(saved, params) ? [{ name, params, saved }] : [];
    })
    .sort((a, b) => b.saved.savedAt - a.saved.savedAt);
}

export function useUnfinishedGames<Saved extends SavedGame>(shelf: Shelf<Saved>, source: Source): Shelved<Saved>[] {
  const revisions = useStorageReading(() => savedNames(prefixOf(shelf, source)).map(revisionOf).join());
  return useMemo(() => unfinishedGames(shelf, source), [shelf, source, revisions]);
}

export function isListOf(data: unknown, isItem: (item: unknown) => boolean): data is unknown[] {
  return Array.isArray(data) && data.every(isItem);
}
