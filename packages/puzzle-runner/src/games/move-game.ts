import type { Scene } from "@statespace/puzzle-kit";
import { ProblemError } from "@statespace/search";
import { type Instance, movesFrom, startingAt } from "../instance.ts";

/**
 * A game so far, as plain data to send or store: for each move made, its index among the successors when the game is
 * replayed on a new instance.
 */
export type Path = number[];

export interface Move {
  /** What stands for it in a path. */
  index: number;
  action: unknown;
  /** Where it leads. */
  state: unknown;
  cost: number;
}

/** A move to store. Its text tells whether the puzzle, which may have been edited since, still has it. */
export interface RecordedMove {
  index: number;
  text: string;
}

/** A game to store. */
export interface GameRecord {
  /** The text of the state that it began in. */
  start?: string;
  moves: RecordedMove[];
}

export function unrepeatable(): ProblemError {
  return new ProblemError(
    "The puzzle gave different moves from the same state. Its successors must be the same every time.",
  );
}

/** A puzzle that is played by choosing among the moves that a search would try. */
export class MoveGame {
  private readonly made: Move[] = [];

  /** To replay a path, the instance must be new: a constraint problem's moves depend on what it was asked before. */
  constructor(
    readonly instance: Instance,
    path: Path = [],
  ) {
    for (const index of path) {
      const move = this.moves()[index];
      if (!move) throw unrepeatable();
      this.play(move);
    }
  }

  /** The game after as many of these moves as the puzzle still has, from the same start. The instance must be new. */
  static resume(instance: Instance, { start, moves: recorded }: GameRecord): MoveGame {
    const game = new MoveGame(instance);
    if (start !== undefined && start !== game.record.start) return game;
    for (const { index, text } of recorded) {
      const moves = game.moves();
      const move = [moves[index], ...moves].find((move) => move && game.textOf(move) === text);
      if (!move || game.isWon) break;
      game.play(move);
    }
    return game;
  }

  get record(): GameRecord {
    return {
      start: this.instance.stateText(this.stateAfter(0)),
      moves: this.made.map((move) => ({ index: move.index, text: this.textOf(move) })),
    };
  }

  get path(): Path {
    return this.made.map((move) => move.index);
  }

  get moveCount(): number {
    return this.made.length;
  }

  get cost(): number {
    return this.made.reduce((sum, move) => sum + move.cost, 0);
  }

  get isWon(): boolean {
    return this.instance.problem.isGoal(this.stateAfter(this.moveCount));
  }

  /** What is left to solve: the instance from where the player is. */
  get remainder(): Instance {
    const { instance, made, cost } = this;
    const states = [instance.problem.initial, ...made.map((move) => move.state)];
    return startingAt(instance, { actions: made.map((move) => move.action), states, cost });
  }

  /** What the player set out to solve, which is what a finished game is measured against. */
  get whole(): Instance {
    return new MoveGame(this.instance).remainder;
  }

  /** The picture of the position, or of the one after fewer moves. */
  scene(moveCount = this.moveCount): Scene {
    return this.instance.scene(this.stateAfter(moveCount));
  }

  moves(): Move[] {
    return movesFrom(this.instance, this.stateAfter(this.moveCount)).map((move, index) => ({ ...move, index }));
  }

  textOf({ action, state }: Move): string {
    return this.instance.moveText(action, state);
  }

  /** The move must be one of `moves()`. */
  play(move: Move): void {
    this.made.push(move);
  }

  /** Returns whether there was anything to undo. */
  undo(): boolean {
    return this.made.pop() !== undefined;
  }

  private stateAfter(moveCount: number): unknown {
    return moveCount === 0 ? this.instance.problem.initial : this.made[moveCount - 1].state;
  }
}
