// Tells an edge list's titles and header from its edges.
import { faultAt } from "../faults.ts";
import type { LineKind } from "../listing.ts";
import { areSerial } from "../names.ts";
import { isNumber } from "../numbers.ts";
import type { Row } from "../table/row.ts";
import { namedEnds } from "./columns.ts";

export interface Parts {
  header?: Row;
  body: Row[];
  /** The kind of each other row, by its line. */
  kinds: Map<number, LineKind>;
}

/** How far down a header may be. */
const MOST_TITLES = 10;

/** A row that mentions a node is never taken for a title. */
export function findEdges(rows: readonly Row[]): Parts {
  const top = rows.slice(0, MOST_TITLES);
  const named = top.findLastIndex((_, index) => isNamedHeader(rows, index) || isIndexedHeader(rows, index));
  if (named >= 0) return partsAround(rows, named, true);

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
  return isHeader ? partsAround(rows, start - 1, true) : partsAround(rows, start, false);
}

function partsAround(rows: readonly Row[], start: number, isHeader: boolean): Parts {
  const kinds = new Map<number, LineKind>(rows.slice(0, start).map(({ line }) => [line, "title"]));
  if (!isHeader) return { body: rows.slice(start), kinds };
  const header = rows[start];
  kinds.set(header.line, "header");
  const body = rows.slice(start + 1).filter((row, index) => {
    const kind = kindUnder(rows, start, start + 1 + index);
    if (kind) kinds.set(row.line, kind);
    return !kind;
  });
  return { header, body, kinds };
}

/** What spreadsheets add under a header: a row of units, the header again, and a total. */
function kindUnder(rows: readonly Row[], header: number, index: number): LineKind | undefined {
  const [{ fields: headings }, { fields }] = [rows[header], rows[index]];
  if (fields.length === headings.length && fields.every((field, column) => field === headings[column])) return "header";
  if (index === header + 1 && !fields[0] && !fields[1] && !fields.some(isNumber)) return "row of units";
  return index === rows.length - 1 && /^(total|sum):?$/i.test(fields[0]) && !fields[1] ? "total" : undefined;
}

function mentionsNode(rows: readonly Row[], index: number): boolean {
  const names = rows[index].fields.slice(0, 2).filter(Boolean);
  return rows.some(
    ({ fields }, at) =>
      at > index && (names.includes(fields[0]) || names.includes(fields[1])) && !kindUnder(rows, index, at),
  );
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

/** pandas and R number the rows of a table, under an empty heading. */
function isIndexedHeader(rows: readonly Row[], index: number): boolean {
  return index === 0 && rows[0].fields[0] === "" && rows[0].fields.length > 2 && areNumbered(rows.slice(1));
}

export function areNumbered(rows: readonly Row[]): boolean {
  return rows.length > 0 && areSerial(rows.map(({ fields }) => fields[0]));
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
  const spare = rows[index].fields.length === 2 ? spareNodes(rows, index) : undefined;
  return spare !== undefined && (spare === 0 || rows[index + 1].fields.length > 2);
}

/** If a row may begin with the numbers of nodes and edges, how many of those nodes have no edge. */
export function spareNodes(rows: readonly Row[], index: number): number | undefined {
  const [nodeCount, edgeCount] = rows[index].fields;
  if (index + 1 === rows.length || edgeCount !== `${rows.length - index - 1}`) return undefined;
  const spare = Number(nodeCount) - new Set(rows.slice(index + 1).flatMap(({ fields }) => fields.slice(0, 2))).size;
  return spare >= 0 ? spare : undefined;
}
