import { bareLine, isHeading, quoted, Remarks, splitLines, wholeNumberIn } from "@statespace/puzzle-kit/reading";
import { countOf, sentences, setting } from "@statespace/puzzle-kit/words";
import { contradicts, orderInHeader, USUAL_ORDER } from "./column-order.ts";
import type { Group, RiverState } from "./model.ts";

export const MOST_IN_A_GROUP = 10_000_000;
const LONGEST_TEXT = 100_000;

export interface Banks {
  state: RiverState;
  total: Group;
  warning?: string;
}

/**
 * Reads the position files that AI courses hand out: the left bank, then the right, each as `guards,threats,boat`.
 * `columns` names those three for this puzzle.
 */
export function readBanks(text: string, parameter: string, columns: readonly string[]): Banks {
  const form = `two lines, left bank then right, each ${columns.join(",")}`;
  const remarks = new Remarks(parameter, text);
  if (text.length > LONGEST_TEXT) throw remarks.refusal(`it is too long. It takes ${form}.`);
  const lines = splitLines(text);
  const banks: number[][] = [];
  let order = USUAL_ORDER;
  for (const [index, line] of lines.entries()) {
    const refusal = (cause: string): Error => remarks.refusal(cause, index + 1);
    const cells = cellsIn(line, banks.length === 0 ? "left" : "right");
    if (cells.length === 0) continue;
    if (banks.length === 0 && isHeading(cells)) {
      order = orderInHeader(cells, columns) ?? order;
      continue;
    }
    if (banks.length === 2)
      throw refusal(
        `there is more after the two banks. A start and a goal each need a file: give ${setting("start")} and ${setting("goal")}.`,
      );
    if (cells.length !== 3) throw refusal(`it has ${countOf(cells.length, "value")}, not 3. It takes ${form}.`);
    const numbers = order.map((at, column) => {
      const most = column === 2 ? 1 : MOST_IN_A_GROUP;
      const number = wholeNumberIn(cells[at]);
      if (number !== undefined && number <= most) return number;
      const wanted = column === 2 ? "0 or 1" : `a whole number from 0 to ${most}`;
      throw refusal(`${columns[column]} must be ${wanted}, not ${quoted(cells[at])}.`);
    });
    banks.push(numbers);
  }
  if (banks.length < 2)
    throw remarks.refusal(
      `it must be a file, or text, with ${form}. It has ${banks.length === 0 ? "no such line" : "only one"}.`,
    );
  const [left, right] = banks;
  if (left[2] === right[2])
    throw remarks.refusal(
      `the boat is on ${left[2] === 1 ? "both banks" : "neither bank"}. One line must end in 1, and the other in 0.`,
    );
  const doubtful = lines.findIndex((line) => contradicts(line, columns, order));
  if (doubtful >= 0) {
    const used = USUAL_ORDER.map((at) => columns[order.indexOf(at)]).join(",");
    const advice = "For another order, begin with one header that names just those three.";
    remarks.warn(
      `${quoted(lines[doubtful])} is passed over, and the columns are read as ${used}. ${advice}`,
      doubtful + 1,
    );
  }
  return {
    state: { guards: left[0], threats: left[1], boat: left[2] === 1 ? "left" : "right" },
    total: { guards: left[0] + right[0], threats: left[1] + right[1] },
    warning: sentences(...remarks.warnings),
  };
}

/** A line may begin with the name of its bank. A table's rule has no cells. */
function cellsIn(line: string, bank: "left" | "right"): string[] {
  return bareLine(line)
    .replace(new RegExp(`^\\s*${bank}( bank)?\\s*[:=]|^[\\s|:+=-]+$`, "i"), "")
    .split(/[\s,;|"'()[\]]+/)
    .filter(Boolean);
}
