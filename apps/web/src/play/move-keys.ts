import type { Scene } from "@statespace/puzzle-kit";
import { moveForKey } from "../scenes/playable.ts";
import { arrowSteps } from "../ui/keys.ts";
import type { Move, Position } from "../worker/position.ts";
import type { Game } from "./use-game.ts";
import { useKeys } from "./use-keys.ts";
import { useInTurn } from "./use-queue.ts";

export function keysOf(scene: Scene): [key: string, move: string][] {
  return Object.entries(("keys" in scene && scene.keys) || {});
}

/** The index of the move with this text, or -1. Parallel edges share a text. */
export function cheapestNamed(moves: readonly Move[], text: string): number {
  return moves.reduce(
    (best, move, index) => (move.text === text && (best < 0 || move.cost < moves[best].cost) ? index : best),
    -1,
  );
}

/** Plays the moves that the scene gives to keys. `onArrow` gets the arrows that it leaves free. */
export function useMoveKeys(
  game: Game,
  { scene, moves, isGoal }: Position,
  onArrow?: (step: [rows: number, columns: number]) => void,
): void {
  const press = useInTurn(game.queue, (key: string) => {
    if (isGoal) return;
    const text = moveForKey(scene, key);
    const move = text === undefined ? -1 : cheapestNamed(moves, text);
    const step = arrowSteps[key];
    if (move >= 0) game.play(move);
    else if (text !== undefined) game.say("That move can't be made here.");
    else if (step) onArrow?.(step);
  });
  useKeys(({ key, repeat }) => {
    const hasKeys = "keys" in scene && scene.keys !== undefined;
    if (!hasKeys && !onArrow) return false;
    // Each state has its own keys, so one that means nothing yet may do when its turn comes. One that is held down
    // must not run ahead of the board.
    if (!repeat || game.queue.isEmpty()) press(key);
    const usesArrows = onArrow !== undefined || keysOf(scene).some(([name]) => name in arrowSteps);
    return moveForKey(scene, key) !== undefined || (usesArrows && key in arrowSteps);
  });
}
