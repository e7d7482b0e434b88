import { type Store, storeOf } from "@statespace/constraints/internal";
import { BLANK } from "../grid.ts";
import { binaryModel } from "../model.ts";
import { type Chain, effortOf, followToContradiction } from "./forcing-chain.ts";
import type { Worksheet } from "./worksheet.ts";

/** Putting a chain into words is slow beside finding it, so only the quickest contradictions are compared. */
const CHAINS_COMPARED = 24;

/** `digit` goes in the cell, because the other digit sets off the chain. */
export interface Supposition {
  cell: number;
  digit: number;
  chain: Chain;
}

/** How many cells a digit fills before it meets a contradiction, if it meets one. The store is left as it was. */
export function stepsToContradiction(store: Store, cell: number, digit: number): number | undefined {
  const before = store.changes;
  const holds = store.fix(cell, digit) && store.propagate();
  const steps = store.changes - before;
  store.undoTo(before);
  return holds ? undefined : steps;
}

/** The move whose opposite is the easiest to refute. `solution` spares trying the digits that can't fail. */
export function easiestSupposition(sheet: Worksheet, solution: Int8Array): Supposition | undefined {
  const store = storeOf(binaryModel(sheet.grid));
  store.propagateAll();
  const refuted: { cell: number; steps: number }[] = [];
  for (const [cell, digit] of sheet.grid.cells.entries()) {
    const steps = digit === BLANK ? stepsToContradiction(store, cell, 1 - solution[cell]) : undefined;
    if (steps !== undefined) refuted.push({ cell, steps });
  }
  let best: Supposition | undefined;
  for (const { cell } of refuted.sort((a, b) => a.steps - b.steps).slice(0, CHAINS_COMPARED)) {
    const trial = sheet.copy();
    const chain = followToContradiction(trial, trial.fill(cell, 1 - solution[cell]));
    if (chain && (!best || effortOf(chain) < effortOf(best.chain))) best = { cell, digit: solution[cell], chain };
  }
  return best;
}
