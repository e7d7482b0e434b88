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
  const tries = Array.from({ length: STARTS }, (_, start) => {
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
    return { points, crossings: crossingsOf(points, links) };
  });
  return tries.reduce((best, each) => (each.crossings < best.crossings ? each : best)).points;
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
  const turn = (a: number, b: number, c: number): number =>
    (points[b].x - points[a].x) * (points[c].y - points[a].y) -
    (points[b].y - points[a].y) * (points[c].x - points[a].x);
  const straddles = ([a, b]: Link, [c, d]: Link): boolean => turn(a, b, c) * turn(a, b, d) < 0;
  return links.flatMap((one, at) =>
    links.slice(0, at).filter((other) => straddles(one, other) && straddles(other, one)),
  ).length;
}
