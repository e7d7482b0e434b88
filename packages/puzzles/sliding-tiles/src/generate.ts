import { InputError, type Random } from "@statespace/puzzle-kit";
import { astar } from "@statespace/search";
import { linearConflict } from "./heuristics.ts";
import { hasRightParity, tilesProblem } from "./model.ts";
import { type Board, MOST_CELLS } from "./read-board.ts";

/** A walk may wander this many times its wanted depth before the depth is taken to be out of reach. */
const PATIENCE = 300;

/** A solvable board: exactly `depth` moves from the goal, or else drawn evenly from all of them. */
export function randomTiles(width: number, height: number, depth: number | undefined, random: Random): Uint8Array {
  if (width * height > MOST_CELLS)
    throw new InputError(`A board has at most ${MOST_CELLS} cells, not ${width}x${height}.`);
  const goal = Uint8Array.from({ length: width * height }, (_, cell) => cell);
  const solved: Board = { width, height, goal, tiles: goal };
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
        `No ${board.width}x${board.height} board ${depth} moves from the goal turned up. Ask for a smaller depth.`,
      );
    for (let step = distance; step < depth; step++, walked++) {
      const moves = Array.from(problem.moves(state)).filter((move) => move !== back);
      const move = moves[random(moves.length)];
      problem.apply(state, move);
      back = problem.inverse?.(move);
    }
    const result = astar({ ...problem, initial: state });
    if (result.status !== "solved")
      throw new InputError(`A depth of ${depth} is too great to confirm in this much memory.`);
    distance = result.cost;
  }
  return state.tiles;
}
