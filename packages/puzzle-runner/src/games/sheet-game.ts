import { type BrokenRule, InputError, type Puzzle, type Sheet, type SheetCells } from "@statespace/puzzle-kit";
import type { Limits } from "@statespace/search";
import type { AnySearchOptions } from "@statespace/search/internal";
import { searchAndJudge } from "../best-solution.ts";
import { findHints, type Hints } from "../hints.ts";
import { createInstance, type Instance } from "../instance.ts";
import { type Params, parseParams, toText } from "../params/index.ts";
import type { Supervisor } from "../search.ts";
import type { Verdict } from "../verdict.ts";

/** The rules of a puzzle that is played by writing in the cells of a grid. The entries are a `SheetProgress`. */
export class SheetGame {
  readonly clues: SheetCells;
  readonly symbols: readonly string[];
  readonly labels: readonly string[];
  private readonly sheet: Sheet<Params>;

  constructor(private readonly instance: Instance) {
    const sheet = sheetOf(instance.puzzle);
    this.sheet = sheet;
    this.clues = sheet.clues(instance.params);
    this.symbols = sheet.symbols;
    this.labels = sheet.labels?.(instance.params) ?? sheet.symbols;
  }

  /** What to tell the player before the first entry. */
  get warnings(): string[] {
    const { params, warning } = this.instance;
    const unused = attemptNames(this.sheet, params).filter((name) => params[name] !== undefined);
    return [
      ...(warning ? [warning] : []),
      ...unused.map((name) => `A game starts from the clues alone, so ${name} is not used.`),
    ];
  }

  /** Whether the clues can be completed. */
  verdict(limits: Limits): Verdict {
    return searchAndJudge(this.instance, limits).verdict;
  }

  brokenRules(cells: SheetCells): BrokenRule[] {
    return this.sheet.check(cells, this.instance.params);
  }

  hints(cells: SheetCells, options: AnySearchOptions, supervise?: Supervisor): Hints {
    const { puzzle, params, heuristic } = this.instance;
    return findHints(createInstance(puzzle, this.sheet.withAttempt(cells, params), { heuristic }), options, supervise);
  }
}

function sheetOf({ sheet, id }: Puzzle): Sheet<Params> {
  if (!sheet) throw new InputError(`${id} is played in moves, so it has no sheet.`);
  return sheet;
}

/** The same instance with other clues, for typing a puzzle in. */
export function paramsWithClues(puzzle: Puzzle, params: Params, clues: SheetCells): Params {
  return sheetOf(puzzle).withClues(clues, parseParams(puzzle.params, params));
}

/** The rules that these clues break, while they are being typed in. */
export function brokenByClues(puzzle: Puzzle, params: Params, clues: SheetCells): BrokenRule[] {
  return sheetOf(puzzle).check(clues, parseParams(puzzle.params, paramsWithClues(puzzle, params, clues)));
}

/** The names of the parameters that carry a player's entries: those that change when the blanks are filled in. */
export function attemptNames(sheet: Sheet<Params>, params: Params): string[] {
  const clues = sheet.clues(params);
  const filled = clues.map((row) => row.map((cell) => cell || sheet.symbols[0]));
  const [before, after] = [clues, filled].map((cells) => sheet.withAttempt(cells, params));
  return Object.keys(after).filter((name) => toText(after[name]) !== toText(before[name]));
}
