// The 15-puzzle as rules, with no heuristic. A cell holds a tile's number, or 0 for the blank.
import { definePuzzle, fromRules, z } from "statespace";

const cells = [...Array(16).keys()];
const touch = (a, b) => Math.abs((a % 4) - (b % 4)) + Math.abs((a >> 2) - (b >> 2)) === 1;
const slide = (from, to) => ({ action: from, when: { [to]: 0 }, copy: { [to]: from, [from]: to } });
const rules = cells.flatMap((to) => cells.filter((from) => touch(from, to)).map((from) => slide(from, to)));

export default definePuzzle({
  id: "tiles",
  params: z.object({ board: z.array(z.int()) }),
  problem: ({ board }) => fromRules({ initial: board, goal: cells, rules }),
});
