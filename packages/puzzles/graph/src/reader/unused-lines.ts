// The one place that accounts for the lines that gave no edge. Such a line passes in silence only if it is of a known
// kind, and shows no sign of having been meant as more.
import { countOf, setting } from "@statespace/puzzle-kit/words";
import { faultAt, type Located, quote } from "./faults.ts";
import type { LineKind, Listing } from "./listing.ts";
import { tidyName } from "./names.ts";
import { isNumber } from "./numbers.ts";
import { isComment } from "./table/table.ts";

interface UnusedLine extends Located {
  kind: LineKind | undefined;
}

/** The words in which SNAP, KONECT and people say so. */
const SAYS_UNDIRECTED = /\b(undirected|bidirectional|two-way|symmetric)\b|^%\s*(sym|bip)\b/i;
const LONGEST_EDGE = 200;

/** Warnings about the lines that may have been meant. `isOneWay` says that every edge was read as one-way. */
export function accountForLines(
  lines: readonly string[],
  listing: Listing,
  nodes: ReadonlySet<string>,
  isOneWay: boolean,
): (string | undefined)[] {
  const unused = unusedLines(lines, listing);
  const suspects = unused.filter((line) => mayBeEdge(line, listing, nodes));
  const remark = isOneWay ? unused.find(({ text }) => SAYS_UNDIRECTED.test(text)) : undefined;
  return [
    suspects.length > 0 ? leftOut(suspects) : undefined,
    wrongCount(unused, listing, nodes),
    remark && !isSymmetric(listing)
      ? `Line ${remark.line} says that edges go both ways, but each was read as one-way. ` +
        `If they do, use ${setting("undirected")}.`
      : undefined,
  ];
}

function isSymmetric({ edges }: Listing): boolean {
  const pairs = new Set(edges.map(({ from, to }) => `${from}\n${to}`));
  return edges.every(({ from, to }) => pairs.has(`${to}\n${from}`));
}

