import type { Scene } from "@statespace/puzzle-kit";
import type { GameRecord, MoveGame } from "@statespace/puzzle-runner/move-game";

/** Beyond this many, moves are neither listed nor drawn. */
export const MOST_MOVES_OFFERED = 200;

export interface Move {
  text: string;
  cost: number;
  /** What the move leads to, where the picture is itself the game. */
  scene?: Scene;
}

/** All that a page draws of a game in moves. */
export interface Position {
  /** How it was reached. */
  record: GameRecord;
  scene: Scene;
  /** The picture to aim for, if there is exactly one. */
  goal?: Scene;
  /** In a graph, the nodes that were passed, from the first to the current one. */
  route?: string[];
  isGoal: boolean;
  cost: number;
  moves: Move[];
  warning?: string;
  note?: string;
}

export function positionOf(game: MoveGame): Position {
  const { instance } = game;
  const { goals } = instance.problem;
  const scene = game.scene();
  const isClickable = scene.kind === "river" || (scene.kind === "grid" && scene.sliding);
  return {
    record: game.record,
    scene,
    goal: goals?.length === 1 ? instance.scene(goals[0]) : undefined,
    route: scene.kind === "graph" ? routeOf(game) : undefined,
    isGoal: game.isWon,
    cost: game.cost,
    moves: game.moves().map((move) => ({
      text: game.textOf(move),
      cost: move.cost,
      scene: isClickable && move.index < MOST_MOVES_OFFERED ? instance.scene(move.state) : undefined,
    })),
    warning: instance.warning,
    note: instance.note,
  };
}

function routeOf(game: MoveGame): string[] {
  const scenes = Array.from({ length: game.moveCount + 1 }, (_, moveCount) => game.scene(moveCount));
  return scenes.flatMap((scene) => (scene.kind === "graph" ? [scene.current] : []));
}
