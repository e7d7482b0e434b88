import type { Scene } from "@statespace/puzzle-kit";
import { defaultAlgorithm, type Instance, movesFrom, startingAt } from "@statespace/puzzle-runner/instance";
import { searchInstance } from "@statespace/puzzle-runner/search";
import { verdictOn } from "@statespace/puzzle-runner/verdict";
import { type AlgorithmId, ProblemError, type SearchResult, type Solution } from "@statespace/search";
import { equalValues, keyOf, toPlain } from "@statespace/search/internal";

const MOST_MOVES_OFFERED = 200;
const PLAN_LIMITS = { timeoutMs: 8000, maxMemoryMb: 300 };
/** Trusts the heuristic enough to solve a random 24-puzzle. */
const HASTY_WEIGHT = 5;
const UNREPEATABLE = "The puzzle gave different moves from the same state. Its successors must be the same every time.";

/** A game so far: for each move made, its index among the successors when the game is replayed on a new instance. */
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

function follow(instance: Instance, path: Path): { state: unknown; cost: number } {
  let state = instance.problem.initial;
  let cost = 0;
  for (const index of path) {
    const move = movesFrom(instance, state)[index];
    if (!move) throw new ProblemError(UNREPEATABLE);
    state = move.state;
    cost += move.cost;
  }
  return { state, cost };
}

/** The instance must be new. */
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
      text: instance.moveText(move.action, move.state),
      cost: move.cost,
      scene: isClickable ? instance.scene(move.state) : undefined,
    })),
    movesLeftOut: Math.max(0, moves.length - MOST_MOVES_OFFERED),
  };
}

/**
 * The rest of a game. A constraint problem learns as it is searched, so the searcher's later moves may not be those that
 * the player is offered. The plan is therefore played out on the player's own instance, and made again from wherever
 * the two part.
 */
export function planAfter(newInstance: () => Instance, path: Path): Plan {
  const player = newInstance();
  let { state } = follow(player, path);
  const plan: Plan = { status: "solved", path: [], texts: [], cost: 0, isBest: true };
  do {
    const searcher = newInstance();
    const result = finish(startingAt(searcher, follow(searcher, [...path, ...plan.path]).state));
    if (result.status !== "solved")
      return { status: result.status, reason: verdictOn(searcher, result, PLAN_LIMITS).reason };
    // A puzzle's review is of a whole solution.
    const isWhole = path.length + plan.path.length === 0;
    plan.isBest &&= (isWhole ? verdictOn(searcher, result, PLAN_LIMITS) : result).guarantee === "cheapest";
    for (const [at, index] of pathOf(searcher, result).entries()) {
      const move = movesFrom(player, state)[index];
      const text = searcher.moveText(result.actions[at], result.states[at + 1]);
      if (!move || player.moveText(move.action, move.state) !== text) {
        if (at === 0) throw new ProblemError(UNREPEATABLE);
        break;
      }
      plan.path.push(index);
      plan.texts.push(text);
      plan.cost += move.cost;
      state = move.state;
    }
    if (result.actions.length === 0) break;
  } while (!player.problem.isGoal(state));
  return plan;
}

/** A best way to the goal or, if that is out of reach, any way. The puzzle's own algorithm gets the first try. */
function finish(instance: Instance): SearchResult<unknown, unknown> {
  const usual = defaultAlgorithm(instance.puzzle);
  const search = (algorithm: AlgorithmId, weight?: number): SearchResult<unknown, unknown> =>
    searchInstance(instance, { algorithm, weight, ...PLAN_LIMITS });
  const first = search(usual);
  if (first.status === "unsolvable") return first;
  if (first.status === "solved" && (first.guarantee === "cheapest" || first.cost === 0))
    return { ...first, guarantee: "cheapest" };
  const best = usual === "astar" ? first : search("astar");
  if (best.status !== "stopped") return best;
  return first.status === "solved"
    ? first
    : search(instance.problem.heuristic ? "weighted-astar" : "dfs", HASTY_WEIGHT);
}

/** Where several moves join two states, a solution is only improved by taking the cheapest. */
function pathOf(instance: Instance, { states }: Solution<unknown, unknown>): Path {
  const plain = toPlain(instance.problem);
  return states.slice(1).map((next, at) => {
    const key = keyOf(plain, next);
    const costs = movesFrom(instance, states[at]).map((move) =>
      equalValues(keyOf(plain, move.state), key) ? move.cost : Infinity,
    );
    return costs.reduce((cheapest, cost, index) => (cost < costs[cheapest] ? index : cheapest), 0);
  });
}
