import "./graph.css";
import type { GraphScene } from "@statespace/puzzle-kit";
import type { VNode } from "preact";
import { useId, useMemo, useRef } from "preact/hooks";
import type { Size } from "../../ui/geometry.ts";
import { useSize } from "../../ui/hooks.ts";
import { numberText } from "../../ui/text.ts";
import { type Choice, choose, type Playable } from "../playable.ts";
import { type GraphLayout, LINE_HEIGHT, layOutGraph, type PlacedEdge, type PlacedNode } from "./graph-layout.ts";
import { ZoomPane } from "./zoom-pane.tsx";

const MOST_NODES = 60;
const MOST_EDGES = 120;
const MOST_NEIGHBOURS = 12;
/** As in graph.css. */
const NAME_FONT = '600 14px "Figtree Variable", system-ui, sans-serif';
/** The room must change by this share before the nodes move, so that they stay put as messages come and go. */
const RESIZE = 0.25;

interface Props {
  scene: GraphScene;
  playable?: Playable;
  route?: readonly string[];
  isThumbnail?: boolean;
}

export function GraphView(props: Props): VNode {
  const { scene, route, isThumbnail } = props;
  const isWhole = scene.nodes.length <= MOST_NODES && scene.edges.length <= MOST_EDGES;
  const part = isWhole ? scene : surroundings(scene, route?.at(-2));
  const [frame, room] = useSize<HTMLDivElement>();
  const settled = useSettled(room);
  const layout = useMemo(
    () => (settled.width > 0 && settled.height > 0 ? layOutGraph(part, settled, nameMeasurer()) : undefined),
    [JSON.stringify([part.nodes, part.edges, part.goal]), settled],
  );
  const here = layout?.nodes.find(({ name }) => name === scene.current);
  return (
    <figure class={isThumbnail ? "map" : "map zoomable"}>
      <div ref={frame} class="frame">
        {layout && isThumbnail && <Drawing {...props} layout={layout} />}
        {layout && !isThumbnail && (
          <ZoomPane room={room} content={layout} interest={here}>
            {(scale) => <Drawing {...props} layout={layout} scale={scale} />}
          </ZoomPane>
        )}
      </div>
      {!isWhole && <figcaption>The graph is large, so only the nearest nodes are drawn.</figcaption>}
    </figure>
  );
}

function useSettled(room: Size): Size {
  const settled = useRef(room);
  const hasChanged = (side: keyof Size): boolean => Math.abs(room[side] - settled.current[side]) > RESIZE * room[side];
  if (hasChanged("width") || hasChanged("height")) settled.current = room;
  return settled.current;
}

function nameMeasurer(): (text: string) => number {
  const context = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
  context.font = NAME_FONT;
  return (text) => context.measureText(text).width;
}

function surroundings(
  { edges, current, directed, goal }: GraphScene,
  previous?: string,
): Omit<GraphScene, "kind" | "current" | "directed"> {
  const joins = (start: string | undefined, { from, to }: GraphScene["edges"][number]): boolean =>
    from === start || (!directed && to === start);
  const leaving = edges.filter((edge) => joins(current, edge)).slice(0, MOST_NEIGHBOURS);
  const arriving = edges.find((edge) => joins(previous, edge) && [edge.from, edge.to].includes(current));
  return { nodes: [current], edges: [...new Set([...(arriving ? [arriving] : []), ...leaving])], goal };
}

/** For each step of a route, the cheapest edge that makes it. */
function edgesOn(route: readonly string[], edges: PlacedEdge[], directed: boolean): Set<PlacedEdge> {
  const cheapestFirst = edges.toSorted((a, b) => a.cost - b.cost);
  const edgeFor = (start: string, end: string): PlacedEdge | undefined =>
    cheapestFirst.find(({ from, to }) => (from === start && to === end) || (!directed && from === end && to === start));
  return new Set(route.slice(1).flatMap((node, step) => edgeFor(route[step], node) ?? []));
}

function Drawing({
  scene,
  playable,
  route = [],
  layout,
  scale,
}: Props & { layout: GraphLayout; scale?: number }): VNode {
  const { width, height, nodes, edges } = layout;
  const arrow = useId();
  const travelled = edgesOn(route, edges, scene.directed);
  const hasCosts = edges.some(({ cost }) => cost !== 1);
  const isPlayable = playable !== undefined && scene.moves !== undefined;
  const goal = scene.goal === undefined ? "" : ` The goal is ${scene.goal}.`;
  const lookOf = (name: string): string =>
    [name === scene.current && "here", name === scene.goal && "goal", route.includes(name) && "passed"]
      .filter(Boolean)
      .join(" ");
  return (
    <svg
      viewBox={`0 0 ${width} ${height}`}
      style={scale ? { width: `${Math.floor(width * scale)}px`, height: `${Math.floor(height * scale)}px` } : undefined}
      role={isPlayable ? "group" : "img"}
      aria-label={`A graph. You are at ${scene.current}.${goal}`}
    >
      {["plain", "travelled"].map((look) => (
        <marker
          key={look}
          id={arrow + look}
          class={look}
          viewBox="0 0 8 8"
          refX="7"
          refY="4"
          markerUnits="userSpaceOnUse"
          markerWidth={look === "plain" ? 10 : 14}
          markerHeight={look === "plain" ? 10 : 14}
          orient="auto"
        >
          <path d="m0 0 8 4-8 4z" />
        </marker>
      ))}
      {edges.map((edge, index) => {
        const look = travelled.has(edge) ? "travelled" : "plain";
        return (
          <path
            key={index}
            class={`road ${look}`}
            d={edge.curve}
            marker-end={scene.directed ? `url(#${arrow}${look})` : undefined}
          />
        );
      })}
      {hasCosts &&
        edges.map((edge, index) => (
          <text
            key={`cost ${index}`}
            class={travelled.has(edge) ? "cost paid" : "cost"}
            x={edge.label.x}
            y={edge.label.y}
          >
            {numberText(edge.cost)}
          </text>
        ))}
      {nodes.map((node) => (
        <Town
          key={`node ${node.name}`}
          node={node}
          look={lookOf(node.name)}
          playable={isPlayable ? playable : undefined}
          move={scene.moves?.find((each) => each.node === node.name)?.move}
        />
      ))}
    </svg>
  );
}

function Town({
  node,
  look,
  playable,
  move,
}: {
  node: PlacedNode;
  look: string;
  playable?: Playable;
  move?: string;
}): VNode {
  const { name, lines, x, y, width, height } = node;
  const { look: offer = "", tabIndex, ...choice }: Partial<Choice> = playable ? choose(playable, move) : {};
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    event.currentTarget?.dispatchEvent(new MouseEvent("click"));
  };
  // SVG's attributes are in lower case.
  const asButton = playable && {
    role: "button" as const,
    "aria-label": name,
    tabindex: tabIndex,
    onKeyDown,
    ...choice,
  };
  return (
    <g class={`town ${look} ${offer}`} {...asButton}>
      <title>{name}</title>
      <rect x={x - width / 2} y={y - height / 2} width={width} height={height} rx={10} />
      {lines.map((line, at) => (
        <text key={at} x={x} y={y + (at - (lines.length - 1) / 2) * LINE_HEIGHT}>
          {line}
        </text>
      ))}
    </g>
  );
}
