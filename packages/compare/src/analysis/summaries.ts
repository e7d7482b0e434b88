import { caseKey, puzzleName, type Row } from "../runs/row.ts";
import { contenderLabel, type LabelledContender, labelsFor } from "./labels.ts";
import { geometricMean, groupBy } from "./statistics.ts";

/** The means are geometric, over the instances that every algorithm solved. They are absent if there are none. */
export interface AlgorithmSummary extends LabelledContender {
  solved: number;
  /** Instances proved to have no solution. */
  unsolvable: number;
  expanded?: number;
  generated?: number;
  stored?: number;
  costRatio?: number;
  branchingFactor?: number;
  timeMs?: number;
}

export interface Summary {
  /** The puzzle's id or file. Absent from the summary of all the puzzles. */
  puzzle?: string;
  /** Present if it covers only the instances with these values of the swept parameters. */
  sweep?: Record<string, number>;
  instances: number;
  solvedByAll: number;
  algorithms: AlgorithmSummary[];
}

/** One for each puzzle and for each step of its sweep, then one for all the puzzles, if there are several. */
export function findSummaries(rows: readonly Row[]): Summary[] {
  const { contenderOf } = labelsFor(rows);
  const puzzles = groupBy(rows, puzzleName);
  const summaries = puzzles.flatMap((ofPuzzle): Summary[] => {
    const puzzle = puzzleName(ofPuzzle[0]);
    const steps = groupBy(
      ofPuzzle.filter((row) => row.sweep),
      (row) => JSON.stringify(row.sweep),
    );
    return [
      { puzzle, ...summaryOf(ofPuzzle, contenderOf) },
      ...steps.map((step) => ({ puzzle, sweep: step[0].sweep, ...summaryOf(step, contenderOf) })),
    ];
  });
  return puzzles.length > 1 ? [...summaries, summaryOf(rows, contenderOf)] : summaries;
}

function summaryOf(rows: readonly Row[], contenderOf: (row: Row) => LabelledContender): Summary {
  const contenders = groupBy(rows, (row) => contenderLabel(contenderOf(row))).map((own) => ({
    own,
    solved: new Map(own.filter((row) => row.status === "solved").map((row) => [caseKey(row), row])),
  }));
  // One that could not run at all would leave the others nothing to be compared on.
  const starters = contenders.filter(({ own }) => own.some((row) => row.status !== "error"));
  const instances = [...new Set(rows.map(caseKey))];
  const common = instances.filter((key) => starters.length > 0 && starters.every(({ solved }) => solved.has(key)));
  return {
    instances: instances.length,
    solvedByAll: common.length,
    algorithms: contenders.map(({ own, solved }) => ({
      ...contenderOf(own[0]),
      solved: solved.size,
      unsolvable: new Set(own.filter((row) => row.status === "unsolvable").map(caseKey)).size,
      ...meansOf(common.flatMap((key) => solved.get(key) ?? [])),
    })),
  };
}

function meansOf(rows: readonly Row[]): Partial<AlgorithmSummary> {
  // A single zero would make the whole mean zero.
  const count = (name: "expanded" | "generated" | "stored"): number | undefined =>
    geometricMean(rows.map((row) => Math.max(1, row.stats?.[name] ?? 0)));
  return {
    expanded: count("expanded"),
    generated: count("generated"),
    stored: count("stored"),
    costRatio: geometricMean(rows.map((row) => row.costRatio)),
    branchingFactor: geometricMean(rows.map((row) => row.branchingFactor)),
    timeMs: geometricMean(rows.map(positiveTime)),
  };
}

const SHORTEST_MS = 0.001;

/** A time that a logarithm can take. */
export function positiveTime(row: Row): number {
  return Math.max(SHORTEST_MS, row.timing?.medianMs ?? 0);
}
