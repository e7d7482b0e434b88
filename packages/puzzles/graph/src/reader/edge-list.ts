import { InputError } from "@statespace/puzzle-kit";
import { sentences } from "@statespace/puzzle-kit/words";
import { type Columns, columnsUnder, usualColumns } from "./columns.ts";
import { findEdges } from "./header.ts";
import { edgeAsComment, refuseEdgeAsTitle, unreadCosts } from "./left-out.ts";
import { readNumbers } from "./numbers.ts";
import { type Row, readTable, type Table } from "./table.ts";
import { faultAt, quote, type WrittenGraph } from "./written-graph.ts";

/** Reads a table with an edge on each line. */
export function readEdgeList(text: string): WrittenGraph {
  const table = readTable(text, "graph");
  const { rows, separator } = table;
  refuseAdjacencyList(table);
  const { header, body } = findEdges(rows);
  if (body.length === 0)
    throw new InputError("graph: There are no edges in it. Write one on each line, such as A,B,5 or A B.");
  const columns = header ? columnsUnder(header, body) : usualColumns(body);
  for (const row of body) checkRow(row, columns, separator);

  const { from, to, cost } = columns;
  const costs =
    cost === undefined
      ? undefined
      : readNumbers(
          body.map(({ fields, line }) => ({ text: (fields[cost] ?? "").replace(/ #.*/, ""), line })),
          { source: "graph", what: "cost", expectsCommas: separator === ";" },
        );
  const edges = body.map(({ fields }, index) => ({ from: fields[from], to: fields[to], cost: costs?.[index] ?? 1 }));
  const nodes = new Set<string>();
  for (const edge of edges) nodes.add(edge.from).add(edge.to);
  refuseEdgeAsTitle(rows.slice(0, rows.indexOf(header ?? body[0])), nodes);
  const doubt = sentences(edgeAsComment(table, nodes), header && unreadCosts(header, body, columns));
  return { nodes: [...nodes], edges, directed: true, doubt };
}

/** Lines such as "A: B, C" would be read as an edge to a node called "B, C". */
function refuseAdjacencyList({ lines, rows }: Table): void {
  const afterNode = rows.map(({ line }) => /^[^",;|\t]+?(?::(?:\s|$)|->|\u2192)(.*)/.exec(lines[line - 1])?.[1]);
  // A comma that only digits follow is a decimal comma.
  const list = afterNode.findIndex((rest = "") => /^[^",;|\t:]+,(?!\d+\s*$)[^":]+$/.test(rest));
  if (list >= 0 && !afterNode.includes(undefined, list))
    throw faultAt("graph", rows[list].line, "This is an adjacency list. Write one edge on each line, such as A,B,5.");
}

function checkRow({ fields, line }: Row, { from, to, width }: Columns, separator: string): void {
  if (fields.length > width) {
    const advice = separator === " " ? "a name that has a space" : separator === "," ? "anything that has a comma" : "";
    throw faultAt(
      "graph",
      line,
      `This line has ${fields.length} fields, where an edge has at most ${width}. ` +
        `${advice && `Put quotes round ${advice}. `}Further columns need a header, such as from, to, cost, note.`,
    );
  }
  if (!fields[from] || !fields[to])
    throw faultAt("graph", line, `An edge needs two nodes, but this line has ${quote(fields.join(separator))}.`);
}
