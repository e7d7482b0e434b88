import { forceLink, forceSimulation } from "d3-force";
import type { Point } from "../../ui/geometry.ts";

/** Two nodes, by number, that at least one edge joins. */
export type Link = readonly [number, number];

const STARTS = 8;
const TICKS = 120;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/**
 * A place for each node, in no particular unit. A spring between every two nodes is as long as the edges between them
 * are many (Kamada and Kawai, 1989). Springs can settle in a tangle, so the best of several starts is taken.
 */
export function untangle(count: number, links: readonly Link[]): Point[] {
  const springs = hopsBetween(count, links).flatMap((row, source) =>
    row.slice(0, source).map((hops, target) => ({ source, target, hops })),
  );
  let best = { points: [] as Point[], crossings: Infinity };
  for (let start = 0; start < STARTS && best.crossings > 0; start++) {
    const points = Array.from({ length: count }, (_, node) => {
      const angle = node * (start + 1) * GOLDEN_ANGLE;
      return { x: Math.cos(angle), y: Math.sin(angle) };
    });
    const pull = forceLink<Point & { index?: number }, (typeof springs)[number]>(springs.map((each) => ({ ...each })))
      .distance(({ hops }) => hops)
      .strength(1);
    const simulation = forceSimulation<Point & { index?: number }>(points).force("springs", pull).stop();
    // Strong long springs first open the graph out, and weak ones then let near nodes find their places.
    simulation.alphaDecay(0.03).tick(TICKS / 4);
    pull.strength(({ hops }) => 1 / hops ** 2);
    simulation.alpha(1).tick(TICKS);
    tuckIn(points, links);
    const crossings = crossingsOf(points, links);
    if (crossings < best.crossings) best = { points, crossings };
  }
  return best.points;
}

/** Springs push a node outwards even across an edge. It goes back among its neighbours if fewer edges then cross. */
function tuckIn(points: Point[], links: readonly Link[]): void {
  for (const [node, outside] of points.entries()) {
    const own = links.filter((link) => link.includes(node));
    const crossings = (): number => own.flatMap((link) => links.filter((other) => cross(points, link, other))).length;
    const before = crossings();
    if (before === 0) continue;
    const neighbours = own.map(([a, b]) => points[a === node ? b : a]);
    // A little of the way out, so that it isn't on a neighbour, or on an edge between two.
    const mean = (axis: keyof Point): number =>
      (0.9 * neighbours.reduce((sum, point) => sum + point[axis], 0)) / neighbours.length + 0.1 * outside[axis];
    points[node] = { x: mean("x"), y: mean("y") };
    if (crossings() >= before) points[node] = outside;
  }
}

/** Nodes that no route joins are held at a middling distance, so that the parts of a graph lie side by side. */
function hopsBetween(count: number, links: readonly Link[]): number[][] {
  const hops = Array.from({ length: count }, (_, a) =>
    Array.from({ length: count }, (_, b) => (a === b ? 0 : Infinity)),
  );
  for (const [a, b] of links) hops[a][b] = hops[b][a] = 1;
  for (let by = 0; by < count; by++)
    for (const row of hops) for (let to = 0; to < count; to++) row[to] = Math.min(row[to], row[by] + hops[by][to]);
  const apart = 1 + Math.max(0, ...hops.flat().filter(Number.isFinite)) / 3;
  return hops.map((row) => row.map((length) => (length === Infinity ? apart : length)));
}

export function crossingsOf(points: readonly Point[], links: readonly Link[]): number {
  return links.flatMap((one, at) => links.slice(0, at).filter((other) => cross(points, one, other))).length;
}

function cross(points: readonly Point[], [a, b]: Link, [c, d]: Link): boolean {
  const straddles = (from: Point, to: Point, one: Point, other: Point): boolean =>
    turn(from, to, one) * turn(from, to, other) < 0;
  return straddles(points[a], points[b], points[c], points[d]) && straddles(points[c], points[d], points[a], points[b]);
}

/** Its sign tells which side of the line a point is on. */
function turn(from: Point, to: Point, point: Point): number {
  return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}
