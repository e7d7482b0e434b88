/** A picture of a state, as plain data. Each front end knows how to draw each kind. */
export type Scene = RiverScene | GridScene | GraphScene | TextScene;

/**
 * The move that each key makes, such as `{ ArrowUp: "up", w: "up" }`. A key is named as in a browser's
 * `KeyboardEvent.key`, and a move by its text.
 */
type MoveKeys = Record<string, string>;

export interface RiverGroup {
  /** Such as "wolf" and "wolves". */
  name: string;
  plural: string;
  letter: string;
  /** One of the drawn figures. Without it, the group is shown by its letter. */
  figure?: "wolf" | "chicken" | "missionary" | "cannibal";
  /** How many are on the left bank, and on the right. */
  banks: [number, number];
}

export interface RiverScene {
  kind: "river";
  groups: RiverGroup[];
  /** `bank` is an index into a group's `banks`. */
  boat: { bank: 0 | 1; capacity: number };
  /**
   * Lets a game show what went wrong on an unsafe crossing. Where both groups (indexes into `groups`) are together,
   * the prey must lead by `margin`.
   */
  danger?: { prey: number; predator: number; margin: number; inBoat: boolean };
}

export interface GridCell {
  /** Empty for a blank. */
  text: string;
  /** `given` is a clue, as against an entry. */
  look?: "given" | "wall";
  /** `target` is the cell in question, `reason` one that decides it, and `area` where to look. */
  mark?: "target" | "reason" | "area" | "error";
  /** The text of the move that choosing the cell makes, wherever that move is legal. */
  move?: string;
}

export interface GridScene {
  kind: "grid";
  rows: GridCell[][];
  /** The cells are tiles that slide into the blank. */
  sliding?: boolean;
  keys?: MoveKeys;
}

export interface GraphScene {
  kind: "graph";
  nodes: string[];
  edges: { from: string; to: string; cost: number }[];
  directed: boolean;
  current: string;
  goal?: string;
  /** The text of the move that choosing a node makes, wherever that move is legal. */
  moves?: { node: string; move: string }[];
  keys?: MoveKeys;
}

export interface TextScene {
  kind: "text";
  text: string;
  /** Each line is a fact, in no order that matters. A solution then shows only those that each move adds or removes. */
  facts?: boolean;
  keys?: MoveKeys;
}
