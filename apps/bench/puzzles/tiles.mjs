// The 15-puzzle, on an array of numbers. The board is number 2 of the 100 in Korf (1985).
const manhattan = (tiles) => {
  let sum = 0;
  for (let at = 0; at < 16; at++)
    if (tiles[at]) sum += Math.abs((at >> 2) - (tiles[at] >> 2)) + Math.abs((at & 3) - (tiles[at] & 3));
  return sum;
};
export const byHandKey = (tiles) => tiles.join();
export default {
  compact: true,
  initial: [13, 5, 4, 10, 9, 12, 8, 14, 2, 3, 7, 1, 0, 15, 11, 6],
  isGoal: (tiles) => tiles.every((tile, at) => tile === at),
  heuristic: manhattan,
  *successors(tiles) {
    const blank = tiles.indexOf(0);
    for (const from of [blank - 4, blank % 4 > 0 ? blank - 1 : -1, blank % 4 < 3 ? blank + 1 : -1, blank + 4]) {
      if (from < 0 || from > 15) continue;
      const state = tiles.slice();
      state[blank] = state[from];
      state[from] = 0;
      yield { action: from, state };
    }
  },
};
