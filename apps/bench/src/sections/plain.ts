import { insist, solvesBoard } from "../answer-checks.ts";
import { type Board, readBoards, seededBoard } from "../instances.ts";
import type { PlainSolver } from "../probes/plain.ts";
import { OutOfMemory, probe } from "../processes.ts";
import { figure, type Section, type Settings } from "../section.ts";

const SEEDED_BOARDS = 5;
const MOVES = 45;
/** A peer is stopped once it has taken this many times as long as we did. */
const PATIENCE = 10;
const START_UP_SECONDS = 1;

function measure({ tiles, length }: Board): string[] {
  const time = (solver: PlainSolver, timeoutSeconds?: number): { seconds: number; moves: number } | undefined => {
    const result = probe("plain", { solver, tiles }, timeoutSeconds);
    insist(!result || solvesBoard(tiles, result.slid), `${solver} didn't solve ${tiles.join(" ")}`);
    return result && { seconds: result.seconds, moves: result.slid.length };
  };
  const [keyed, keyless] = [time("ours, with a join() key"), time("ours, with no key")];
  const shortest = length ?? keyed?.moves;
  insist(keyed !== undefined && keyed.moves === shortest, `we missed the shortest path for ${tiles.join(" ")}`);
  insist(keyless !== undefined && keyless.moves === shortest, `with no key, we missed it for ${tiles.join(" ")}`);
  const peer = (solver: PlainSolver): string => {
    try {
      const result = time(solver, Math.ceil(PATIENCE * keyed.seconds + START_UP_SECONDS));
      if (!result) return `over ${PATIENCE}`;
      return figure(result.seconds / keyed.seconds) + (result.moves > keyed.moves ? `, in ${result.moves} moves` : "");
    } catch (error) {
      if (error instanceof OutOfMemory) return "out of memory";
      throw error;
    }
  };
  const noKey = figure(keyless.seconds / keyed.seconds);
  return [tiles.join(" "), `${shortest}`, figure(keyed.seconds), noKey, peer("a-star"), peer("abstract-astar")];
}

export function plain({ boards, seed }: Settings): Section {
  const seeded = (): Board[] => Array.from({ length: SEEDED_BOARDS }, (_, index) => seededBoard(seed + index, MOVES));
  return {
    title: "The plain form: A* on 15-puzzles, with the same callbacks",
    columns: ["board", "moves", "ours, join() key (s)", "ours, no key", "a-star", "abstract-astar"],
    rows: (boards ? readBoards(boards) : seeded()).map(measure),
    notes: ["The last three columns are multiples of our time with a key."],
  };
}
