export const COMMANDS = ["undo", "hint", "quit"] as const;

/** The command that a line names, in full or by its first letter. */
export function commandIn(line: string): (typeof COMMANDS)[number] | undefined {
  const word = line.toLowerCase();
  return word === "exit" ? "quit" : COMMANDS.find((name) => word === name || word === name[0]);
}

/** A game as typed lines and printed pictures. Whatever changes the position also prints it. */
export interface Dialogue {
  /** How to type a move. */
  readonly instructions: string;
  show(): void;
  /** Returns whether the line was understood as a move, even one that had to be refused. */
  move(line: string): boolean;
  /** Returns whether there was anything to undo. */
  undo(): boolean;
  hint(): void;
  isWon(): boolean;
  /** Sets the player's count beside the best. */
  congratulate(): void;
}
