import { catalog } from "@statespace/catalog";
import { solvePuzzle } from "@statespace/puzzle-runner";
import { idastar } from "@statespace/search";
import { plainProblem } from "./callbacks.ts";

const SEARCHES = 4;

/** The milliseconds of each search of one board. Between them comes a problem of another kind, as in a game or a server. */
export async function searchAgain({ tiles }: { tiles: number[] }): Promise<number[]> {
  const slidingTiles = await catalog["sliding-tiles"]();
  return Array.from({ length: SEARCHES }, () => {
    const { elapsedMs } = solvePuzzle(slidingTiles, { tiles: tiles.join(" ") }, { algorithm: "idastar" }).stats;
    idastar(plainProblem(tiles), { maxExpanded: 20_000 });
    return elapsedMs;
  });
}
