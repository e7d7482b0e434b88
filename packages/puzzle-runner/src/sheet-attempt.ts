import type { Sheet } from "@statespace/puzzle-kit";
import { toText } from "./params/index.ts";

/** The names of the parameters that carry a player's entries: those that change when the blanks are filled in. */
export function attemptNames(sheet: Sheet<Record<string, unknown>>, params: Record<string, unknown>): string[] {
  const clues = sheet.clues(params);
  const filled = clues.map((row) => row.map((cell) => cell || sheet.symbols[0]));
  const [before, after] = [clues, filled].map((cells) => sheet.withAttempt(cells, params));
  return Object.keys(after).filter((name) => toText(after[name]) !== toText(before[name]));
}
