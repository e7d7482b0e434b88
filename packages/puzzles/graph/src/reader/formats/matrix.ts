// An adjacency matrix: the cell in a node's row and another's column is the cost of the edge from the one to the other.
import { setting } from "@statespace/puzzle-kit/words";
import { faultAt, quote, tooLarge } from "../faults.ts";
import { type LineKind, type ListedEdge, type Listing, MOST_EDGES, type ReadingOptions } from "../listing.ts";
import { isNumber, mayMean } from "../numbers.ts";
import { isCell, layOut, NO_VALUE } from "./matrix-labels.ts";
import type { MatrixRows } from "./matrix-rows.ts";

export interface MatrixListing extends Listing {
  size: number;
  /** Where it begins. */
  line: number;
  /** What shows that it is a matrix, besides being square: the same labels twice, or no edge on the diagonal. */
  evidence?: "labels" | "diagonal";
}

export function listMatrix(table: MatrixRows, { undirected }: ReadingOptions): MatrixListing {
  const { rows: all, separator, kindOf } = table;
  const { rows, columns, firstLine, isLabelledTwice } = layOut(all);
  const edges: ListedEdge[] = [];
  const values: string[] = [];
  let zeroLine: number | undefined;
  let marksGaps = false;
  const filledSides = new Set<number>();
  const places = new Map(columns.map((name, index) => [name, index]));
  for (const { name: from, cells, line } of rows) {
    const place = places.get(from) as number;
    cells.forEach((cell, column) => {
      if (!isCell(cell))
        throw faultAt("graph", line, `${quote(cell)} in the matrix is not a number. Write 0 for no edge.`);
      const side = Math.sign(column - place);
      if (cell !== "" && side !== 0) filledSides.add(side);
      if (cell === "0" || /^false$/i.test(cell) || (isNumber(cell) && mayMean(cell, 0)))
        zeroLine ??= side ? line : undefined;
      else if (NO_VALUE.test(cell)) marksGaps ||= side !== 0;
      else {
        if (edges.push({ from, to: columns[column], line }) > MOST_EDGES) throw tooLarge("graph", MOST_EDGES, "edge");
        values.push(/^true$/i.test(cell) ? "1" : cell);
      }
    });
  }
  const rowLines = new Set(rows.map(({ line }) => line));
  return {
    nodes: columns,
    edges,
    attributes: [{ name: "weight", kind: "attribute", role: "weight", values }],
    separator,
    kindOf: (line): LineKind | undefined =>
      line === firstLine || rowLines.has(line)
        ? "syntax"
        : (kindOf(line) ?? (line < firstLine && all.some((row) => row.line === line) ? "title" : undefined)),
    doubts: [
      marksGaps && zeroLine
        ? `The 0 on line ${zeroLine} was read as no edge, though other cells say that in another way. For an edge that costs 0, list the edges.`
        : undefined,
      filledSides.size === 1 && !undirected
        ? `From line ${firstLine}, only one side of the diagonal is filled in, so each edge is one-way. If they go both ways, use ${setting("undirected")}.`
        : undefined,
    ],
    size: columns.length,
    line: firstLine,
    evidence: isLabelledTwice ? "labels" : edges.every(({ from, to }) => from !== to) ? "diagonal" : undefined,
  };
}
