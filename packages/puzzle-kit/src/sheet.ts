/** Rows of cells. Each is one of the sheet's symbols, or "" for a blank. */
export type SheetCells = string[][];

export interface BrokenRule {
  message: string;
  /** Counted from 1. */
  cells: { row: number; column: number }[];
}

/** How to play a puzzle that is filled in with a pencil. Front ends offer this in place of the search's moves. */
export interface Sheet<Params> {
  symbols: readonly string[];
  /** How each symbol is shown and typed, for an instance that is written in others, such as O and X for 0 and 1. */
  labels?(params: Params): readonly string[] | undefined;
  clues(params: Params): SheetCells;
  /** The rules that the cells already break. A full sheet that breaks none has won. */
  check(cells: SheetCells, params: Params): BrokenRule[];
  /** The same instance with other clues, for typing a puzzle in. */
  withClues(cells: SheetCells, params: Params): Params;
  /** The same instance as the player has filled it so far, for `hints` to start from. */
  withAttempt(cells: SheetCells, params: Params): Params;
}
