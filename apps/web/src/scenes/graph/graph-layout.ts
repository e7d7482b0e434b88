import type { GraphScene } from "@statespace/puzzle-kit";
import type { Box, Point, Size } from "../../ui/geometry.ts";
import { numberText } from "../../ui/text.ts";
import { fitNodes } from "./fit-nodes.ts";
import { nameLines } from "./node-names.ts";
import { type Link, untangle } from "./untangle.ts";

export const LINE_HEIGHT = 16;
const PADDING: Size = { width: 18, height: 12 };
const LOOP_HEIGHT = 32;
/** Between the middles of edges that join the same two nodes. */
const LANE_WIDTH = 22;
const COST_LETTER: Size = { width: 8, height: 14 };
/** As shares of an edge. */
const COST_PLACES = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8];

type Edge = GraphScene["edges"][number];

/** `x` and `y` are its centre. */
export interface PlacedNode extends Box {
  name: string;
  lines: string[];
}

export interface PlacedEdge extends Edge {
  /** For an SVG path. */
  curve: string;
  /** The place of its cost. */
  label: Point;
}

export interface GraphLayout extends Size {
  nodes: PlacedNode[];
  edges: PlacedEdge[];
}

/** A layout of the room's shape, for text at its natural size. A large graph's is larger than the room. */
export function layOutGraph(
  graph: Pick<GraphScene, "nodes" | "edges" | "goal">,
  room: Size,
  widthOf: (text: string) => number,
): GraphLayout {
  const names = [...new Set([...graph.nodes, ...graph.edges.flatMap(({ from, to }) => [from, to])])];
  const endsOf = ({ from, to }: Edge): Link => [names.indexOf(from), names.indexOf(to)];
  const bundles = new Map<string, Edge[]>();
  for (const edge of graph.edges) {
    const key = String(endsOf(edge).toSorted());
    bundles.set(key, [...(bundles.get(key) ?? []), edge]);
  }
  const links = [...bundles.values()].map(([edge]) => endsOf(edge)).filter(([a, b]) => a !== b);

  const labels = nameLines(names.map(String)).map(([first, ...rest], node) => [
    names[node] === graph.goal ? `★ ${first}` : first,
    ...rest,
  ]);
  const loopRoom = names.map((_, node) => LOOP_HEIGHT * (bundles.get(String([node, node]))?.length ?? 0));
  const sizes = labels.map((lines, node) => ({
    width: Math.max(LINE_HEIGHT, ...lines.map(widthOf)) + PADDING.width,
    height: lines.length * LINE_HEIGHT + PADDING.height + loopRoom[node],
  }));
  const { width, height, boxes } = fitNodes(untangle(names.length, links), sizes, links, room);
  const nodes = boxes.map((box, node) => ({
    ...box,
    y: box.y + loopRoom[node] / 2,
    height: box.height - loopRoom[node],
    name: names[node],
    lines: labels[node],
  }));

  const lines = [...bundles.values()].flatMap((bundle) =>
    bundle.map((edge, lane) => {
      const [a, b] = endsOf(edge);
      const aside = (lane - (bundle.length - 1) / 2) * LANE_WIDTH * Math.sign(b - a);
      return { edge, ...(a === b ? loopOver(nodes[a], lane) : arcBetween(nodes[a], nodes[b], aside)) };
    }),
  );
  const taken: Box[] = [...nodes];
  const edges = lines.map(({ edge, curve, places }) => {
    const others = lines.flatMap((line) => (line.edge === edge ? [] : line.places));
    return { ...edge, curve, label: placeCost(edge.cost, places, taken, others) };
  });
  return { width, height, nodes, edges };
}

interface Line {
  curve: string;
  /** Where its cost may stand, the best first. */
  places: Point[];
}

/** It leaves the top of the node and comes back to it, around any earlier loop. */
function loopOver({ x, y, height }: Box, lane: number): Line {
  const [top, rise, spread] = [y - height / 2, LOOP_HEIGHT * (lane + 0.75), 26 + 14 * lane];
  const handle = top - (rise * 4) / 3;
  return {
    curve: `M${x - 7} ${top}C${x - spread} ${handle} ${x + spread} ${handle} ${x + 7} ${top}`,
    places: [{ x, y: top - rise }],
  };
}

/** From the rim of one node to the rim of the other, with its middle `aside` of the straight line. */
function arcBetween(from: Box, to: Box, aside: number): Line {
  const bend = (2 * aside) / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  const [near, far] = [rimToward(from, to), rimToward(to, from)];
  const handle = { x: (near.x + far.x) / 2 - (to.y - from.y) * bend, y: (near.y + far.y) / 2 + (to.x - from.x) * bend };
  const [start, end] = [rimToward(from, handle), rimToward(to, handle)];
  const at = (axis: "x" | "y", share: number): number =>
    (1 - share) ** 2 * start[axis] + 2 * share * (1 - share) * handle[axis] + share ** 2 * end[axis];
  return {
    curve: `M${start.x} ${start.y}Q${handle.x} ${handle.y} ${end.x} ${end.y}`,
    places: COST_PLACES.map((share) => ({ x: at("x", share), y: at("y", share) })),
  };
}

function rimToward({ x, y, width, height }: Box, target: Point): Point {
  const [dx, dy] = [target.x - x, target.y - y];
  const share = Math.min(1, width / 2 / Math.abs(dx), height / 2 / Math.abs(dy));
  return { x: x + dx * share, y: y + dy * share };
}

/** A place that is clear of all that is `taken`, which it then joins, and if it can be, of the other edges too. */
function placeCost(cost: number, places: Point[], taken: Box[], otherEdges: Point[]): Point {
  const size = { width: COST_LETTER.width * numberText(cost).length, height: COST_LETTER.height };
  const boxes = places.map((point) => ({ ...point, ...size }));
  const free = boxes.filter((box) => !taken.some((other) => overlap(box, other)));
  const isClear = (box: Box): boolean => !otherEdges.some((point) => overlap(box, { ...point, ...COST_LETTER }));
  const place = free.find(isClear) ?? free[0] ?? boxes[0];
  taken.push(place);
  return place;
}

function overlap(a: Box, b: Box): boolean {
  return Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;
}
