import type { GameRecord, RecordedMove } from "@statespace/puzzle-runner/move-game";
import type { Texts } from "../shell/route.ts";
import { isText, load, save } from "../shell/storage.ts";
import type { Source } from "../worker/source.ts";
import { entryName, isListOf, type SavedGame, type Shelf } from "./saved-games.ts";

export interface SavedMoves extends SavedGame, GameRecord {
  /** Of a user's code, when the last move was made. */
  edition?: string;
  /** The player typed, pasted or generated the instance, so it is kept even with no move made. */
  isOwn?: boolean;
}

export const moveShelf: Shelf<SavedMoves> = {
  kind: "moves",
  isValid(data): data is SavedMoves {
    const { moves, savedAt } = (data ?? {}) as SavedMoves;
    const isMove = (move: unknown): boolean => {
      const { index, text } = (move ?? {}) as RecordedMove;
      return Number.isInteger(index) && isText(text);
    };
    return Number.isFinite(savedAt) && isListOf(moves, isMove);
  },
  // A text of several lines, such as a map, is worth more than one game on it.
  outlastsSolving: ({ isOwn }, params) => isOwn === true && Object.values(params).some((text) => text.includes("\n")),
};

/** An author who has solved a puzzle and then edited it wants to play it from the start. */
export function recordToResume(saved: SavedMoves | undefined, { edition }: Source): GameRecord {
  return !saved || (saved.isSolved && saved.edition !== edition) ? { moves: [] } : saved;
}

export function withRecord(
  saved: SavedMoves | undefined,
  { start, moves }: GameRecord,
  { edition }: Source,
): SavedMoves | undefined {
  if (moves.length === 0 && !saved?.isOwn) return undefined;
  // Only an edit can change where the same parameters start.
  return { moves, start: edition && start, edition, isOwn: saved?.isOwn, savedAt: Date.now() };
}

export function keepMoveGame(source: Source, params: Texts): void {
  const name = entryName(moveShelf, source, params);
  save(name, { moves: [], ...load(name, moveShelf.isValid), isOwn: true, savedAt: Date.now() });
}
