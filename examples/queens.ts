// A constraint model: declare the variables and the rules, and any algorithm searches it.
import { definePuzzle, z } from "statespace";
import { allDifferent, Model } from "statespace/constraints";

export default definePuzzle({
  id: "queens",
  title: "N queens",
  rules: "Place a queen in each row of a square board, so that no two share a column or a diagonal.",
  params: z.object({ size: z.int().min(1).max(100).default(8).describe("squares along a side") }),
  algorithm: "dfs",
  problem({ size }) {
    const model = new Model();
    // Each row's variable is the column of its queen. Variables are numbered from 0, so it is the row's index too.
    const queens = model.variables(size, 1, size);
    const up = queens.map((row) => row);
    const down = queens.map((row) => -row);
    model.add(allDifferent(queens));
    model.add(allDifferent(queens, up));
    model.add(allDifferent(queens, down));
    return model.problem({ name: (row) => `queen ${row + 1}'s column` });
  },
  answer: ({ states }, { size }) => Array.from({ length: size }, (_, row) => states.at(-1)?.value(row)).join(" "),
  stateText: (board, { size }) => Array.from({ length: size }, (_, row) => board.value(row) ?? "_").join(" "),
  scene: (board, { size }) => ({
    kind: "grid",
    rows: Array.from({ length: size }, (_, row) =>
      Array.from({ length: size }, (_, column) => ({ text: board.value(row) === column + 1 ? "Q" : "" })),
    ),
  }),
  presets: {
    eight: { params: { size: 8 }, cost: 0, description: "the chessboard, with 92 solutions" },
    impossible: { params: { size: 3 }, cost: null },
  },
});
