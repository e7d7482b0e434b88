import { InputError, type Random } from "@statespace/puzzle-kit";
import { astar } from "@statespace/search";
import { type Board, hasRightParity, shapeText } from "./board.ts";
import { linearConflict } from "./heuristics.ts";
import { tilesProblem } from "./model.ts";

/** A walk may wander this many times its wanted depth before the depth is taken to be out of reach. */
const PATIENCE = 300;

/** A solvable board: exactly `depth` moves from the goal, or else drawn evenly from all of them. */
export function randomTiles(solved: Board, depth: number | undefined, random: Random): Uint8Array {
  return depth === undefined ? shuffled(solved, random) : walkedTo(depth, solved, random);
}

function shuffled(board: Board, random: Random): Uint8Array {
  const tiles = board.goal.slice();
  do {
    for (let cell = tiles.length - 1; cell > 0; cell--) {
      const other = random(cell + 1);
      [tiles[cell], tiles[other]] = [tiles[other], tiles[cell]];
    }
  } while (!hasRightParity({ ...board, tiles }));
  return tiles;
}

/** A move changes the distance by one, so walking only as far as is still needed never overshoots. */
function walkedTo(depth: number, board: Board, random: Random): Uint8Array {
  const problem = { ...tilesProblem(board), ...linearConflict(board) };
  const state = problem.copy(problem.initial);
  let back: number | undefined;
  let distance = 0;
  for (let walked = 0; distance < depth; ) {
    if (walked > PATIENCE * depth)
      throw new InputError(
        `No ${shapeText(board)} board ${depth} moves from the goal turned up. Ask for a smaller depth.`,
        { parameter: "depth" },
      );
    for (let step = distance; step < depth; step++, walked++) {
      const moves = Array.from(problem.moves(state)).filter((move) => move !== back);
      const move = moves[random(moves.length)];
      problem.apply(state, move);
      back = problem.inverse?.(move);
    }
    const result = astar({ ...problem, initial: state });
    if (result.status !== "solved")
      throw new InputError(`A depth of ${depth} is too great to confirm in this much memory.`, { parameter: "depth" });
    distance = result.cost;
  }
  return state.tiles;
}
