import type { Connection } from "../connection/connection.ts";
import type { ViewProps } from "../puzzle/view-props.ts";
import type { Texts } from "../shell/route.ts";
import { keepMoveGame } from "./saved-moves.ts";
import { keepSheet, type SheetInstance } from "./saved-sheets.ts";

/**
 * Stores an instance that a person has typed, pasted or generated, before any move is made on it. A sheet takes over
 * the entries of the one on show if it is a correction of that, or has the same clues.
 */
export async function keepInstance(
  connection: Connection,
  { source, info, params: onShow }: ViewProps,
  accepted: Texts,
  isCorrection = false,
): Promise<void> {
  const params = Object.keys(accepted).length > 0 ? accepted : info.opening;
  if (!info.sheet) return keepMoveGame(source, params);
  const sheetFor = async (params: Texts): Promise<SheetInstance> => ({
    params,
    start: await connection.ask((puzzle) => puzzle.sheet(params)),
  });
  const next = await sheetFor(params);
  // What is on show may be a bad link, which has no entries to take over.
  const shown = await sheetFor(onShow).catch(() => undefined);
  const isSame = JSON.stringify(shown?.start.clues) === JSON.stringify(next.start.clues);
  keepSheet(source, next, isCorrection || isSame ? shown : undefined);
}
