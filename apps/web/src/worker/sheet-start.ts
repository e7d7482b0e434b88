import type { SheetCells } from "@statespace/puzzle-kit";
import { sentences } from "@statespace/puzzle-kit/words";
import type { Instance } from "@statespace/puzzle-runner/instance";
import { SheetGame } from "@statespace/puzzle-runner/sheet-game";
import type { Notation } from "@statespace/puzzle-runner/sheet-progress";

/** All that a page draws of a sheet before the first entry. */
export interface SheetStart extends Notation {
  clues: SheetCells;
  warnings: string[];
  note?: string;
}

export function sheetStartOf(instance: Instance): SheetStart {
  const { clues, symbols, labels, warnings } = new SheetGame(instance);
  // The puzzle's rules are worded in its symbols.
  const key = symbols.flatMap((symbol, index) => (labels[index] === symbol ? [] : [`${labels[index]} for ${symbol}`]));
  const note = sentences(instance.note, key.length > 0 ? `This grid has ${key.join(" and ")}.` : undefined);
  return { clues, symbols, labels, warnings, note };
}
