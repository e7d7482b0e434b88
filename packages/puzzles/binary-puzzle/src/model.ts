import { type Domains, Model } from "@statespace/constraints";
import type { InPlaceProblem } from "@statespace/search";
import { enoughToGoRound, isCrowded } from "./bipartite-matching.ts";
import { noTriplesAndBalanced, unlikeTheOthers } from "./constraints.ts";
import { totalsAgree } from "./digit-totals.ts";
import { fillingOrder, type Luck } from "./filling-order.ts";
import { BLANK, columnsOf, type Grid, rowsOf, withCells } from "./grid.ts";
import { EITHER } from "./line-logic.ts";
import { cellName } from "./words.ts";

export type BinaryProblem = InPlaceProblem<Domains, string>;

/** Every cell is 0 or 1. A cell's variable has the cell's number. */
export function cellsModel({ cells }: Grid): Model {
  const model = new Model();
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === BLANK) model.variable(0, 1);
    else model.variable(cells[cell], cells[cell]);
  }
  return model;
}

/** The four rules. */
export function binaryModel(grid: Grid): Model {
  const model = cellsModel(grid);
  const [rows, columns] = [rowsOf(grid), columnsOf(grid)];
  for (const lines of [rows, columns]) {
    for (const line of lines) model.add(noTriplesAndBalanced(line));
    if (!grid.allowRepeats) for (const line of lines) model.add(unlikeTheOthers(line));
  }
  // These follow from the rules, but see by counting what a search would take for ever to find.
  for (const lines of [rows, columns]) if (!grid.allowRepeats && isCrowded(lines)) model.add(enoughToGoRound(lines));
  if (grid.width % 2 === 1 || grid.height % 2 === 1) model.add(totalsAgree(rows, columns));
  return model;
}

const MOST_KEPT_MODELS = 32;
const emptyModels = new Map<string, Model>();

/** To make a model takes longer than to solve most grids, so grids of one size share that of the empty grid. */
function emptyModel({ width, height, allowRepeats }: Grid): Model {
  const key = `${width} ${height} ${allowRepeats}`;
  let model = emptyModels.get(key);
  if (!model) {
    if (emptyModels.size === MOST_KEPT_MODELS) emptyModels.clear();
    model = binaryModel({ width, height, allowRepeats, cells: new Int8Array(width * height).fill(BLANK) });
    emptyModels.set(key, model);
  }
  return model;
}

export function binaryProblem(grid: Grid, luck?: Luck): BinaryProblem {
  const name = (cell: number): string => cellName(grid, cell);
  return emptyModel(grid).problem({ clues: grid.cells, name, ...fillingOrder(grid, luck) });
}

/** Only one is kept: a problem for each instance would outlive its search, and slow the collector in a batch. */
let latest: { clues: Grid; problem: BinaryProblem } | undefined;

export function rememberedProblem(clues: Grid): BinaryProblem {
  latest = { clues, problem: binaryProblem(clues) };
  return latest.problem;
}

/** A problem remembers its choices, so a second search is quicker with the same one. */
export function latestProblemOf(clues: Grid): BinaryProblem | undefined {
  return latest?.clues === clues ? latest.problem : undefined;
}

/** The grid as far as the domains have settled it. */
export function gridAt(domains: Domains, grid: Grid): Grid {
  const cells = new Int8Array(grid.cells.length);
  for (let cell = 0; cell < cells.length; cell++) {
    const bits = domains.bits(cell);
    cells[cell] = bits === EITHER ? BLANK : bits >> 1;
  }
  return withCells(grid, cells);
}
