// What the statements of Graphviz's DOT language mean.
import { setting } from "@statespace/puzzle-kit/words";
import { quote, tooLarge } from "../faults.ts";
import {
  type Attribute,
  type ListedEdge,
  type Listing,
  MOST_EDGES,
  namesCost,
  type ReadingOptions,
  type Way,
} from "../listing.ts";
import { isNumber } from "../numbers.ts";
import { gatherAttributes } from "./attributes.ts";
import { type Attributes, type DotGraph, type Operand, parseDot, type Statement } from "./dot-syntax.ts";
import { BLANK, type Token } from "./dot-tokens.ts";

interface DrawnEdge extends ListedEdge {
  attributes: Attributes;
}

/** A subgraph that is opened again still has its nodes and its defaults. */
interface Subgraph {
  nodes: Set<string>;
  defaults: Attributes;
  named: Map<string, Subgraph>;
}

interface Drawing {
  nodes: Set<string>;
  edges: DrawnEdge[];
  /** Every place where a node is named. */
  mentions: Token[];
  /** The first figure that looks like a cost or an estimate, but is not an edge's. */
  strayFigure?: string;
}

const LONGEST_TEXT = 1_000_000;
const OPENING = new RegExp(
  `^${BLANK}*(strict${BLANK}+)?(di)?graph(${BLANK}*"[^"]*"|${BLANK}+[^\\s{,;]+)?${BLANK}*\\{`,
  "i",
);
const WAYS = new Map<string, Way>([
  ["forward", "forward"],
  ["back", "back"],
  ["both", "both"],
  ["none", "both"],
]);
/** These have figures in them, and say only how an edge is drawn. */
const DRAWING =
  /^(pos|(head_|tail_|x)?lp|_\w*draw_|\w*(color|font)\w*|arrow\w+|label(angle|distance)|(head|tail)port|l(head|tail)|same\w+|style|\w*(URL|href))$/;

export function isDot(head: readonly string[]): boolean {
  return OPENING.test(head.join("\n").slice(0, LONGEST_TEXT));
}

export function listDot(lines: readonly string[], { undirected }: ReadingOptions): Listing {
  const text = lines.join("\n");
  if (text.length > LONGEST_TEXT)
    throw tooLarge("graph", LONGEST_TEXT, "character", " for DOT, but an edge list may be longer");
  const graph = parseDot(text);
  const drawing = draw(graph);
  const { nodes, edges } = drawing;
  const attributeOf = ({ attributes }: DrawnEdge, name: string): string => attributes.get(name) ?? "";
  for (const edge of edges) edge.way = graph.isDirected ? WAYS.get(attributeOf(edge, "dir")) : "both";

  const arrow = edges.find(
    (edge) => !graph.isDirected && !undirected && /^(forward|back)$/.test(attributeOf(edge, "dir")),
  );
  const astray = edges.find((edge) => !undirected && !edge.way && attributeOf(edge, "dir") !== "");
  const hidden = edges.find((edge) => attributeOf(edge, "style").includes("invis"));
  return {
    nodes,
    edges,
    attributes: withRoles(gatherAttributes(edges.map(({ attributes }) => attributes))),
    kindOf: () => "syntax",
    doubts: [
      arrow &&
        `The edge on line ${arrow.line} is drawn with an arrow, but goes both ways like every edge of a "graph". ` +
          `Use ${setting("undirected")} to confirm it, or write a "digraph".`,
      astray &&
        `The edge on line ${astray.line} was read as one-way, as its "dir" is none of ${[...WAYS.keys()].join(", ")}.`,
      hidden && `The edge on line ${hidden.line} is invisible, but was read like any other.`,
      drawing.strayFigure,
      strayWord(drawing),
    ],
  };
}

