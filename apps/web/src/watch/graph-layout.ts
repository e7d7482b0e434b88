import { stratify, tree } from "d3-hierarchy";
import type { Point, Size } from "../ui/geometry.ts";
import type { DrawnNode } from "../worker/drawing.ts";

export const CELL = 15;
export const LONGEST_LABEL = 24;
const LETTER_WIDTH = 7.3;
const GAP = 13;
const MARGIN = 14;
/** Cards smaller than this can't be read, so dots take their place. */
const SMALLEST_SCALE = 0.62;
const LARGEST_SCALE = 1.35;
const WIDEST_DOT_PITCH = 70;

export interface GraphLayout {
  points: Map<number, Point>;
  /** The size of each state's card before scaling, if there is room for cards. */
  card?: Size;
  /** For a card or a dot. */
  scale: number;
  isSideways: boolean;
}

/**
 * The tree of first discoveries, grown from the start and, in a search from both ends, back from the goals. It grows
 * downwards, unless lying on its side would make room for cards.
 */
export function layOutGraph(nodes: DrawnNode[], room: Size): GraphLayout {
  const card = cardSize(nodes);
  const upright = slotsOf(nodes);
  const sideways = new Map(Array.from(upright, ([id, { x, y }]) => [id, { x: y, y: x }]));
  const layouts = [upright, sideways].map((slots) => fitted(slots, card, room));
  const at = Math.max(
    0,
    layouts.findIndex((layout) => layout.card),
  );
  return { ...layouts[at], isSideways: at === 1 };
}

function fitted(slots: Map<number, Point>, card: Size, room: Size): Omit<GraphLayout, "isSideways"> {
  const span = (axis: keyof Point): { count: number; middle: number } => {
    const values = Array.from(slots.values(), (slot) => slot[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return { count: most - least + 1, middle: (least + most) / 2 };
  };
  const [columns, rows] = [span("x"), span("y")];
  const pitch = { x: (room.width - 2 * MARGIN) / columns.count, y: (room.height - 2 * MARGIN) / rows.count };
  const fit = Math.min(LARGEST_SCALE, pitch.x / (card.width + GAP), pitch.y / (card.height + GAP));
  const hasCards = fit >= SMALLEST_SCALE;
  const stepX = Math.min(pitch.x, hasCards ? (card.width + 3 * GAP) * fit : WIDEST_DOT_PITCH);
  const stepY = Math.min(pitch.y, hasCards ? (card.height + 3 * GAP) * fit : WIDEST_DOT_PITCH);
  const place = ({ x, y }: Point): Point => ({
    x: room.width / 2 + (x - columns.middle) * stepX,
    y: room.height / 2 + (y - rows.middle) * stepY,
  });
  return {
    points: new Map(Array.from(slots, ([id, slot]) => [id, place(slot)])),
    card: hasCards ? card : undefined,
    scale: hasCards ? fit : Math.max(0.45, Math.min(1, stepX / 16, stepY / 16)),
  };
}

function cardSize(nodes: DrawnNode[]): Size {
  const sizes = nodes.map(({ thumbnail, label }) =>
    thumbnail
      ? { width: (thumbnail[0]?.length ?? 0) * CELL + 8, height: thumbnail.length * CELL + 8 }
      : { width: Math.min(label.length, LONGEST_LABEL) * LETTER_WIDTH + 18, height: 24 },
  );
  return { width: Math.max(...sizes.map((size) => size.width)), height: Math.max(...sizes.map((size) => size.height)) };
}

/** In units of one node, with x centred on 0. */
function slotsOf(nodes: DrawnNode[]): Map<number, Point> {
  const ahead = tidyTree(nodes.filter((node) => !node.backward));
  const behind = tidyTree(nodes.filter((node) => node.backward));
  const depthOf = (side: Map<number, Point>): number => Math.max(0, ...Array.from(side.values(), ({ y }) => y));
  const bottom = depthOf(ahead) + depthOf(behind) + 1;
  for (const [id, { x, y }] of behind) ahead.set(id, { x, y: bottom - y });
  return ahead;
}

function tidyTree(nodes: DrawnNode[]): Map<number, Point> {
  // A node whose parent is not on this side hangs from a root that is not drawn.
  const ids = new Set(nodes.map(({ id }) => id));
  const links = nodes.map(({ id, parent = -1 }) => ({ id: `${id}`, parentId: ids.has(parent) ? `${parent}` : "root" }));
  const root = stratify()([{ id: "root" }, ...links]);
  const laidOut = tree()
    .nodeSize([1, 1])
    .separation((a, b) => (a.parent === b.parent ? 1 : 1.15))(root)
    .descendants()
    .slice(1);
  const xs = laidOut.map(({ x }) => x);
  const middle = (Math.min(...xs) + Math.max(...xs)) / 2;
  return new Map(laidOut.map(({ id, x, depth }) => [Number(id), { x: x - middle, y: depth - 1 }]));
}