function unusedLines(lines: readonly string[], { edges, kindOf }: Listing): UnusedLine[] {
  const hasEdge = new Uint8Array(lines.length + 1);
  for (const { line } of edges) hasEdge[line] = 1;
  const unused: UnusedLine[] = [];
  for (let line = 1; line <= lines.length; line++) {
    if (hasEdge[line]) continue;
    const text = lines[line - 1].trim();
    const kind = kindOf(line) ?? (isComment(text) ? "comment" : undefined);
    if (kind !== "syntax" && /[^\s,;|"\u200b\ufeff\0]/.test(text)) unused.push({ text, line, kind });
  }
  return unused;
}

/** Refuses a line that is all but certain to be an edge, and says whether one may be. */
function mayBeEdge(unused: UnusedLine, listing: Listing, nodes: ReadonlySet<string>): boolean {
  const { text, line, kind } = unused;
  if (kind === undefined) return true;
  if (kind === "comment") return isEdgeAsComment(unused, listing, nodes);
  if (kind === "title" && isCounts(unused)) return false;
  const words = text
    .split(/[\s,;|]+/)
    .filter(Boolean)
    .map(tidyName);
  const known = words.slice(0, 2).filter((word) => nodes.has(word)).length;
  if (kind === "title" && (words.length === 2 ? known === 2 : words.length === 3 && known > 0 && isNumber(words[2])))
    throw faultAt("graph", line, "This looks like an edge, but its fields are not separated as the others' are.");
  // One slip in an edge leaves a node's name whole, or the shape of the line.
  const fields = fieldsOf(text, listing);
  const keepsName = words.length <= 3 && words.some((word) => nodes.has(word) && !isNumber(word));
  const endsInCost = words.length > 2 && isNumber(words[words.length - 1]);
  const keepsShape =
    (listing.separator !== " " && fields.length > 2 && fields.slice(2).some(isNumber)) ||
    (endsInCost && (nodes.has(words[words.length - 2]) || listing.edges.length === 1));
  return (kind === "title" && (keepsName || keepsShape)) || joinsTwoNodes(text, nodes) || endsInEdge(fields, nodes);
}

/** Spreadsheets put no quotes round a name such as "#1 Dock", so its row looks like a comment. */
function isEdgeAsComment({ text, line }: UnusedLine, listing: Listing, nodes: ReadonlySet<string>): boolean {
  if (listing.separator === undefined) return false;
  const fields = fieldsOf(text, listing);
  const isTight = /^([#%]|\/\/)[^\s#%/][^"]*$/.test(text);
  if (isTight && nodes.has(fields[0]))
    throw faultAt(
      "graph",
      line,
      `This may be a comment, or an edge from ${quote(fields[0])}. If it is an edge, put quotes round its first name.`,
    );
  const hasCosts = listing.attributes.length > 0;
  // With no costs, "# A" may head a list of A's neighbours.
  if (!hasCosts && nodes.has(text.slice(1).trim())) return true;
  return (isTight || nodes.has(fields[0])) && fields.length <= 2 + listing.attributes.length && nodes.has(fields[1]);
}

function fieldsOf(text: string, { separator }: Listing): string[] {
  return separator === undefined ? [text] : text.split(separator).map(tidyName).filter(Boolean);
}

/** Whether the text is two nodes and perhaps a cost, with at most a stray letter between or after them. */
function joinsTwoNodes(text: string, nodes: ReadonlySet<string>): boolean {
  /** What follows each name that the text starts with, after any punctuation and one stray character. */
  const afterNodes = (rest: string): string[] => {
    const gap = /^[^\p{L}\d]{0,6}.?[^\p{L}\d]{0,6}/u.exec(rest)?.[0].length ?? 0;
    const rests: string[] = [];
    for (let start = 0; start <= gap; start++)
      for (let end = start + 1; end <= rest.length; end++)
        if (nodes.has(rest.slice(start, end))) rests.push(rest.slice(end));
    return rests;
  };
  return (
    text.length <= LONGEST_EDGE &&
    afterNodes(tidyName(text))
      .flatMap(afterNodes)
      .some((rest) => /^\P{L}*\p{L}?\P{L}*(\d.*)?$/u.test(rest))
  );
}

/** A lost line break joins the first edge to the line above it. */
function endsInEdge(fields: readonly string[], nodes: ReadonlySet<string>): boolean {
  const endsInNode = (field: string): boolean =>
    field.length <= LONGEST_EDGE && [...field].some((_, start) => nodes.has(field.slice(start)));
  return (
    fields.length > 2 &&
    fields.some(
      (field, index) =>
        index > 0 && nodes.has(field) && endsInNode(fields[index - 1]) && (index > 1 || isNumber(fields[2])),
    )
  );
}

function leftOut([{ text, line, kind }, ...others]: readonly UnusedLine[]): string {
  const advice = kind === "comment" ? " If it is an edge, put quotes round its first name." : "";
  const more =
    others.length > 0
      ? ` So ${others.length > 1 ? "were" : "was"} ${countOf(others.length, "other doubtful line")}, from line ${others[0].line}.`
      : "";
  return `Line ${line} of the graph, ${quote(text)}, was left out${kind ? ` as a ${kind}` : ""}.${more}${advice}`;
}

/** The numbers of nodes and edges, with which programming courses begin a file. */
function isCounts({ text, kind }: UnusedLine): boolean {
  return kind === "title" && /^\d+([\s,;]+\d+)?[\s,;]*$/.test(text);
}

/** A file that says how large it is shows when lines have been lost. */
function wrongCount(
  unused: readonly UnusedLine[],
  { edges, declared }: Listing,
  nodes: ReadonlySet<string>,
): string | undefined {
  const found = countOf(edges.length, "edge");
  if (declared && declared.edges !== edges.length)
    return `Line ${declared.line} promises ${countOf(declared.edges, "edge")}, but the graph has ${found}.`;
  const lines = unused.filter(isCounts);
  const counts = lines.flatMap(({ text }) => text.match(/\d+/g) ?? []).map(Number);
  const fit =
    counts.length < 2
      ? counts.every((count) => count === nodes.size || count === edges.length)
      : counts.length === 2 &&
        counts[0] >= nodes.size &&
        (counts[1] === edges.length || counts.every((count) => count === nodes.size));
  return fit
    ? undefined
    : `Line ${lines[0].line} of the graph, ${quote(lines[0].text)}, was left out. ` +
        `If it counts nodes or edges, the graph has ${countOf(nodes.size, "node")} and ${found}.`;
}
