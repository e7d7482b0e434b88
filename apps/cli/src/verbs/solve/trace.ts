// The table that courses ask for: each expansion with g, h, f and the frontier after it.

import { grouped } from "@statespace/puzzle-kit/words";
import type { Instance } from "@statespace/puzzle-runner/instance";
import { type Result, searchInstance } from "@statespace/puzzle-runner/search";
import { Trace, type TraceRow } from "@statespace/puzzle-runner/trace";
import type { SearchNode } from "@statespace/search";
import type { AnySearchOptions } from "@statespace/search/internal";
import type { Flag } from "../../command.ts";
import type { Asking } from "../../question-command.ts";
import { costText } from "../../terminal/figures.ts";
import { oneLine, table } from "../../terminal/layout.ts";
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
  const page: TraceRow[] = [];
  for (const row of trace.rows(mostRows, mostWaiting)) {
    if (format === "json") output.append("trace", row);
    else if (page.push(row) > MOST_ROWS) printRows(page.splice(0, MOST_ROWS));
  }
  if (format !== "json") printRows(page, goalCells(instance, trace.result));
  const result = trace.finish();
  if (result.stats.expanded > mostRows)
    tell(`The trace shows the first ${mostRows} of ${grouped(result.stats.expanded)} expansions. --full shows all.`);
  return result;
}

function goalCells(instance: Instance, result: Result | undefined): string[] | undefined {
  if (result?.status !== "solved") return undefined;
  return ["goal", oneLine(instance.stateText(result.states.at(-1))), costText(result.cost)];
}

function nameOf({ state, backward }: SearchNode<string>): string {
  return `${backward ? "← " : ""}${oneLine(state)}`;
}

function printRows(rows: TraceRow[], goal?: string[]): void {
  const hasBound = rows.some(({ bound }) => bound !== undefined && bound < Infinity);
  const cells = rows.map((row) => [
    String(row.step),
    nameOf(row),
    ...[row.g, row.h, row.f, ...(hasBound ? [row.bound ?? Infinity] : [])].map(costText),
    [...row.frontier.map((node) => `${nameOf(node)} (${costText(node.f)})`), ...(row.frontierCut ? ["…"] : [])].join(
      ", ",
    ),
  ]);
  const heads = ["step", "expanded", "g", "h", "f", ...(hasBound ? ["bound"] : []), "frontier, the next first (f)"];
  const alignments = heads.map((_, column) => (column === 1 || column === heads.length - 1 ? "left" : "right"));
  const [head, ...body] = table([heads, ...cells, ...(goal ? [goal] : [])], alignments);
  print(colors.bold(head), ...body, "");
}
