import type { RecordedMove } from "@statespace/puzzle-runner/move-game";
import type { Texts } from "../shell/route.ts";
import { isText, load, save } from "../shell/storage.ts";
import type { Source } from "../worker/source.ts";
import { entryName, isListOf, type SavedGame, type Shelf } from "./saved-games.ts";

export interface SavedMoves extends SavedGame {
  moves: RecordedMove[];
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
};

export function withMoves(saved: SavedMoves | undefined, moves: RecordedMove[]): SavedMoves | undefined {
  return moves.length > 0 || saved?.isOwn ? { moves, isOwn: saved?.isOwn, savedAt: Date.now() } : undefined;
}

export function keepMoveGame(source: Source, params: Texts): void {
  const name = entryName(moveShelf, source, params);
  save(name, { moves: [], ...load(name, moveShelf.isValid), isOwn: true, savedAt: Date.now() });
}
