import { MOST_BLANKS_FOR_COPIES } from "../constraints.ts";
import { agrees, BLANK, cellsIn, countIn, type Grid, holding, isFinished, type Line, shareOf } from "../grid.ts";
import { EITHER, narrow, narrowAvoiding, type Options, optionOf } from "../line-logic.ts";

/** A blank cell that one line decides. `digit` goes in it. */
export type Finding = {
  line: Line;
  cell: number;
  digit: number;
  /** The filled cells that force it. */
  reasons: number[];
} & (
  | { technique: "pair" | "gap" | "count" }
  /** `triple` would be three of `digit`, if the cell took the last of the other digit. */
  | { technique: "last-digit"; triple: number[] }
  | { technique: "whole-line" }
  | { technique: "copy"; finished: Line[] }
);

export type Technique = (grid: Grid, line: Line) => Finding | undefined;

export function optionsOf({ cells }: Grid, line: Line): Options {
  const options = new Uint8Array(line.cells.length);
  for (let at = 0; at < options.length; at++) options[at] = optionOf(cells[line.cells[at]]);
  return options;
}

export const filled = ({ cells }: Grid, line: Line): number[] => line.cells.filter((cell) => cells[cell] !== BLANK);

/** Looks for two equal cells at these distances from a blank. */
function twoEqual(technique: "pair" | "gap", ...distances: { near: number; far: number }[]): Technique {
  return ({ cells }, line) => {
    const { length } = line.cells;
    for (let at = 0; at < length; at++) {
      if (cells[line.cells[at]] !== BLANK) continue;
      for (let i = 0; i < distances.length; i++) {
        const { near, far } = distances[i];
        if (at + near < 0 || at + far >= length) continue;
        const first = line.cells[at + near];
        const second = line.cells[at + far];
        if (cells[first] !== BLANK && cells[first] === cells[second])
          return { technique, line, cell: line.cells[at], digit: 1 - cells[first], reasons: [first, second] };
      }
    }
    return undefined;
  };
}

const pair = /* @__PURE__ */ twoEqual("pair", { near: -2, far: -1 }, { near: 1, far: 2 });
const gap = /* @__PURE__ */ twoEqual("gap", { near: -1, far: 1 });

const count: Technique = (grid, line) => {
  for (let spent = 0; spent <= 1; spent++) {
    if (countIn(grid, line, spent) !== shareOf(line)) continue;
    const cell = line.cells.find((cell) => grid.cells[cell] === BLANK);
    if (cell !== undefined)
      return { technique: "count", line, cell, digit: 1 - spent, reasons: holding(grid, line, spent) };
  }
  return undefined;
};

/** Each three neighbours that have no `digit` yet, and so must get one. */
export function triplesLacking({ cells }: Grid, line: Line, digit: number): number[][] {
  const triples: number[][] = [];
  for (let at = 0, run = 0; at < line.cells.length; at++) {
    run = cells[line.cells[at]] === digit ? 0 : run + 1;
    if (run >= 3) triples.push(line.cells.slice(at - 2, at + 1));
  }
  return triples;
}

const lastDigit: Technique = (grid, line) => {
  for (let scarce = 0; scarce <= 1; scarce++) {
    if (countIn(grid, line, scarce) !== shareOf(line) - 1) continue;
    const blanks = holding(grid, line, BLANK);
    for (const triple of triplesLacking(grid, line, scarce)) {
      const cell = blanks.find((blank) => !triple.includes(blank));
      if (cell === undefined) continue;
      const reasons = [...holding(grid, line, scarce), ...triple.filter((other) => grid.cells[other] !== BLANK)];
      return { technique: "last-digit", line, cell, digit: 1 - scarce, reasons, triple };
    }
  }
  return undefined;
};

function firstDecided(grid: Grid, line: Line, options: Options): { cell: number; digit: number } | undefined {
  const at = line.cells.findIndex((cell, at) => grid.cells[cell] === BLANK && options[at] !== EITHER);
  return at < 0 ? undefined : { cell: line.cells[at], digit: options[at] >> 1 };
}

const wholeLine: Technique = (grid, line) => {
  const options = optionsOf(grid, line);
  const decided = narrow(options) ? firstDecided(grid, line, options) : undefined;
  return decided && { technique: "whole-line", line, ...decided, reasons: filled(grid, line) };
};

/** The finished lines that this one, if it is nearly finished, is in danger of copying. */
export function lookalikes(grid: Grid, line: Line): Line[] {
  const blanks = countIn(grid, line, BLANK);
  if (grid.allowRepeats || blanks === 0 || blanks > MOST_BLANKS_FOR_COPIES) return [];
  return line.parallel.filter((other) => agrees(grid, line, other) && isFinished(grid, other));
}

/** The line's options once copies of these lines are ruled out, unless that leaves no way to finish it. */
export function avoiding(grid: Grid, line: Line, finished: readonly Line[]): Options | undefined {
  const options = optionsOf(grid, line);
  const taken = finished.map((other) => optionsOf(grid, other));
  return narrowAvoiding(options, taken) ? options : undefined;
}

const copy: Technique = (grid, line) => {
  const alike = lookalikes(grid, line);
  const options = alike.length > 0 ? avoiding(grid, line, alike) : undefined;
  const decided = options && firstDecided(grid, line, options);
  if (!decided) return undefined;
  const at = line.cells.indexOf(decided.cell);
  const finished = alike.filter((other) => grid.cells[other.cells[at]] !== decided.digit);
  const reasons = [...filled(grid, line), ...cellsIn(finished)];
  return { technique: "copy", line, ...decided, reasons, finished };
};

// Easiest first. Each takes it that those before it have found nothing in the line.
export const EASY: readonly Technique[] = [pair, gap, count];
export const MEDIUM: readonly Technique[] = [pair, gap, count, lastDigit];
export const HARD: readonly Technique[] = [pair, gap, count, lastDigit, wholeLine, copy];

export interface Ranked {
  finding: Finding;
  /** The technique's place in the list. */
  rank: number;
}

export function easiestIn(grid: Grid, line: Line, techniques: readonly Technique[]): Ranked | undefined {
  for (let rank = 0; rank < techniques.length; rank++) {
    const finding = techniques[rank](grid, line);
    if (finding) return { finding, rank };
  }
  return undefined;
}
