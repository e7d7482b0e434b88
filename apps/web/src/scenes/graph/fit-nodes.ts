import type { Box, Point, Size } from "../../ui/geometry.ts";
import { crossingsOf, type Link } from "./untangle.ts";

/** Each node's `x` and `y` are its centre. */
export interface FittedNodes extends Size {
  boxes: Box[];
}

const LARGEST_SCALE = 1.4;
const GROWTH = 1.12;
const MOST_GROWTHS = 30;
/** How often the sheet grows only to get edges clear of nodes, which in a dense graph they never are. */
const GROWTHS_FOR_EDGES = 4;
const TURNS = 18;
const ROUNDS = 80;
const MARGIN = 6;
const GAP: Size = { width: 10, height: 10 };
/** Between the ends of an edge there is room for its cost. */
const LINKED_GAP: Size = { width: 44, height: 32 };
const EDGE_CLEARANCE = 7;

/** Spreads an untangled graph over the smallest sheet, of the room's shape, on which no node crowds another. */
export function fitNodes(
  points: readonly Point[],
  sizes: readonly Size[],
  links: readonly Link[],
  room: Size,
): FittedNodes {
  const area = sizes.reduce(
    (sum, { width, height }) => sum + (width + LINKED_GAP.width) * (height + LINKED_GAP.height),
    0,
  );
  const firstScale = Math.min(LARGEST_SCALE, Math.sqrt((room.width * room.height) / area));
  let edgeGrowths = 0;
  for (let growths = 0; ; growths++) {
    const scale = firstScale / GROWTH ** growths;
    const sheet = {
      width: Math.max(room.width / scale, ...sizes.map(({ width }) => width + 2 * MARGIN)),
      height: Math.max(room.height / scale, ...sizes.map(({ height }) => height + 2 * MARGIN)),
    };
    const boxes = bestTurn(points, sizes, links, sheet);
    for (let round = 0; round < ROUNDS; round++) {
      const pushed = clearEdges(boxes, links) + separate(boxes, links);
      keepWithin(boxes, sheet);
      if (pushed === 0) break;
    }
    const isCrowded = separate(copyOf(boxes), links) > boxes.length / 2;
    const isTangled =
      clearEdges(copyOf(boxes), links) > EDGE_CLEARANCE || crossingsOf(boxes, links) > crossingsOf(points, links);
    if (growths === MOST_GROWTHS || (!isCrowded && (!isTangled || ++edgeGrowths > GROWTHS_FOR_EDGES)))
      return { ...sheet, boxes };
  }
}

/** The points, turned and then stretched to the sheet, at the angle where they need the least pushing. */
function bestTurn(points: readonly Point[], sizes: readonly Size[], links: readonly Link[], sheet: Size): Box[] {
  const turns = Array.from({ length: TURNS }, (_, turn) => {
    const [cos, sin] = [Math.cos((turn * Math.PI) / TURNS), Math.sin((turn * Math.PI) / TURNS)];
    const xs = points.map(({ x, y }) => x * cos - y * sin);
    const ys = points.map(({ x, y }) => x * sin + y * cos);
    const [across, down] = [shares(xs), shares(ys)];
    const boxes = sizes.map(({ width, height }, node) => ({
      x: MARGIN + width / 2 + across[node] * (sheet.width - width - 2 * MARGIN),
      y: MARGIN + height / 2 + down[node] * (sheet.height - height - 2 * MARGIN),
      width,
      height,
    }));
    const distortion = Math.abs(Math.log(((spanOf(xs) + 1) / (spanOf(ys) + 1)) * (sheet.height / sheet.width)));
    return { boxes, badness: separate(copyOf(boxes), links) + 10 * distortion };
  });
  return turns.reduce((best, each) => (each.badness < best.badness ? each : best)).boxes;
}

function copyOf(boxes: readonly Box[]): Box[] {
  return boxes.map(({ x, y, width, height }) => ({ x, y, width, height }));
}

function spanOf(values: number[]): number {
  return Math.max(...values) - Math.min(...values);
}

/** From 0 to 1, with the first in the first half. A narrow spread stays about the middle. */
function shares(values: number[]): number[] {
  const middle = (Math.max(...values) + Math.min(...values)) / 2;
  const span = Math.max(spanOf(values), 1.5) * (values[0] > middle ? -1 : 1);
  return values.map((value) => 0.5 + (value - middle) / span);
}

/** Pushes apart the boxes that are too near, and returns how far in all. */
function separate(boxes: Box[], links: readonly Link[]): number {
  let pushed = 0;
  const push = (a: Box, b: Box, gap: Size): void => {
    // Two boxes in one place need some direction to part in.
    const [dx, dy] = [b.x - a.x || 0.01, b.y - a.y || 0.01];
    const lackX = (a.width + b.width) / 2 + gap.width - Math.abs(dx);
    const lackY = (a.height + b.height) / 2 + gap.height - Math.abs(dy);
    const lack = Math.min(lackX, lackY);
    if (lack <= 0.1) return;
    const [axis, sign] = lackX < lackY ? (["x", Math.sign(dx)] as const) : (["y", Math.sign(dy)] as const);
    a[axis] -= (sign * lack) / 2;
    b[axis] += (sign * lack) / 2;
    pushed += lack;
  };
  for (const [a, b] of links) push(boxes[a], boxes[b], LINKED_GAP);
  for (let a = 0; a < boxes.length; a++) for (let b = 0; b < a; b++) push(boxes[a], boxes[b], GAP);
  return pushed;
}

/** Pushes each box off the edges that pass under it, and returns how far in all. */
function clearEdges(boxes: Box[], links: readonly Link[]): number {
  let pushed = 0;
  for (const [a, b] of links) {
    const [from, to] = [boxes[a], boxes[b]];
    const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
    const [alongX, alongY] = [(to.x - from.x) / length, (to.y - from.y) / length];
    for (const box of boxes) {
      const along = (box.x - from.x) * alongX + (box.y - from.y) * alongY;
      if (box === from || box === to || along <= 0 || along >= length) continue;
      const aside = (box.y - from.y) * alongX - (box.x - from.x) * alongY;
      const reach = Math.sqrt((alongY * box.width) ** 2 + (alongX * box.height) ** 2) / 2;
      const lack = reach + EDGE_CLEARANCE - Math.abs(aside);
      if (lack <= 0.1) continue;
      const step = ((aside < 0 ? -1 : 1) * lack) / 4;
      for (const [moved, by] of [
        [box, step],
        [from, -step / 2],
        [to, -step / 2],
      ] as const) {
        moved.x -= alongY * by;
        moved.y += alongX * by;
      }
      pushed += lack;
    }
  }
  return pushed;
}

function keepWithin(boxes: Box[], sheet: Size): void {
  const within = (centre: number, side: number, room: number): number =>
    Math.min(Math.max(centre, MARGIN + side / 2), room - MARGIN - side / 2);
  for (const box of boxes) {
    box.x = within(box.x, box.width, sheet.width);
    box.y = within(box.y, box.height, sheet.height);
  }
}
