// A cart crosses a field of tolls. It must go 4 to 10 cells between turns.
const SIDE = 300;
const STEPS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];
let seed = 7;
function nextToll() {
  seed = (seed * 48271) % 2147483647;
  return 1 + (seed % 9);
}
const tolls = Array.from({ length: SIDE }, () => Array.from({ length: SIDE }, nextToll));
export const byHandKey = ({ row, column, facing, run }) => `${row},${column},${facing},${run}`;
export default {
  compact: true,
  initial: { row: 0, column: 0, facing: 0, run: 0 },
  isGoal: ({ row, column, run }) => row === SIDE - 1 && column === SIDE - 1 && run >= 4,
  *successors({ row, column, facing, run }) {
    for (let way = 0; way < 4; way++) {
      if (way === (facing + 2) % 4 || (way === facing ? run >= 10 : run > 0 && run < 4)) continue;
      const state = {
        row: row + STEPS[way][0],
        column: column + STEPS[way][1],
        facing: way,
        run: way === facing ? run + 1 : 1,
      };
      if (state.row >= 0 && state.column >= 0 && state.row < SIDE && state.column < SIDE)
        yield { action: way, state, cost: tolls[state.row][state.column] };
    }
  },
};
