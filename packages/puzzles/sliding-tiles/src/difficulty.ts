import { commandAdvice, grouped, setting } from "@statespace/puzzle-kit/words";
import { type Board, hasRightParity, manhattanDistance } from "./board.ts";

/** Any 15-puzzle can be solved, with pattern databases. A shuffled 5x5 board has a Manhattan distance of about 75. */
const EASY_CELLS = 16;
const FAR = 60;
/** Greedy search solves shuffled boards up to 6x6 in a moment, and few that are larger. */
const GREEDY_CELLS = 36;

/** A search that runs out of memory can't say that there is a solution, or what else to try. The board shows both. */
export function difficultyNote(board: Board): string | undefined {
  const distance = manhattanDistance(board);
  if (board.tiles.length <= EASY_CELLS || distance < FAR || !hasRightParity(board)) return undefined;
  const known = `This board has a solution, of at least ${grouped(distance)} moves`;
  if (board.tiles.length > GREEDY_CELLS) return `${known}, but at this size and distance a search seldom finds one.`;
  const greedy = commandAdvice(
    `${setting("algorithm", "greedy")} ${setting("heuristic", "linear-conflict")}`,
    "greedy search with the heuristic linear-conflict",
  );
  return `${known}, but the best may be out of reach. For a long one quickly, try ${greedy}.`;
}
