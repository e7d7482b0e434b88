import type { Puzzle } from "@statespace/puzzle-kit";
import { fieldsOf, type Params, paramsFromJson } from "../params/index.ts";

/** The parameters in a line of a batch. It may also have an `id`, and may name its puzzle as a line of a suite does. */
export function fromBatchLine(puzzle: Puzzle, line: Params): Params {
  const fields = fieldsOf(puzzle.params);
  const isLabel = (key: string): boolean =>
    !fields.some(({ name }) => name === key) && (key === "id" || (key === "puzzle" && line.puzzle === puzzle.id));
  return paramsFromJson(fields, Object.fromEntries(Object.entries(line).filter(([key]) => !isLabel(key))));
}
