import type { Scene } from "@statespace/puzzle-kit";
import type { MoveGame } from "@statespace/puzzle-runner/move-game";

const MOST_MOVES_OFFERED = 200;

export interface Move {
  text: string;
  cost: number;
  /** What the move leads to, where the picture is itself the game. */
  scene?: Scene;
}

/** All that a page draws of a game in moves. */
export interface Position {
  scene: Scene;
  /** The picture to aim for, if there is exactly one. */
  goal?: Scene;
  isGoal: boolean;
  cost: number;
  moves: Move[];
  movesLeftOut: number;
  warning?: string;
  note?: string;
}

export function positionOf(game: MoveGame): Position {
  const { instance } = game;
  const { goals } = instance.problem;
  const scene = game.scene();
  const isClickable = scene.kind === "river" || (scene.kind === "grid" && scene.sliding);
  const moves = game.moves();
  return {
    scene,
    goal: goals?.length === 1 ? instance.scene(goals[0]) : undefined,
    isGoal: game.isWon,
    cost: game.cost,
    moves: moves.slice(0, MOST_MOVES_OFFERED).map((move) => ({
      text: game.textOf(move),
      cost: move.cost,
      scene: isClickable ? instance.scene(move.state) : undefined,
    })),
    movesLeftOut: Math.max(0, moves.length - MOST_MOVES_OFFERED),
    warning: instance.warning,
    note: instance.note,
  };
}
