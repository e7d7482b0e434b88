import { Graph, layout } from "@dagrejs/dagre";
import type { GraphScene } from "@statespace/puzzle-kit";
import { shortened } from "@statespace/puzzle-kit/words";
import type { VNode } from "preact";
import { useId, useMemo } from "preact/hooks";
import type { Point } from "../ui/geometry.ts";
import { useSize } from "../ui/hooks.ts";
import { numberText } from "../ui/text.ts";
import { choose, type Playable } from "./playable.ts";

const MOST_NODES = 60;
const MOST_EDGES = 120;
const MOST_NEIGHBOURS = 12;
const LARGEST_SCALE = 1.5;
const NODE_HEIGHT = 32;
const LONGEST_NAME = 18;

interface GraphLayout {
  width: number;
  height: number;
  nodes: (Point & { name: string; width: number })[];
  edges: (Point & { cost: number; points: Point[] })[];
}

interface Props {
  scene: GraphScene;
  playable?: Playable;
  route?: readonly string[];
}

export function GraphView({ scene, playable }: Props): VNode {
  const isWhole = scene.nodes.length <= MOST_NODES && scene.edges.length <= MOST_EDGES;
  const part = isWhole ? scene : surroundings(scene);
  const [figure, room] = useSize<HTMLElement>();
  const [across, down] = useMemo(
    () => [layOut(part, "LR"), layOut(part, "TB")],
    [JSON.stringify([part.nodes, part.edges, part.goal])],
  );
  const scaleOf = (laidOut: GraphLayout): number => Math.min(room.width / laidOut.width, room.height / laidOut.height);
  const { width, height, nodes, edges } = scaleOf(down) > scaleOf(across) ? down : across;
  const arrow = useId();
  const goal = scene.goal === undefined ? "" : ` The goal is ${scene.goal}.`;
  return (
    <figure ref={figure} class="map">
      <svg
        viewBox={`0 0 ${width} ${height}`}
        style={{ maxWidth: `${width * LARGEST_SCALE}px` }}
        role="img"
        aria-label={`A graph. You are at ${scene.current}.${goal}`}
      >
        <marker id={arrow} viewBox="0 0 8 8" refX="8" refY="4" markerWidth="6" markerHeight="6" orient="auto">
          <path d="m0 0 8 4-8 4z" />
        </marker>
        {edges.map(({ points, cost, x, y }, index) => (
          <g key={index} class="road">
            <path d={curveThrough(points)} marker-end={scene.directed ? `url(#${arrow})` : undefined} />
            <text x={x} y={y}>
              {numberText(cost)}
            </text>
          </g>
        ))}
        {nodes.map(({ name, x, y, width }) => (
          <g
            key={name}
            class={name === scene.current ? "town here" : name === scene.goal ? "town goal" : "town"}
            {...{ onClick: playable && choose(playable, scene.moves?.find(({ node }) => node === name)?.move).onClick }}
          >
            <rect x={x - width / 2} y={y - NODE_HEIGHT / 2} width={width} height={NODE_HEIGHT} rx={NODE_HEIGHT / 2} />
            <text x={x} y={y}>
              {name === scene.goal && "★ "}
              {shortened(name, LONGEST_NAME)}
            </text>
          </g>
        ))}
      </svg>
      {!isWhole && <figcaption>The graph is large, so only the nearest nodes are drawn.</figcaption>}
    </figure>
  );
}

function surroundings(scene: GraphScene): GraphScene {
  const { current, directed } = scene;
  const edges = scene.edges
    .filter(({ from, to }) => from === current || (!directed && to === current))
    .slice(0, MOST_NEIGHBOURS);
  return { ...scene, edges, nodes: [...new Set([current, ...edges.flatMap(({ from, to }) => [from, to])])] };
}

/** dagre keeps nodes in plain objects, so it is given their numbers: a node may be called "constructor". */
function layOut({ nodes, edges, goal }: GraphScene, rankdir: "LR" | "TB"): GraphLayout {
  const graph = new Graph({ multigraph: true });
  graph.setGraph({ rankdir, nodesep: 16, ranksep: 14, edgesep: 10, marginx: 8, marginy: 8 });
  const idOf = (name: string): string => `${nodes.indexOf(name)}`;
  for (const name of nodes) {
    const letters = Math.min(name.length, LONGEST_NAME) + (name === goal ? 2 : 0);
    graph.setNode(idOf(name), { name, width: 24 + 8.5 * letters, height: NODE_HEIGHT });
  }
  for (const [index, { from, to, cost }] of edges.entries())
    graph.setEdge(idOf(from), idOf(to), { cost, width: 24, height: 14, labelpos: "c" }, `${index}`);
  layout(graph);
  const { width, height } = graph.graph();
  return {
    width,
    height,
    nodes: graph.nodes().map((id) => graph.node(id)),
    edges: graph.edges().map((edge) => graph.edge(edge)),
  };
}

/** Rounds each corner, from the middle of one segment to the middle of the next. */
function curveThrough(points: Point[]): string {
  const bends = points.slice(1, -1).map(({ x, y }, index) => {
    const next = points[index + 2];
    const isLast = index + 3 === points.length;
    return `Q${x} ${y} ${isLast ? next.x : (x + next.x) / 2} ${isLast ? next.y : (y + next.y) / 2}`;
  });
  return `M${points[0].x} ${points[0].y}${bends.join("")}`;
}
