import { astar, type PlainProblem } from "@statespace/search";
import aStar from "a-star";
import { aStar as abstractAStar } from "abstract-astar";
import { isGoal, key, manhattan, neighbours, plainProblem, type Tiles } from "./callbacks.ts";

function ours(problem: PlainProblem<Tiles, undefined>): Tiles[] {
  const result = astar(problem);
  return result.status === "solved" ? result.states : [];
}

/** Each returns the boards along its path. */
const plainSolvers = {
  "ours, with a join() key": (start: Tiles): Tiles[] => ours({ ...plainProblem(start), key }),
  "ours, with no key": (start: Tiles): Tiles[] => ours(plainProblem(start)),
  "a-star": (start: Tiles): Tiles[] =>
    aStar({ start, isEnd: isGoal, neighbor: neighbours, distance: () => 1, heuristic: manhattan, hash: key }).path,
  "abstract-astar"(start: Tiles): Tiles[] {
    // It compares nodes by identity, so each board needs one object.
    const known = new Map<string, Tiles>();
    const intern = (tiles: Tiles): Tiles => {
      const name = key(tiles);
      const first = known.get(name);
      if (first === undefined) known.set(name, tiles);
      return first ?? tiles;
    };
    const path = abstractAStar<Tiles>({
      start: intern(start),
      goal: intern(start.map((_, cell) => cell)),
      estimateFromNodeToGoal: manhattan,
      neighborsAdjacentToNode: (tiles) => neighbours(tiles).map(intern),
      actualCostToMove: () => 1,
    });
    return path ?? [];
  },
};

export type PlainSolver = keyof typeof plainSolvers;

export function solvePlain({ solver, tiles }: { solver: PlainSolver; tiles: Tiles }): {
  seconds: number;
  slid: number[];
} {
  const began = performance.now();
  const path = plainSolvers[solver](tiles);
  const seconds = (performance.now() - began) / 1000;
  return { seconds, slid: path.slice(1).map((next, index) => path[index][next.indexOf(0)]) };
}
