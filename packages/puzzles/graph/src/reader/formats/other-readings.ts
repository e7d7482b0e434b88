// Files of other shapes can pass for edge lists. These are the signs of them.
import { costFlag, NO_COST_FLAG } from "../costs.ts";
import { faultAt, quote } from "../faults.ts";
import { type Listing, nodesOf, type ReadingOptions } from "../listing.ts";
import { isNumber } from "../numbers.ts";
import type { Row } from "../table/row.ts";
import { areNumbered, spareNodes } from "./header.ts";

/** An edge list as it was read. */
interface Reading {
  lines: readonly string[];
  header: Row | undefined;
  body: readonly Row[];
  listing: Listing;
  options: ReadingOptions;
}

/** Lines such as "A: B, C" would be read as an edge to a node called "B, C". */
export function refuseAdjacencyList(lines: readonly string[], rows: readonly Row[]): void {
  let list: number | undefined;
  // From the end, since every line from the list on has such a mark, and few other files have.
  for (let index = rows.length - 1; index >= 0; index--) {
    const { line } = rows[index];
    const [, rest] = /^[^",;|\t]+?(?::(?:\s|$)|->|\u2192)(.*)/.exec(lines[line - 1]) ?? [];
    if (rest === undefined) break;
    // A comma that only digits follow is a decimal comma, and a number after a name is its cost.
    if (/^[^",;|\t:]+,(?!\d+\s*$)[^":]+$/.test(rest) && !/^(?=[^,]*\p{L})[^,]*,\s*[\d.]+\s*$/u.test(rest)) list = line;
  }
  if (list) throw faultAt("graph", list, "This is an adjacency list. Write one edge on each line, such as A,B,5.");
}

export function otherReadings(reading: Reading): (string | undefined)[] {
  return [countsAsEdge, missingArrow, costInName, costAsNode, nodeAsCost].map((sign) => sign(reading));
}

function countsAsEdge({ header, body }: Reading): string | undefined {
  if (header || body.length < 3 || spareNodes(body, 0) === undefined) return undefined;
  return `Line ${body[0].line} was read as an edge. If it gives the numbers of nodes and edges, remove it.`;
}

function missingArrow({ body }: Reading): string | undefined {
  const bare = body.find(({ way }) => way === undefined);
  if (!bare || body.every(({ way }) => way === undefined)) return undefined;
  return `Line ${bare.line} has no arrow, as others have. It was read as leading from ${quote(bare.fields[0])} to ${quote(bare.fields[1])}.`;
}

/** Where every edge leads from a name to a number, a column is probably missing or out of place. */
function costAsNode({ listing: { edges, attributes }, options }: Reading): string | undefined {
  const hasCosts = attributes.some(({ values }) => values.some(isNumber));
  if (hasCosts || options.cost !== undefined || edges.length < 2) return undefined;
  if (!edges.every(({ from, to, way }) => way === undefined && /^[\d.,]+\W?$/.test(to) && !isNumber(from)))
    return undefined;
  const [{ from, to, line }] = edges;
  return (
    `Line ${line} was read as an edge from ${quote(from)} to a node called ${quote(to)}. ` +
    `Use ${NO_COST_FLAG} to confirm it or, if that is a cost, write each edge as A,B,5.`
  );
}

/** A line that lacks a separator has its cost in a name, and if all do, nothing else shows it. */
function costInName({ listing }: Reading): string | undefined {
  if (listing.attributes.length > 0) return undefined;
  let nodes: Set<string> | undefined;
  for (const { to, line } of listing.edges) {
    const [, stem] = /^(.*?[^\s\d:,;=([])[\s:,;=([]+\d[\d.,]*[)\]]?$/.exec(to.slice(0, 100)) ?? [];
    if (stem === undefined) continue;
    nodes ??= nodesOf(listing);
    if (nodes.has(stem))
      return `On line ${line}, ${quote(to)} was read as a name. If it ends in a cost, write each edge as A,B,5.`;
  }
  return undefined;
}

/** The third of three numbers is a node in "1: 2 3", in "e 1 2", and after a row's number. */
function nodeAsCost({ lines, header, body, listing, options }: Reading): string | undefined {
  const { edges, attributes } = listing;
  if (options.cost !== undefined || body.length < 2 || attributes.length !== 1 || (header?.fields.length ?? 0) > 2)
    return undefined;
  const isTag = (end: "from" | "to", other: "from" | "to"): boolean =>
    !isNumber(edges[0][end]) && edges.every((edge) => edge[end] === edges[0][end] && isNumber(edge[other]));
  const areLists = edges.every(({ to, line }) => isNumber(to) && /^\s*[^\s:]+\s*:\s[^:]*$/.test(lines[line - 1]));
  if (!areLists && !isTag("from", "to") && !isTag("to", "from") && !(header && areNumbered(body))) return undefined;
  const nodes = nodesOf(listing);
  const at = attributes[0].values.findIndex((value) => nodes.has(value));
  if (at < 0) return undefined;
  return (
    `On line ${edges[at].line}, ${quote(attributes[0].values[at])} was read as a cost. Use ${costFlag(attributes[0])} ` +
    "to confirm it or, if it is a node, write just the two nodes of one edge on each line."
  );
}
