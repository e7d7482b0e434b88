import type { Puzzle } from "@statespace/puzzle-kit";
import { onceEach } from "@statespace/puzzle-kit/reading";
import { fieldsOf, type Params, paramsFromJson } from "../params/index.ts";

const fieldsOfPuzzle = /* @__PURE__ */ onceEach((puzzle: Puzzle) => fieldsOf(puzzle.params));

/** The parameters in a line of a batch. It may also have an `id`, and may name its puzzle as a line of a suite does. */
export function fromBatchLine(puzzle: Puzzle, line: Params): Params {
  const fields = fieldsOfPuzzle(puzzle);
  const isLabel = (key: string): boolean =>
    !fields.some(({ name }) => name === key) && (key === "id" || (key === "puzzle" && line.puzzle === puzzle.id));
  return paramsFromJson(fields, Object.fromEntries(Object.entries(line).filter(([key]) => !isLabel(key))));
}
