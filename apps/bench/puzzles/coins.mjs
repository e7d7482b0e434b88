// A robot collects every coin in a yard. The coins that it has taken are a Set.
const SIDE = 31;
const COINS = new Set(Array.from({ length: 12 }, (_, index) => (17 + 263 * index) % SIDE ** 2));
const STEPS = [
  ["up", -1, 0],
  ["left", 0, -1],
  ["right", 0, 1],
  ["down", 1, 0],
];
export const byHandKey = ({ row, column, taken }) => `${row},${column},${[...taken].sort()}`;
export default {
  compact: true,
  initial: { row: 0, column: 0, taken: new Set() },
  isGoal: ({ taken }) => taken.size === COINS.size,
  *successors(state) {
    for (const [action, down, across] of STEPS) {
      const [row, column] = [state.row + down, state.column + across];
      if (row < 0 || column < 0 || row >= SIDE || column >= SIDE) continue;
      const cell = row * SIDE + column;
      const taken = COINS.has(cell) ? new Set(state.taken).add(cell) : state.taken;
      yield { action, state: { row, column, taken } };
    }
  },
};
