import { countOf } from "@statespace/puzzle-kit/words";
import type { Comparison } from "../analysis/comparison.ts";
import { contenderLabel, labelsFor } from "../analysis/labels.ts";
import { groupBy, lowest } from "../analysis/statistics.ts";
import type { AlgorithmSummary, Summary } from "../analysis/summaries.ts";
import { caseKey, caseName, type Row } from "../runs/row.ts";
import { formatBranching, formatCost, formatCostRatio, formatCount, formatTime } from "./numbers.ts";

/** A table as plain text, which each format lays out in its own way. Its texts may be users', so escape them. */
export interface Table {
  title: string;
  caption: string;
  columns: Column[];
  groups: { title?: string; lines: Line[] }[];
}

export interface Column {
  heading: string;
  numeric: boolean;
}

export interface Line {
  /** One for each column. `best` marks the lowest of its group. */
  cells: { text: string; best: boolean }[];
  /** An error's message or a warning, to go under the cells. */
  note?: string;
}

interface Measure<Item> extends Column {
  text(item: Item): string;
  /** What the best is chosen by, if the column has a best. */
  rank?(item: Item): number | undefined;
}

function words<Item>(heading: string, text: (item: Item) => string): Measure<Item> {
  return { heading, numeric: false, text };
}

function figure<Item>(
  heading: string,
  value: (item: Item) => number | undefined,
  format: (value: number) => string,
): Measure<Item> {
  const text = (item: Item): string => {
    const present = value(item);
    return present === undefined ? "" : format(present);
  };
  return { heading, numeric: true, text };
}

const ranked: typeof figure = (heading, value, format) => ({ ...figure(heading, value, format), rank: value });

/** Only `rivals` can be the best, and none is where they all tie. */
function linesOf<Item>(measures: Measure<Item>[], items: readonly Item[], rivals = items): Line[] {
  const bests = measures.map(({ rank }) => {
    const values = rank ? rivals.map(rank) : [];
    return new Set(values).size > 1 ? lowest(values) : undefined;
  });
  return items.map((item) => ({
    cells: measures.map(({ text, rank }, at) => ({
      text: text(item),
      best: bests[at] !== undefined && rank?.(item) === bests[at] && rivals.includes(item),
    })),
  }));
}

const limitNames: Record<string, string> = {
  time: "timed out",
  memory: "memory cap",
  expanded: "state cap",
  depth: "depth cap",
};

function statusText({ status, reason = "stopped" }: Row): string {
  return status === "stopped" ? (limitNames[reason] ?? reason) : status;
}

function rowNote({ status, reason, message, warning }: Row): string | undefined {
  const cutShort = status === "solved" && reason ? `Its best when it stopped at the ${reason} limit.` : undefined;
  return message ?? warning ?? cutShort;
}

const rowMeasures: Measure<Row>[] = [
  words("Status", statusText),
  figure("Cost", (row) => row.cost, formatCost),
  {
    heading: "Gap",
    numeric: true,
    text: ({ cost, costRatio }) =>
      cost === undefined ? "" : costRatio === undefined ? `+${formatCost(cost)}` : formatCostRatio(costRatio),
  },
  figure("Moves", (row) => row.moves?.length, formatCount),
  ranked("Expanded", (row) => row.stats?.expanded, formatCount),
  ranked("Generated", (row) => row.stats?.generated, formatCount),
  ranked("Frontier", (row) => row.stats?.maxFrontier, formatCount),
  ranked("Stored", (row) => row.stats?.stored, formatCount),
  figure("b*", (row) => row.branchingFactor, formatBranching),
  ranked("Time", (row) => row.timing?.medianMs, formatTime),
  figure(
    "±",
    ({ timing }) => (timing && timing.repeats > 1 ? timing.spreadMs / (timing.medianMs || 1) : undefined),
    (share) => `${Math.round(share * 100)}%`,
  ),
];

