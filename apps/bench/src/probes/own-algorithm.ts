import { defineAlgorithm, type PlainProblem, solve } from "@statespace/search";
import { key, plainProblem, type Tiles } from "./callbacks.ts";

/** The manual's example. It looks for repeats only as it pops, so it holds far more nodes than it need. */
const uniformCost = defineAlgorithm({
  id: "my-ucs",
  guarantee: "cheapest",
  complete: true,
  usesHeuristic: false,
  *search(space) {
    const frontier = space.frontier((node) => node.g);
    const closed = new Set<number>();
    frontier.push(space.root);
    while (frontier.size > 0) {
      const node = frontier.pop();
      if (space.isGoal(node)) return node;
      if (closed.has(node.id)) continue;
      closed.add(node.id);
      for (const child of yield* space.expand(node)) frontier.push(child);
    }
  },
});

const SIDE = 700;

/** Its callbacks are so quick that nearly all the time is the search's own. */
function terrain(): PlainProblem<number, number> {
  const height = (cell: number): number => 1 + ((Math.imul(cell, 0x9e3779b1) >>> 16) % 9);
  return {
    initial: 0,
    isGoal: (cell) => cell === SIDE * SIDE - 1,
    successors(cell) {
      const steps = [-SIDE, SIDE, ...(cell % SIDE > 0 ? [-1] : []), ...(cell % SIDE < SIDE - 1 ? [1] : [])];
      return steps
        .filter((step) => cell + step >= 0 && cell + step < SIDE * SIDE)
        .map((step) => ({ action: step, state: cell + step, cost: height(cell + step) }));
    },
  };
}

const problems = {
  "15-puzzle": (tiles: Tiles) => plainProblem(tiles),
  "15-puzzle, join() key": (tiles: Tiles) => ({ ...plainProblem(tiles), key }),
  "weighted grid": terrain,
};

export type OwnProblem = keyof typeof problems;

interface Request {
  problem: OwnProblem;
  tiles: Tiles;
  isOwn: boolean;
}

export function searchUniformly({ problem, tiles, isOwn }: Request): {
  seconds: number;
  cost?: number;
  expanded: number;
} {
  const made: PlainProblem<unknown, unknown> = problems[problem](tiles);
  const result = solve(made, { algorithm: isOwn ? uniformCost : "dijkstra" });
  const { elapsedMs, expanded } = result.stats;
  return { seconds: elapsedMs / 1000, cost: result.status === "solved" ? result.cost : undefined, expanded };
}
