// The rule: each part of a file is used, or is of a kind that the docs say is passed over, or is named with its line.
// A format's reader only lists what it finds. Every listing then takes the same three steps, which keep the rule:
// the directions, the costs and the figures that are not costs, and the lines that gave no edge.
import { splitLines } from "@statespace/puzzle-kit/reading";
import { sentences } from "@statespace/puzzle-kit/words";
import { chooseCosts } from "./costs.ts";
import { chooseDirections } from "./directions.ts";
import { listGraph } from "./formats/choose-format.ts";
import { nodesOf, type ReadingOptions } from "./listing.ts";
import { accountForLines } from "./unused-lines.ts";

export interface Edge {
  from: string;
  to: string;
  cost: number;
}

/** A graph as its file gives it. */
export interface WrittenGraph {
  nodes: string[];
  /** In a directed graph, an edge that goes both ways is here twice. */
  edges: Edge[];
  directed: boolean;
  /** What was left out and may have been meant, or could have been read in another way. */
  doubt?: string;
  /** The line of the greatest cost, if that is too large to be added exactly. */
  hugeCostLine?: number;
}

export function readGraph(text: string, options: ReadingOptions = {}): WrittenGraph {
  const lines = splitLines(text);
  const listing = listGraph(lines, options);
  const nodes = nodesOf(listing);
  const { ways, used, doubt } = chooseDirections(listing);
  const attributes = listing.attributes.filter((attribute) => attribute !== used);
  const { costs, doubts } = chooseCosts({ ...listing, attributes }, options.cost);
  const isOneWay = !options.undirected && !used && listing.edges.every(({ way }) => way === undefined);
  const aboutLines = accountForLines(lines, listing, nodes, isOneWay);

  const directed = !options.undirected && ways.some((way) => way !== "both");
  const edges: Edge[] = [];
  listing.edges.forEach(({ from, to }, index) => {
    const [way, cost] = [ways[index], costs[index]];
    if (way !== "back") edges.push({ from, to, cost });
    if (way === "back" || (way === "both" && directed)) edges.push({ from: to, to: from, cost });
  });
  const greatest = costs.reduce((most, cost) => Math.max(most, cost), 0);
  return {
    nodes: [...nodes],
    edges,
    directed,
    doubt: sentences(...(listing.doubts ?? []), directed ? doubt : undefined, ...doubts, ...aboutLines),
    hugeCostLine: greatest > Number.MAX_SAFE_INTEGER ? listing.edges[costs.indexOf(greatest)].line : undefined,
  };
}
