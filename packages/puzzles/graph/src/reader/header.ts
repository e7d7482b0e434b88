import { namedEnds } from "./columns.ts";
import { isNumber } from "./numbers.ts";
import type { Row } from "./table.ts";
import { faultAt } from "./written-graph.ts";

/** How far down a header may be. */
const MOST_TITLES = 10;

/** Tells the titles and the header from the edges. A line that mentions a node is never taken for a title. */
export function findEdges(rows: readonly Row[]): { header?: Row; body: Row[] } {
  if (isMatrix(rows))
    throw faultAt("graph", rows[0].line, "This is an adjacency matrix. Write one edge on each line, such as A,B,5.");
  const top = rows.slice(0, MOST_TITLES);
  const named = top.findLastIndex((_, index) => isNamedHeader(rows, index));
  if (named >= 0) return { header: rows[named], body: rowsUnder(rows, named) };

  const firstEdge = top.findIndex((_, index) => isEdge(rows, index));
  const start = firstEdge < 0 ? top.length : firstEdge;
  if (start < rows.length && isCounts(rows, start))
    throw faultAt(
      "graph",
      rows[start].line,
      'This may be an edge, or the numbers of nodes and edges. Put "from to" above the edges, in place of any counts.',
    );
  // A header in words that we don't know stands right above the edges, and has no number where they have a cost.
  const headings = rows[start - 1]?.fields ?? [];
  const isHeader = headings.length > 2 && headings.length === rows.at(-1)?.fields.length && !headings.some(isNumber);
  return isHeader ? { header: rows[start - 1], body: rowsUnder(rows, start - 1) } : { body: rows.slice(start) };
}

/** Leaves out what spreadsheets add under a header: a row of units, the header again, and a total. */
function rowsUnder(rows: readonly Row[], index: number): Row[] {
  const headings = rows[index].fields;
  return rows.slice(index + 1).filter(({ fields }, at, all) => {
    const isRepeat = fields.length === headings.length && fields.every((field, column) => field === headings[column]);
    const isUnits = at === 0 && !fields[0] && !fields[1] && !fields.some(isNumber);
    const isTotal = at === all.length - 1 && /^(total|sum):?$/i.test(fields[0]) && !fields[1];
    return !isRepeat && !isUnits && !isTotal;
  });
}

function mentionsNode(rows: readonly Row[], index: number): boolean {
  const names = rows[index].fields.slice(0, 2).filter(Boolean);
  return rowsUnder(rows, index).some(({ fields }) => names.includes(fields[0]) || names.includes(fields[1]));
}

/** "start,end" may well be an edge, and is one if it is alone or those nodes come up again. */
function isNamedHeader(rows: readonly Row[], index: number): boolean {
  if (!namedEnds(rows[index])) return false;
  const isUnderTitles = rows
    .slice(0, index)
    .every(({ fields }, above) => fields.length < 2 || !mentionsNode(rows, above));
  const { fields } = rows[index];
  const isUnmistakable = fields.length > 2 || /^from$/i.test(fields[0]);
  return isUnderTitles && (isUnmistakable || (index + 1 < rows.length && !mentionsNode(rows, index)));
}

function isEdge(rows: readonly Row[], index: number): boolean {
  const { fields } = rows[index];
  if (fields.length < 2) return false;
  const last = rows[rows.length - 1].fields;
  if (fields.length === last.length && fields.every((field, at) => at < 2 || isNumber(field) === isNumber(last[at])))
    return true;
  const isWeighted = fields.length === 3 && isNumber(fields[2]);
  return !isCounts(rows, index) && (isWeighted || mentionsNode(rows, index));
}

/** The numbers of nodes and edges, with which programming courses begin a file. */
function isCounts(rows: readonly Row[], index: number): boolean {
  const [{ fields }, ...edges] = rows.slice(index);
  if (fields.length !== 2 || edges.length === 0 || fields[1] !== `${edges.length}`) return false;
  const named = new Set(edges.flatMap((edge) => edge.fields.slice(0, 2))).size;
  return edges[0].fields.length > 2 ? Number(fields[0]) >= named : Number(fields[0]) === named;
}

/** The names along the top are repeated down the side. */
function isMatrix([top, ...rows]: readonly Row[]): boolean {
  const names = top?.fields.slice(-rows.length) ?? [];
  return (
    rows.length > 2 &&
    rows.every(({ fields }, index) => fields[0] === names[index] && !isNumber(fields[0]) && isNumber(fields[1] || "0"))
  );
}