/** The rows of an instance that reached its answer. One that gave up early has small counts, but has not won. */
export function finishers(rows: readonly Row[]): Row[] {
  const answer = rows.some((row) => row.status === "solved") ? "solved" : "unsolvable";
  return rows.filter((row) => row.status === answer);
}

/** Every row, grouped by instance. */
export function runsTable({ rows }: Comparison): Table {
  const measures = [words("Algorithm", labelsFor(rows).rowLabel), ...rowMeasures];
  return {
    title: "Runs",
    caption:
      "Gap is the cost above the best known. Frontier and Stored are the most states waiting and held at once. " +
      "b* is the effective branching factor. Time is a median, and ± its spread.",
    columns: measures,
    groups: groupBy(rows, caseKey).map((group) => ({
      title: caseName(group[0]),
      lines: linesOf(measures, group, finishers(group)).map((line, at) => ({ ...line, note: rowNote(group[at]) })),
    })),
  };
}

const summaryMeasures: Measure<AlgorithmSummary>[] = [
  words("Algorithm", contenderLabel),
  figure("Solved", (entry) => entry.solved, formatCount),
  figure("Unsolvable", (entry) => entry.unsolvable, formatCount),
  figure("Gap", (entry) => entry.costRatio, formatCostRatio),
  ranked("Expanded", (entry) => entry.expanded, formatCount),
  ranked("Generated", (entry) => entry.generated, formatCount),
  ranked("Stored", (entry) => entry.stored, formatCount),
  figure("b*", (entry) => entry.branchingFactor, formatBranching),
  ranked("Time", (entry) => entry.timeMs, formatTime),
];

/** The summary of each puzzle, then a table for each sweep. One instance needs no summary. */
export function summaryTables({ summaries }: Comparison): Table[] {
  const wholes = summaries.filter(({ sweep, instances }) => !sweep && instances > 1);
  const overview: Table = {
    title: "Summary",
    caption: "The figures after the first two are geometric means, over the instances that every algorithm solved.",
    columns: summaryMeasures,
    groups: wholes.map(({ puzzle = "All puzzles", instances, solvedByAll, algorithms }) => ({
      title: `${puzzle}: ${countOf(instances, "instance")}, ${solvedByAll} solved by all`,
      lines: linesOf(summaryMeasures, algorithms),
    })),
  };
  return [...(wholes.length > 0 ? [overview] : []), ...sweepsOf(summaries).map(sweepTable)];
}

/** The steps of each sweep. */
function sweepsOf(summaries: readonly Summary[]): Summary[][] {
  return groupBy(
    summaries.filter(({ sweep }) => sweep),
    ({ puzzle, sweep = {} }) => JSON.stringify([puzzle, Object.keys(sweep)]),
  );
}

/** As the textbook lays it out: a line for each step, and a column for each algorithm. */
function sweepTable(steps: Summary[]): Table {
  const [{ puzzle, sweep = {} }] = steps;
  const swept = Object.keys(sweep);
  const names = [...new Set(steps.flatMap((step) => step.algorithms.map(contenderLabel)))];
  const work = (step: Summary, name: string): string => {
    const { generated, branchingFactor } = step.algorithms.find((entry) => contenderLabel(entry) === name) ?? {};
    if (generated === undefined) return "";
    return formatCount(generated) + (branchingFactor === undefined ? "" : ` (${formatBranching(branchingFactor)})`);
  };
  const measures: Measure<Summary>[] = [
    ...swept.map((name) => figure<Summary>(name, (step) => step.sweep?.[name], String)),
    { heading: "Solved by all", numeric: true, text: (step) => `${step.solvedByAll} of ${step.instances}` },
    ...names.map((name) => ({ heading: name, numeric: true, text: (step: Summary) => work(step, name) })),
  ];
  return {
    title: `${puzzle} by ${swept.join(" and ")}`,
    caption: "States generated (and b*): geometric means, over the instances that every algorithm solved.",
    columns: measures,
    groups: [{ lines: linesOf(measures, steps) }],
  };
}
