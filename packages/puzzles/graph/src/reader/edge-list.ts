import { InputError } from "@statespace/puzzle-kit";
import { type Columns, columnsUnder, namedEnds, usualColumns } from "./columns.ts";
import { isNumber, readNumbers } from "./numbers.ts";
import { type Row, readTable } from "./table.ts";
import { faultAt, quote, type WrittenGraph } from "./written-graph.ts";

/** How far down a header may be. */
const MOST_TITLES = 10;

/** Reads a table with an edge on each line. */
export function readEdgeList(text: string): WrittenGraph {
  const { rows, separator } = readTable(text, "graph");
  if (isMatrix(rows))
    throw faultAt(
      "graph",
      rows[0].line,
      "This is an adjacency matrix. Write one edge on each line instead, such as A,B,5.",
    );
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
  return { nodes: [...nodes], edges, directed: true };
}

/** The names along the top are repeated down the side. */
function isMatrix([top, ...rows]: readonly Row[]): boolean {
  const names = top?.fields.slice(-rows.length) ?? [];
  return (
    rows.length > 2 &&
    rows.every(({ fields }, index) => fields[0] === names[index] && !isNumber(fields[0]) && isNumber(fields[1] || "0"))
  );
}

/** Tells the titles and the header from the edges. A line that mentions a node is never taken for either. */
function findEdges(rows: readonly Row[]): { header?: Row; body: Row[] } {
  const below = (index: number): Row[] => {
    // Files that were joined repeat their header.
    const repeated = rows[index].fields.join();
    return rows
      .slice(index + 1)
      .filter(({ fields }) => fields[0] !== rows[index].fields[0] || fields.join() !== repeated);
  };
  const mentionsNode = (index: number): boolean => {
    const names = rows[index].fields.slice(0, 2).filter(Boolean);
    return below(index).some(({ fields }) => names.includes(fields[0]) || names.includes(fields[1]));
  };
  const top = rows.slice(0, MOST_TITLES);
  const isHeader = (row: Row, index: number): boolean =>
    namedEnds(row) !== undefined &&
    (/^from$/i.test(row.fields[0]) || (index + 1 < rows.length && !mentionsNode(index))) &&
    top.slice(0, index).every(({ fields }, above) => fields.length < 2 || !mentionsNode(above));
  const named = top.findLastIndex(isHeader);
  if (named >= 0) return { header: rows[named], body: below(named) };

  const last = rows[rows.length - 1]?.fields ?? [];
  const looksLikeEdge = ({ fields }: Row): boolean =>
    fields.length === last.length && fields.every((field, at) => at < 2 || isNumber(field) === isNumber(last[at]));
  let start = 0;
  while (start < top.length && (rows[start].fields.length < 2 || (!looksLikeEdge(rows[start]) && !isEdge(start))))
    start++;
  function isEdge(index: number): boolean {
    return !isCounts(rows[index], rows.slice(index + 1)) && (mentionsNode(index) || isWeighted(rows[index]));
  }

  const body = rows.slice(start);
  if (body.length > 1 && isCounts(body[0], body.slice(1)))
    throw faultAt(
      "graph",
      body[0].line,
      'This may be an edge, or the numbers of nodes and edges. Put a line "from to" above the first edge, and remove any counts.',
    );
  const above = rows[start - 1];
  const isOtherHeader = above && last.length > 2 && above.fields.length === last.length && !above.fields.some(isNumber);
  return isOtherHeader ? { header: above, body: below(start - 1) } : { body };
}

function isWeighted({ fields }: Row): boolean {
  return fields.length === 3 && isNumber(fields[2]) && fields.every((field) => !field.includes(" "));
}

/** The numbers of nodes and edges, with which programming courses begin a file. */
function isCounts({ fields }: Row, edges: readonly Row[]): boolean {
  if (fields.length !== 2 || fields[1] !== `${edges.length}`) return false;
  const named = new Set(edges.flatMap((edge) => edge.fields.slice(0, 2))).size;
  return edges[0]?.fields.length > 2 ? Number(fields[0]) >= named : Number(fields[0]) === named;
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
