import { InputError } from "@statespace/puzzle-kit";
import { splitLines } from "@statespace/puzzle-kit/reading";
import { countOf } from "@statespace/puzzle-kit/words";
import {
  type AttributeListASTNode,
  type ClusterStatementASTNode,
  type EdgeASTNode,
  type EdgeTargetASTNode,
  type FileRange,
  type GraphASTNode,
  parse,
} from "@ts-graphviz/ast";
import { isNumber, readNumbers } from "./numbers.ts";
import { type Edge, faultAt, quote, tidyName, type WrittenGraph } from "./written-graph.ts";

type Attributes = Partial<Record<string, string>>;

interface DrawnEdge {
  from: string;
  to: string;
  attributes: Attributes;
  line: number;
}

const LONGEST_TEXT = 1_000_000;
const OPENING = /^(strict\s+)?(di)?graph(\s+("[^"]*"|[^\s{,;]+))?\s*\{/i;

export function isDot(text: string): boolean {
  const head = text
    .slice(0, 10_000)
    .trimStart()
    .replace(/\/\*.*?\*\/|^[ \t]*(#|\/\/)[^\r\n]*/gms, "");
  return OPENING.test(head.trimStart());
}

/** Reads Graphviz's DOT language. */
export function readDot(text: string): WrittenGraph {
  const { children, directed, strict } = parseGraph(text);
  const nodes = new Set<string>();
  const drawn = new Map<string | number, DrawnEdge>();

  function addEdges(statement: EdgeASTNode, defaults: Attributes): void {
    const line = statement.location?.start.line ?? 1;
    const stops = statement.targets.map((target) => namesIn(target, line));
    for (const name of stops.flat()) nodes.add(name);
    for (let stop = 1; stop < stops.length; stop++)
      for (const from of stops[stop - 1])
        for (const to of stops[stop]) {
          // A strict graph has one edge between two nodes, however often it is mentioned.
          const key = strict ? JSON.stringify(directed ? [from, to] : [from, to].sort()) : drawn.size;
          const attributes = { ...(drawn.get(key)?.attributes ?? defaults), ...attributesOf(statement) };
          drawn.set(key, { from, to, attributes, line });
          if (drawn.size > LONGEST_TEXT) throw faultAt("graph", line, "It has too many edges.");
        }
  }

  function visit(statements: readonly ClusterStatementASTNode[], inherited: Attributes): void {
    let defaults = inherited;
    for (const statement of statements) {
      if (statement.type === "Node") nodes.add(tidyName(statement.id.value));
      else if (statement.type === "Edge") addEdges(statement, defaults);
      else if (statement.type === "Subgraph") visit(statement.children, defaults);
      else if (statement.type === "AttributeList" && statement.kind === "Edge")
        defaults = { ...defaults, ...attributesOf(statement) };
    }
  }

  visit(children, {});
  const all = [...drawn.values()];
  const costs = costsOf(all);
  const edges = all.flatMap(({ from, to, attributes: { dir } }, index): Edge[] => {
    const forward = { from, to, cost: costs[index] };
    const back = { ...forward, from: to, to: from };
    return !directed
      ? [forward]
      : dir === "back"
        ? [back]
        : dir === "both" || dir === "none"
          ? [forward, back]
          : [forward];
  });
  return { nodes: [...nodes], edges, directed };
}

function parseGraph(text: string): GraphASTNode {
  if (text.length > LONGEST_TEXT)
    throw new InputError(
      `graph: It is too large. The limit for DOT is ${countOf(LONGEST_TEXT, "character")}, but an edge list may be longer.`,
    );
  try {
    const { children } = parse(splitLines(text).join("\n"), { maxASTNodes: 0 });
    return children.find((child) => child.type === "Graph") as GraphASTNode;
  } catch (error) {
    const { message, cause } = error as Error & { cause?: { location?: FileRange } };
    const start = cause?.location?.start;
    const place = start ? `, line ${start.line}, column ${start.column}` : "";
    // The parser lists every token that could come next, which helps nobody.
    const reason = message.replace(/^Expected .* but (.*) found\.$/s, "it can't have $1 here.");
    throw new InputError(`graph${place}: This is read as DOT, and ${reason[0].toLowerCase()}${reason.slice(1)}`);
  }
}

function namesIn(target: EdgeTargetASTNode, line: number): string[] {
  return (target.type === "NodeRef" ? [target] : target.children).map(({ id }) => {
    // The parser takes the keyword for a node's name.
    if (!id.quoted && id.value.toLowerCase() === "subgraph")
      throw faultAt("graph", line, "An edge can't end at a subgraph. List its nodes, as in a -> {b c}.");
    return tidyName(id.value);
  });
}

function attributesOf({ children }: EdgeASTNode | AttributeListASTNode): Attributes {
  return Object.fromEntries(
    children.flatMap((child) => (child.type === "Attribute" ? [[child.key.value, tidyName(child.value.value)]] : [])),
  );
}

/** People put the cost in the label, which is drawn, or in the weight, which other tools read. */
function costsOf(edges: readonly DrawnEdge[]): number[] {
  const read = (name: string, fallback = ""): number[] =>
    readNumbers(
      edges.map(({ attributes, line }) => ({ text: attributes[name] ?? fallback, line })),
      { source: "graph", what: name },
    );
  if (edges.some(({ attributes }) => attributes.cost !== undefined)) return read("cost");
  const hasLabel = ({ attributes }: DrawnEdge): boolean => isNumber(attributes.label ?? "");
  const hasWeight = ({ attributes }: DrawnEdge): boolean => attributes.weight !== undefined;
  // Graphviz gives an edge a weight of 1 unless it has another.
  if (!edges.some(hasLabel) || (edges.every(hasWeight) && !edges.every(hasLabel))) return read("weight", "1");

  const [labels, weights] = [read("label"), read("weight", "1")];
  const clash = edges.find((edge, index) => hasWeight(edge) && weights[index] !== labels[index]);
  if (!clash) return labels;
  throw faultAt(
    "graph",
    clash.line,
    `The edge from ${quote(clash.from)} to ${quote(clash.to)} has a label and a weight that differ. ` +
      "Say which counts by giving each edge a cost, as in [cost=5].",
  );
}
