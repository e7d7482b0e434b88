import { sameCost } from "@statespace/search/internal";
import { caseKey, type Row } from "../runs/row.ts";
import { isCold } from "../runs/timing.ts";
import { type Disagreement, findDisagreement } from "./disagreements.ts";
import { matchesKnownCost } from "./known-cost.ts";
import { effectiveBranchingFactor, groupBy, lowest } from "./statistics.ts";
import { findSummaries, type Summary } from "./summaries.ts";

export interface Comparison {
  rows: Row[];
  disagreements: Disagreement[];
  summaries: Summary[];
  /** Reasons to read the figures with care. */
  warnings: string[];
}

/** Everything that follows from some rows. They keep their order, and gain the fields that depend on each other. */
export function summarize(measured: readonly Row[]): Comparison {
  const rows = measured.map((row) => ({ ...row }));
  const instances = groupBy(rows, caseKey);
  for (const ofInstance of instances) {
    const bestCost = bestCostOf(ofInstance);
    for (const row of ofInstance) Object.assign(row, { bestCost }, ratios(row, bestCost));
  }
  return {
    rows,
    disagreements: instances.flatMap((ofInstance) => findDisagreement(ofInstance) ?? []),
    summaries: findSummaries(rows),
    warnings: [...mixedMachines(rows), ...coldTimes(rows)],
  };
}

function bestCostOf(rows: readonly Row[]): number | undefined {
  const found = lowest(rows.flatMap((row) => [row.cost, row.bestCost]));
  const known = lowest(rows.map((row) => row.knownCost ?? undefined));
  // A known cost that is only a rounding of the best found would make that look dearer than the best.
  return found !== undefined && known !== undefined && matchesKnownCost(found, known) ? found : lowest([found, known]);
}

function ratios({ cost, moves, stats }: Row, bestCost: number | undefined): Partial<Row> {
  if (cost === undefined || bestCost === undefined || !moves || !stats) return {};
  return {
    costRatio: sameCost(cost, bestCost) ? 1 : bestCost > 0 ? cost / bestCost : undefined,
    branchingFactor: effectiveBranchingFactor(stats.generated, moves.length),
  };
}

function mixedMachines(rows: readonly Row[]): string[] {
  const machines = [...new Set(rows.flatMap((row) => (row.timing && row.machine) || []))];
  if (machines.length < 2) return [];
  return [
    `The times come from ${machines.length} machines (${machines.join(", ")}), so they may not be comparable. ` +
      "The counts do not depend on the machine.",
  ];
}

function coldTimes(rows: readonly Row[]): string[] {
  const isAffected = rows.some((row) => row.status === "solved" && row.reason === undefined && isCold(row.timing));
  return isAffected ? ["Some short runs were timed once, with no warm-up, so their times mean little."] : [];
}
