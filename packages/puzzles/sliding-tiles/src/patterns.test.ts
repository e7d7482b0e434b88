import fc from "fast-check";
import { expect, it } from "vitest";
import { tilesProblem } from "./model.ts";
import { patterns } from "./patterns.ts";

const tables = new Map();
const cache = (name, build) =>
  tables.get(name) ??
  tables
    .set(
      name,
      build(() => {}),
    )
    .get(name);

it.each([
  [2, 2],
  [3, 3],
  [4, 2],
  [6, 3],
])("foresees each move's estimate on %i by %i, whatever board and goal came before", (width, height) => {
  const cells = [...Array(width * height).keys()];
  const shuffled = fc.shuffledSubarray(cells, { minLength: cells.length }).map((tiles) => Uint8Array.from(tiles));
  const goals = fc.constantFrom(Uint8Array.from(cells), Uint8Array.from(cells.toReversed()));
  // Any bytes will do for this, and a large board's real tables take long to build.
  const madeUp = (name) => cache(name, () => new Uint8Array(cells.length ** 5).map((_, at) => at % 23));
  fc.assert(
    fc.property(shuffled, goals, (tiles, goal) => {
      const board = { width, height, tiles, goal };
      const { heuristic, heuristicAfter } = patterns(board, cells.length > 9 ? madeUp : cache);
      const { initial: state, moves, apply, undo } = tilesProblem(board);
      for (const move of moves(state)) {
        const foreseen = heuristicAfter(state, move);
        apply(state, move);
        expect(foreseen).toBe(heuristic(state));
        undo(state, move);
      }
    }),
  );
});
