import type { Limits, Solution } from "@statespace/search";
import { equalValues, keyOf, toPlain } from "@statespace/search/internal";
import { searchForBestOrAny } from "../best-solution.ts";
import { type Instance, movesFrom } from "../instance.ts";
import type { Verdict } from "../verdict.ts";
import { MoveGame, type Path, unrepeatable } from "./move-game.ts";

/** The rest of a game, as plain data. It has no moves unless its verdict is `solved`. */
export interface Plan {
  /** The moves that were made before it. */
  from: Path;
  path: Path;
  texts: string[];
  cost: number;
  verdict: Verdict;
}

/**
 * A constraint problem learns as it is searched, so the searcher's later moves may not be those that the player is
 * offered. The plan is therefore played out on the player's own instance, and made again from wherever the two part.
 */
export function planAfter(newInstance: () => Instance, from: Path, limits: Limits = {}): Plan {
  const player = new MoveGame(newInstance(), from);
  const texts: string[] = [];
  let cost = 0;
  let weakest: Verdict | undefined;
  for (;;) {
    const searcher = new MoveGame(newInstance(), player.path).remainder;
    const { result, verdict } = searchForBestOrAny(searcher, limits);
    if (result.status !== "solved") return { from, path: [], texts: [], cost: 0, verdict };
    if (!weakest || (weakest.isBest && !verdict.isBest)) weakest = verdict;
    for (const [at, index] of pathOf(searcher, result).entries()) {
      const move = player.moves()[index];
      const text = searcher.moveText(result.actions[at], result.states[at + 1]);
      if (!move || player.textOf(move) !== text) {
        if (at === 0) throw unrepeatable();
        break;
      }
      player.play(move);
      texts.push(text);
      cost += move.cost;
    }
    if (result.actions.length === 0 || player.isWon)
      return { from, path: player.path.slice(from.length), texts, cost, verdict: weakest };
  }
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
