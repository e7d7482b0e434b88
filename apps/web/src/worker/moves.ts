import type { Scene } from "@statespace/puzzle-kit";
import { defaultAlgorithm, type Instance, reportOn, searchInstance, startingAt } from "@statespace/puzzle-kit/host";
import { algorithms, type SearchOptions, type Solution, type Successor } from "@statespace/search";
import { equalValues, keyOf, listSuccessors, toPlain } from "@statespace/search/internal";

const MOST_MOVES_OFFERED = 200;
const PLAN_LIMITS = { timeoutMs: 8000, maxMemoryMb: 300 };
/** Trusts the heuristic enough to solve a random 24-puzzle. */
const HASTY_WEIGHT = 5;

/** A game so far: for each move made, its index among the successors. */
export type Path = number[];

export interface Move {
  text: string;
  cost: number;
  /** What the move leads to, where the picture is itself the game. */
  scene?: Scene;
}

export interface Position {
  scene: Scene;
  /** The picture to aim for, if there is exactly one. */
  goal?: Scene;
  isGoal: boolean;
  cost: number;
  moves: Move[];
  movesLeftOut: number;
}

export type Plan =
  | { status: "solved"; path: Path; texts: string[]; cost: number; isBest: boolean }
  | { status: "unsolvable" | "stopped"; reason?: string };

function movesFrom({ problem }: Instance, state: unknown): Successor<unknown, unknown>[] {
  return listSuccessors(toPlain(problem), state).filter((move) => move.cost !== Infinity);
}

function follow(instance: Instance, path: Path): { state: unknown; cost: number } {
  let state = instance.problem.initial;
  let cost = 0;
  for (const index of path) {
    const move = movesFrom(instance, state)[index];
    state = move.state;
    cost += move.cost ?? 1;
  }
  return { state, cost };
}

export function positionAfter(instance: Instance, path: Path): Position {
  const { state, cost } = follow(instance, path);
  const { goals } = instance.problem;
  const scene = instance.scene(state);
  const isClickable = scene.kind === "river" || (scene.kind === "grid" && scene.sliding);
  const moves = movesFrom(instance, state);
  return {
    scene,
    goal: goals?.length === 1 ? instance.scene(goals[0]) : undefined,
    isGoal: instance.problem.isGoal(state),
    cost,
    moves: moves.slice(0, MOST_MOVES_OFFERED).map((move) => ({
      text: instance.moveText(move.action),
      cost: move.cost ?? 1,
      scene: isClickable ? instance.scene(move.state) : undefined,
    })),
    movesLeftOut: Math.max(0, moves.length - MOST_MOVES_OFFERED),
  };
}

/** The rest of a game: a best way to finish or, if that is out of reach, any way. */
export function planAfter(start: Instance, path: Path): Plan {
  const instance = startingAt(start, follow(start, path).state);
  const usual = defaultAlgorithm(instance.puzzle);
  const best: SearchOptions = { algorithm: algorithms[usual].guarantee === "cheapest" ? usual : "astar" };
  const hasty: SearchOptions = {
    algorithm: instance.problem.heuristic ? "weighted-astar" : "dfs",
    weight: HASTY_WEIGHT,
  };
  let result = searchInstance(instance, { ...best, ...PLAN_LIMITS });
  if (result.status === "stopped") result = searchInstance(instance, { ...hasty, ...PLAN_LIMITS });
  if (result.status !== "solved")
    return { status: result.status, reason: reportOn(instance, result, PLAN_LIMITS).reason };
  return {
    status: "solved",
    path: pathOf(instance, result),
    texts: result.actions.map((action) => instance.moveText(action)),
    cost: result.cost,
    isBest: result.guarantee === "cheapest",
  };
}

/** Where several moves join two states, a solution is only improved by taking the cheapest. */
function pathOf(instance: Instance, { states }: Solution<unknown, unknown>): Path {
  const plain = toPlain(instance.problem);
  return states.slice(1).map((next, at) => {
    const key = keyOf(plain, next);
    const costs = movesFrom(instance, states[at]).map((move) =>
      equalValues(keyOf(plain, move.state), key) ? (move.cost ?? 1) : Infinity,
    );
    return costs.reduce((cheapest, cost, index) => (cost < costs[cheapest] ? index : cheapest), 0);
  });
}
