import type { Scene } from "@statespace/puzzle-kit";

/** What makes a picture a board. Moves go by their texts, as they do in a scene. */
export interface Playable {
  /** Those that are legal. */
  moves: readonly string[];
  /** The one that a hint gives. */
  advised?: string;
  onMove(move: string): void;
}

export interface Choice {
  look: "" | "open" | "open advised";
  tabIndex: number;
  "aria-disabled"?: true;
  onClick?(event: UIEvent): void;
}

/** The attributes of a cell or a node that carries this move. A double click makes the move once. */
export function choose({ moves, advised, onMove }: Playable, move: string | undefined): Choice {
  if (move === undefined || !moves.includes(move)) return { look: "", tabIndex: -1, "aria-disabled": true };
  return {
    look: move === advised ? "open advised" : "open",
    tabIndex: 0,
    onClick: (event) => event.detail <= 1 && onMove(move),
  };
}

/** The text of the move that the scene gives to a key, legal or not. A letter is the same in either case. */
export function moveForKey(scene: Scene, key: string): string | undefined {
  const keys = new Map(Object.entries(("keys" in scene && scene.keys) || {}));
  return keys.get(key) ?? [...keys].find(([name]) => name.toLowerCase() === key.toLowerCase())?.[1];
}
