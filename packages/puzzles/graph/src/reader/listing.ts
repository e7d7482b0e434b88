// What each format's reader finds in a file. A reader decides nothing about what was meant, and drops nothing: it hands
// over every value beside an edge as an attribute, and says what each other line is. `read-graph.ts` does the rest.
import { wordsOf } from "./names.ts";

export const MOST_EDGES = 1_000_000;

export type Way = "forward" | "back" | "both";

export interface ListedEdge {
  from: string;
  to: string;
  line: number;
  /** Where the format or an arrow gives it. */
  way?: Way;
}

/**
 * How strong a claim an attribute has to be the cost, from `cost` down to `guess`. The figures of an `other` are used
 * only on request, and those of a `label` (a row's number, or how an edge is drawn) are not amounts at all.
 */
export type Role = "cost" | "weight" | "measure" | "guess" | "other" | "label";

/** A column of a table, or an attribute that edges have. */
export interface Attribute {
  name: string;
  kind: "column" | "attribute";
  role: Role;
  /** One for each edge, and empty where it has none. */
  values: string[];
  /** The programs that write it take a missing value for 1. */
  defaultsToOne?: boolean;
}

/** The kinds of line that hold no edge. A `note` is the rest of a quoted field, and `syntax` has been made use of. */
export type LineKind = "syntax" | "comment" | "title" | "header" | "row of units" | "total" | "note";

export interface Listing {
  edges: ListedEdge[];
  attributes: Attribute[];
  /** Nodes that the file declares, whether or not they have edges. */
  nodes?: Iterable<string>;
  /** What a line with no edge is. One that has no kind gets a warning, unless it is blank or a comment. */
  kindOf(line: number): LineKind | undefined;
  /** Between the fields of a table. */
  separator?: string;
  /** The number of edges that the file says it has. */
  declared?: { edges: number; line: number };
  /** Other ways in which the file could have been read. */
  doubts?: (string | undefined)[];
}

export interface ReadingOptions {
  matrix?: boolean;
  /** The name of the attribute that is the cost, or `none`. */
  cost?: string;
  undirected?: boolean;
  /** The nodes that are asked about. A reading of the file that lacks them is not the one that was meant. */
  ends?: readonly string[];
}

const ROLES: [Role, RegExp][] = [
  ["cost", /\bcosts?\b/],
  ["weight", /\bweights?\b|^w$/],
  ["measure", /\b(distance|dist|length|time|duration|price|fare|km|miles|minutes|hours)\b|^len$/],
  ["label", /^(id|no|nr|number|index|row|key|unnamed 0|)$|\bid$/],
];

/** The role that an attribute's name gives it. */
export function roleOf(name: string): Role {
  const words = wordsOf(name);
  return ROLES.find(([, pattern]) => pattern.test(words))?.[0] ?? "other";
}

export function namesCost(name: string): boolean {
  return ["cost", "weight", "measure"].includes(roleOf(name));
}

export function nodesOf({ nodes: declared, edges }: Listing): Set<string> {
  const nodes = new Set(declared);
  for (const { from, to } of edges) nodes.add(from).add(to);
  return nodes;
}
