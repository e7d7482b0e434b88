// Matrix Market's sparse form: a banner, then "ROWS COLUMNS ENTRIES", then "ROW COLUMN VALUE" for each entry.
import { faultAt } from "../faults.ts";
import type { ListedEdge, Listing } from "../listing.ts";
import { isComment } from "../table/table.ts";
import { numberedNodes } from "./numbered-nodes.ts";

const BANNER = /^\s*%+MatrixMarket\s+matrix\s+coordinate\s+(?:real|double|integer|pattern)\s+(general|symmetric)\s*$/i;

export function isMatrixMarket([first]: readonly string[]): boolean {
  return /^\s*%+MatrixMarket\s/i.test(first);
}

export function listMatrixMarket(lines: readonly string[]): Listing {
  const [, symmetry] = BANNER.exec(lines[0]) ?? [];
  if (!symmetry)
    throw faultAt(
      "graph",
      1,
      'A Matrix Market file must be "coordinate", of real numbers, and "general" or "symmetric".',
    );
  const way = symmetry.toLowerCase() === "symmetric" ? "both" : "forward";
  const start = lines.findIndex((line) => !isComment(line)) + 1;
  const [, rows, columns, entries] = /^\s*(\d+)\s+(\d+)\s+(\d+)\s*$/.exec(lines[start - 1] ?? "") ?? [];
  if (rows === undefined || rows !== columns)
    throw faultAt(
      "graph",
      start || 1,
      "A graph's matrix begins with its numbers of rows, columns and entries, and is square.",
    );
  const { nodes, nodeAt } = numberedNodes(Number(rows));
  const edges: ListedEdge[] = [];
  const values: string[] = [];
  for (let line = start + 1; line <= lines.length; line++) {
    if (isComment(lines[line - 1])) continue;
    const [from, to, value = "", ...rest] = lines[line - 1].trim().split(/\s+/);
    if (to === undefined || rest.length > 0)
      throw faultAt("graph", line, "An entry of the matrix is a row, a column and perhaps a value.");
    edges.push({ from: nodeAt(from, line), to: nodeAt(to, line), line, way });
    values.push(value);
  }
  return {
    nodes,
    edges,
    attributes: [{ name: "weight", kind: "attribute", role: "weight", values }],
    kindOf: (line) => (line === start ? "syntax" : undefined),
    declared: { edges: Number(entries), line: start },
  };
}
