import { InputError } from "@statespace/puzzle-kit";
import { bareLine, isHeading, splitLines, wholeNumberIn } from "@statespace/puzzle-kit/reading";
import { countOf } from "@statespace/puzzle-kit/words";
import type { Group, RiverState } from "./model.ts";

export const MOST_IN_A_GROUP = 10_000_000;

export interface Banks {
  state: RiverState;
  total: Group;
}

/**
 * Reads the position files that AI courses hand out: the left bank, then the right, each as `guards,threats,boat`.
 * `columns` names those three for this puzzle.
 */
export function readBanks(text: string, parameter: string, columns: readonly string[]): Banks {
  const form = `two lines, left bank then right, each ${columns.join(",")}`;
  const refuse = (place: string, cause: string): InputError => new InputError(`${parameter}${place}: ${cause}`);
  const banks: number[][] = [];
  let order = [0, 1, 2];
  for (const [index, line] of splitLines(text).entries()) {
    const cells = bareLine(line)
      .replace(banks.length === 0 ? /^\s*left( bank)?\s*[:=]/i : /^\s*right( bank)?\s*[:=]/i, "")
      .split(/[\s,;|"'()[\]]+/)
      .filter(Boolean);
    const place = `, line ${index + 1}`;
    if (cells.length === 0) continue;
    if (banks.length === 0 && isHeading(cells)) {
      const named = columns.map((column) =>
        cells.findIndex((cell) => cell.toLowerCase().startsWith(column.slice(0, 3))),
      );
      if (cells.length === 3 && !named.includes(-1)) order = named;
      continue;
    }
    if (banks.length === 2) throw refuse(place, `there is a third bank. It takes ${form}.`);
    if (cells.length !== 3) throw refuse(place, `it has ${countOf(cells.length, "value")}, not 3. It takes ${form}.`);
    const numbers = order.map((at, column) => {
      const most = column === 2 ? 1 : MOST_IN_A_GROUP;
      const number = wholeNumberIn(cells[at]);
      if (number !== undefined && number <= most) return number;
      const wanted = column === 2 ? "0 or 1" : `a whole number from 0 to ${most}`;
      throw refuse(place, `${columns[column]} must be ${wanted}, not "${cells[at].slice(0, 20)}".`);
    });
    banks.push(numbers);
  }
  if (banks.length < 2)
    throw refuse(
      "",
      `it must be a file, or text, with ${form}. It has ${banks.length === 0 ? "no such line" : "only one"}.`,
    );
  const [left, right] = banks;
  if (left[2] === right[2])
    throw refuse(
      "",
      `the boat is on ${left[2] === 1 ? "both banks" : "neither bank"}. One line must end in 1, and the other in 0.`,
    );
  return {
    state: { guards: left[0], threats: left[1], boat: left[2] === 1 ? "left" : "right" },
    total: { guards: left[0] + right[0], threats: left[1] + right[1] },
  };
}