function draw({ statements, isStrict, isDirected }: DotGraph): Drawing {
  const edges = new Map<string | number, DrawnEdge>();
  const mentions: Token[] = [];
  let strayFigure: string | undefined;
  let drawn = 0;

  function connect(tails: string[], heads: string[], given: Attributes, defaults: Attributes, line: number): void {
    drawn += tails.length * heads.length;
    if (drawn > MOST_EDGES) throw tooLarge("graph", MOST_EDGES, "edge");
    const fresh = defaults.size > 0 ? new Map([...defaults, ...given]) : given;
    // A strict graph has one edge between two nodes, however often it is mentioned, and any other has one for each key.
    const name = isStrict ? "" : given.get("key");
    for (const from of tails)
      for (const to of heads) {
        const key =
          name === undefined ? edges.size : JSON.stringify([name, isDirected ? [from, to] : [from, to].sort()]);
        const earlier = edges.get(key)?.attributes;
        edges.set(key, { from, to, line, attributes: earlier ? new Map([...earlier, ...given]) : fresh });
      }
  }

  function enter(operand: Operand, parent: Subgraph, defaults: Attributes): Iterable<string> {
    if ("nodes" in operand) {
      for (const node of operand.nodes) mentions.push(node);
      return operand.nodes.map(({ text }) => text);
    }
    const name = operand.subgraph;
    const subgraph = (name !== undefined && parent.named.get(name)) || emptySubgraph();
    if (name !== undefined) parent.named.set(name, subgraph);
    visit(operand.statements, subgraph, defaults);
    return subgraph.nodes;
  }

  function visit(body: readonly Statement[], subgraph: Subgraph, inherited: Attributes): void {
    let defaults = new Map([...inherited, ...subgraph.defaults]);
    for (const statement of body) {
      const { attributes, line } = statement;
      if ("operands" in statement) {
        const stops = statement.operands.map((operand) => enter(operand, subgraph, defaults)).map((stop) => [...stop]);
        for (const node of stops.flat()) subgraph.nodes.add(node);
        for (let stop = 1; stop < stops.length; stop++)
          connect(stops[stop - 1], stops[stop], attributes, defaults, line);
        if (stops.length > 1) continue;
      } else if (statement.defaultsFor === "edge") {
        subgraph.defaults = new Map([...subgraph.defaults, ...attributes]);
        defaults = new Map([...defaults, ...attributes]);
        continue;
      }
      strayFigure ??= figureIn(attributes, line);
    }
  }

  const root = emptySubgraph();
  visit(statements, root, new Map());
  return { nodes: root.nodes, edges: [...edges.values()], mentions, strayFigure };
}

function emptySubgraph(): Subgraph {
  return { nodes: new Set(), defaults: new Map(), named: new Map() };
}

function figureIn(attributes: Attributes, line: number): string | undefined {
  const [name] =
    [...attributes].find(
      ([key, value]) => isNumber(value) && (namesCost(key) || /^(h|heuristic|estimate)$/i.test(key)),
    ) ?? [];
  return name && `The attribute ${quote(name)} on line ${line} is not an edge's, so it is not used.`;
}

/** To Graphviz, "New York -> Reno" and "a -> b 5" each hold an edge and a node that stands alone. */
function strayWord({ edges, mentions }: Drawing): string | undefined {
  const pairs = mentions.filter(({ follows }) => follows);
  if (pairs.length === 0) return undefined;
  const named = new Set(mentions);
  const ends = new Set(edges.flatMap(({ from, to }) => [from, to]));
  for (const token of pairs) {
    const before = token.follows as Token;
    if (!named.has(before) || ends.has(before.text) === ends.has(token.text)) continue;
    return (
      `On line ${token.line}, ${quote(ends.has(token.text) ? before.text : token.text)} was read as a node with no edges. ` +
      "Put quotes round a name that has a space, and write a cost as [cost=5]."
    );
  }
  return undefined;
}

/** People put the cost in the label, which is drawn, or in the weight, which other programs read. */
function withRoles(attributes: readonly Attribute[]): Attribute[] {
  const [label, weight] = ["label", "weight"].map((wanted) => attributes.find(({ name }) => name === wanted));
  const others = attributes
    .filter((attribute) => attribute !== label && attribute.name !== "dir")
    .map((attribute): Attribute => (DRAWING.test(attribute.name) ? { ...attribute, role: "label" } : attribute));
  if (!label) return others;
  const areCosts = label.values.every(isNumber) || (label.values.some(isNumber) && !weight?.values.every(Boolean));
  return [{ ...label, role: areCosts ? "weight" : "other" }, ...others];
}
