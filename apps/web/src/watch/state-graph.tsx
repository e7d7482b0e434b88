import "./state-graph.css";
import { shortened } from "@statespace/puzzle-kit/words";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Point, Size } from "../ui/geometry.ts";
import { useSize } from "../ui/hooks.ts";
import { arrowSteps, isBrowserShortcut } from "../ui/keys.ts";
import type { DrawnNode, NodeStatus } from "../worker/drawing.ts";
import type { Frame } from "../worker/playback.ts";
import { CELL, LONGEST_LABEL, layOutGraph } from "./graph-layout.ts";

const statusNames: Record<NodeStatus, string> = {
  frontier: "frontier",
  current: "current",
  expanded: "expanded",
  solution: "solution",
  reached: "set aside",
};

/** Each status has its own shape, as well as its own colour. */
const marks: Record<NodeStatus, string> = {
  frontier: "M0-7 7 0 0 7-7 0z",
  current: "M-10 0a10 10 0 1 0 20 0 10 10 0 1 0-20 0M-4 0a4 4 0 1 0 8 0 4 4 0 1 0-8 0",
  expanded: "M-5.5 0a5.5 5.5 0 1 0 11 0 5.5 5.5 0 1 0-11 0",
  solution: "m0-10 3 6.2 6.7.9-4.9 4.7L6 8.5 0 5.2l-6 3.3 1.2-6.7-4.9-4.7 6.7-.9z",
  reached: "m-3.5-3.5 7 7m0-7-7 7",
};

export function Legend(): VNode {
  return (
    <ul class="row legend" aria-label="Key">
      {Object.entries(statusNames).map(([status, name]) => (
        <li key={status} class={`state ${status}`}>
          <svg viewBox="-12 -12 24 24" aria-hidden="true">
            <path d={marks[status as NodeStatus]} />
          </svg>
          {name}
        </li>
      ))}
    </ul>
  );
}

export function StateGraph({ frame, onSelect }: { frame: Frame; onSelect(id: number): void }): VNode {
  const { nodes, edges, shown } = frame;
  const [holder, room] = useSize<HTMLDivElement>();
  // Nodes are only ever added in one order, so their number decides the layout.
  const { points, card, scale, isSideways } = useMemo(
    () => layOutGraph(nodes, room),
    [nodes.length, nodes.at(-1)?.id, room],
  );
  const at = (id: number): Point => points.get(id) ?? { x: 0, y: 0 };
  const parents = new Map(nodes.map(({ id, parent }) => [id, parent]));
  const selected = nodes.findIndex(({ id }) => id === shown.id);

  const selectByKey = (event: KeyboardEvent): void => {
    const step = arrowSteps[event.key];
    if (!step || isBrowserShortcut(event)) return;
    event.preventDefault();
    const next = nodes[selected < 0 ? 0 : selected + step[0] + step[1]];
    if (next) onSelect(next.id);
  };
  const selectNearest = ({ clientX, clientY }: MouseEvent): void => {
    const { left = 0, top = 0 } = holder.current?.getBoundingClientRect() ?? {};
    const distance = ({ id }: DrawnNode): number => Math.hypot(at(id).x + left - clientX, at(id).y + top - clientY);
    onSelect(nodes.reduce((nearest, node) => (distance(node) < distance(nearest) ? node : nearest)).id);
  };

  const picked = nodes[selected];
  return (
    <div
      ref={holder}
      class={nodes.length > 80 ? "state-graph" : "state-graph eased"}
      role="slider"
      tabIndex={0}
      aria-label="The selected state in the graph"
      aria-valuemin={1}
      aria-valuemax={nodes.length}
      aria-valuenow={Math.max(1, selected + 1)}
      aria-valuetext={picked && `${picked.label}, ${statusNames[picked.status]}`}
      onKeyDown={selectByKey}
      onClick={selectNearest}
    >
      {room.width > 0 && (
        <svg aria-hidden="true">
          {edges.map(({ from, to, inSolution }) => (
            <path
              key={`${from} ${to}`}
              class={inSolution ? "move taken" : parents.get(to) === from ? "move" : "move again"}
              d={curve(at(from), at(to), isSideways)}
            />
          ))}
          {nodes.map((node) => (
            <g
              key={node.id}
              class={`state ${node.status}`}
              style={{ transform: `translate(${at(node.id).x}px, ${at(node.id).y}px) scale(${scale})` }}
            >
              <title>{node.label}</title>
              {node === picked && <Outline class="selection" size={card ?? { width: 20, height: 20 }} grow={5} />}
              {card ? <Card node={node} size={card} /> : <path d={marks[node.status]} />}
            </g>
          ))}
        </svg>
      )}
    </div>
  );
}

/** An edge within one depth sags, so as to pass the nodes between its ends. */
function curve(from: Point, to: Point, isSideways: boolean): string {
  const depth = isSideways ? "x" : "y";
  const middle = (from[depth] + to[depth]) / 2 + (from[depth] === to[depth] ? 30 : 0);
  const [a, b] = [from, to].map((end) => ({ ...end, [depth]: middle }));
  return `M${from.x} ${from.y}C${a.x} ${a.y} ${b.x} ${b.y} ${to.x} ${to.y}`;
}

function Outline({ size, grow = 0, class: name }: { size: Size; grow?: number; class: string }): VNode {
  const [width, height] = [size.width + 2 * grow, size.height + 2 * grow];
  return <rect class={name} x={-width / 2} y={-height / 2} width={width} height={height} rx={6 + grow} />;
}

function Card({ node: { thumbnail, label, status }, size }: { node: DrawnNode; size: Size }): VNode {
  return (
    <>
      <Outline class="face" size={size} />
      {thumbnail?.map((row, y) =>
        row.map((text, x) => (
          <text key={`${y} ${x}`} x={(x - (row.length - 1) / 2) * CELL} y={(y - (thumbnail.length - 1) / 2) * CELL}>
            {text}
          </text>
        )),
      ) ?? <text>{shortened(label, LONGEST_LABEL)}</text>}
      <path d={marks[status]} transform={`translate(${-size.width / 2} ${-size.height / 2}) scale(0.7)`} />
    </>
  );
}
