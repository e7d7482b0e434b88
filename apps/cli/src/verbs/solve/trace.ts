// The table that courses ask for: each expansion with g, h, f and the frontier after it.

import { markdownText } from "@statespace/puzzle-kit/reading";
import { grouped } from "@statespace/puzzle-kit/words";
import type { Instance } from "@statespace/puzzle-runner/instance";
import { type Result, searchInstance } from "@statespace/puzzle-runner/search";
import { Trace, type TraceRow } from "@statespace/puzzle-runner/trace";
import type { SearchNode } from "@statespace/search";
import type { AnySearchOptions } from "@statespace/search/internal";
import type { Flag } from "../../command.ts";
import type { Asking } from "../../question-command.ts";
import { costText } from "../../terminal/figures.ts";
import { type Alignment, oneLine, table } from "../../terminal/layout.ts";
import { colors, print, tell } from "../../terminal/output.ts";

/** Without --full: the expansions that are shown, and the states of each frontier. */
const MOST_ROWS = 200;
const MOST_WAITING = 20;

export function traceSearch(
  instance: Instance,
  options: AnySearchOptions,
  { flags, format, output }: Asking<{ full: Flag<boolean> }>,
): Result {
  if (instance.impossible) return searchInstance(instance, options);
  const trace = new Trace(instance, options);
  const [mostRows, mostWaiting] = flags.full ? [Infinity, Infinity] : [MOST_ROWS, MOST_WAITING];
  const rows = trace.rows(mostRows, mostWaiting);
  // An algorithm of the user's own has no bound until it has begun.
  const first = rows.next();
  const hasBound = trace.passes.some(({ bound }) => bound < Infinity);
  const heads = ["step", "expanded", "g", "h", "f", ...(hasBound ? ["bound"] : []), "frontier, the next first (f)"];
  const printPage = format === "markdown" ? markdownTable(heads) : textTable(heads);
  const page: string[][] = [];
  for (let next = first; !next.done; next = rows.next()) {
    if (format === "json") output.append("trace", next.value);
    else if (page.push(cellsOf(next.value, hasBound)) > MOST_ROWS) printPage(page.splice(0, MOST_ROWS));
  }
  if (format !== "json") printPage([...page, ...goalRow(instance, trace.result)]);
  if (format === "markdown") print("");
  const result = finishTrace(trace, options);
  if (result.stats.expanded > mostRows) {
    const part = `The trace shows the first ${mostRows} of ${grouped(result.stats.expanded)} expansions.`;
    if (format === "markdown") print(part);
    tell(`${part} --full shows all.`);
  }
  return result;
}

/** Runs the part of a search that is not shown. */
export function finishTrace(trace: Trace, { tree, maxExpanded, maxDepth, timeoutMs }: AnySearchOptions): Result {
  if (!trace.result && tree && (maxExpanded ?? maxDepth ?? timeoutMs) === undefined)
    tell("The search goes on, and with --tree a cycle may keep it from ending. Ctrl-C or --max-expanded stops it.");
  return trace.finish();
}

function goalRow(instance: Instance, result: Result | undefined): string[][] {
  if (result?.status !== "solved") return [];
  return [["goal", oneLine(instance.stateText(result.states.at(-1))), costText(result.cost)]];
}

function nameOf({ state, backward }: SearchNode<string>): string {
  return `${backward ? "← " : ""}${oneLine(state)}`;
}

function cellsOf(row: TraceRow, hasBound: boolean): string[] {
  const waiting = row.frontier.map((node) => `${nameOf(node)} (${costText(node.f)})`);
  return [
    String(row.step),
    nameOf(row),
    ...[row.g, row.h, row.f, ...(hasBound ? [row.bound ?? Infinity] : [])].map(costText),
    [...waiting, ...(row.frontierCut ? ["…"] : [])].join(", "),
  ];
}

function alignmentsOf(heads: string[]): Alignment[] {
  return heads.map((_, column) => (column === 1 || column === heads.length - 1 ? "left" : "right"));
}

/** Returns what prints a page of rows. Each page has its own widths, and so its own head. */
function textTable(heads: string[]): (rows: string[][]) => void {
  return (rows) => {
    const [head, ...body] = table([heads, ...rows], alignmentsOf(heads));
    print(colors.bold(head), ...body, "");
  };
}

/** The same, but the pages make one table. */
function markdownTable(heads: string[]): (rows: string[][]) => void {
  const line = (cells: string[]): string => `| ${cells.join(" | ")} |`;
  print(line(heads), line(alignmentsOf(heads).map((side) => (side === "left" ? ":--" : "--:"))));
  return (rows) => print(...rows.map((cells) => line(heads.map((_, column) => markdownText(cells[column] ?? "")))));
}
