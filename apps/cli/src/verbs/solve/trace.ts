// The table that courses ask for: each expansion with g, h, f and the frontier after it.

import { grouped } from "@statespace/puzzle-kit/words";
import { defaultAlgorithm, type Instance } from "@statespace/puzzle-runner/instance";
import { searchInstance } from "@statespace/puzzle-runner/search";
import { createSearch, type SearchNode, type SearchOptions, type SearchResult } from "@statespace/search";
import type { Flag } from "../../command.ts";
import type { Asking } from "../../question.ts";
import { costText } from "../../terminal/figures.ts";
import { oneLine, table } from "../../terminal/layout.ts";
import { colors, print, tell } from "../../terminal/output.ts";

/** Without --full: the expansions that are shown, and the states of each frontier. */
const MOST_ROWS = 200;
const MOST_WAITING = 20;

type TracedNode = SearchNode<string>;

interface Row extends TracedNode {
  step: number;
  /** The bound of a deepening search's pass. */
  bound?: number;
  frontier: TracedNode[];
  /** More states were waiting than are listed. */
  frontierCut?: true;
}

export function traceSearch(
  instance: Instance,
  options: SearchOptions,
  { flags, format, output }: Asking<{ full: Flag<boolean> }>,
): SearchResult<unknown, unknown> {
  if (instance.impossible) return searchInstance(instance, options);
  const algorithm = options.algorithm ?? defaultAlgorithm(instance.puzzle);
  const search = createSearch(instance.problem, { ...options, algorithm });
  const [mostRows, mostWaiting] = flags.full ? [Infinity, Infinity] : [MOST_ROWS, MOST_WAITING];
  const traced = (node: SearchNode<unknown>): TracedNode => ({ ...node, state: instance.stateText(node.state) });
  const page: Row[] = [];
  for (let step = 1; step <= mostRows && !search.result; step++) {
    search.step();
    const { current, bound, stats } = search;
    if (current === undefined || stats.expanded < step) break;
    const waiting = search.frontier(mostWaiting + 1);
    const frontier = waiting.slice(0, mostWaiting).map(traced);
    const row: Row = { step, ...traced(current), bound, frontier };
    if (waiting.length > mostWaiting) row.frontierCut = true;
    if (format === "json") output.append("trace", row);
    else if (page.push(row) > MOST_ROWS) printRows(page.splice(0, MOST_ROWS));
  }
  if (format !== "json") printRows(page, goalCells(instance, search.result));
  const result = search.step(Infinity) as SearchResult<unknown, unknown>;
  if (result.stats.expanded > mostRows)
    tell(`The trace shows the first ${mostRows} of ${grouped(result.stats.expanded)} expansions. --full shows all.`);
  return result;
}

function goalCells(instance: Instance, result: SearchResult<unknown, unknown> | undefined): string[] | undefined {
  if (result?.status !== "solved") return undefined;
  return ["goal", oneLine(instance.stateText(result.states.at(-1))), costText(result.cost)];
}

function nameOf({ state, backward }: TracedNode): string {
  return `${backward ? "← " : ""}${oneLine(state)}`;
}

function printRows(rows: Row[], goal?: string[]): void {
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
