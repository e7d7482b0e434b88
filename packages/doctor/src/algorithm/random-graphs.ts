// The kinds of graph that an algorithm is tried on. Each is there for mistakes that the ones before it can't show.
import type { Random } from "@statespace/puzzle-kit";
import { type Edge, GOAL, inconsistentEdge, nodesOf, routesToGoal, START, type TestGraph } from "./test-graph.ts";

export interface Kind {
  name: string;
  /** The cost of an edge that leads this many nodes onwards. */
  cost(random: Random, length: number): number;
  /** Whether edges may lead backwards, or from a node to itself. */
  hasCycles?: true;
  /** The default is a goal that some route leads to. */
  goal?: "unreachable" | "start";
  isInconsistent?: true;
}

function oneOf(...costs: number[]): Kind["cost"] {
  return (random) => costs[random(costs.length)];
}

const whole = oneOf(1, 1, 2, 3, 5, 8);

/** A long edge is a little dearer than the short ones beside it, so a state is first reached by a worse route. */
const shortcutsDearer: Kind["cost"] = (random, length) => 3 * length + (length > 1 ? 1 + random(2) : 0);

export const kinds: readonly Kind[] = [
  { name: "equal costs", cost: () => 1 },
  { name: "different costs", cost: whole },
  // Quarters add up with no rounding.
  { name: "fractional costs", cost: oneOf(0.25, 0.5, 0.75, 1.5) },
  { name: "cycles", cost: whole, hasCycles: true },
  { name: "a start that is a goal", cost: whole, hasCycles: true, goal: "start" },
  { name: "no solution", cost: whole, hasCycles: true, goal: "unreachable" },
  { name: "zero costs", cost: oneOf(0, 0, 1, 2), hasCycles: true },
  { name: "an inconsistent heuristic", cost: shortcutsDearer, isInconsistent: true },
];

/** Few enough that even a search which only avoids cycles ends soon. */
export const BETWEEN = ["A", "B", "C", "D", "E"];

export function randomGraph(kind: Kind, takes: readonly string[], random: Random): TestGraph {
  const pick = <Item>(items: readonly Item[]): Item => items[random(items.length)];
  const goal = kind.goal === "start" ? START : GOAL;
  const settings = {
    ...(takes.includes("weight") && { weight: pick([1, 1.5, 2, 3]) }),
    ...(takes.includes("beamWidth") && { beamWidth: pick([1, 2, 3]) }),
  };
  for (;;) {
    const edges = randomEdges(kind, random).filter(({ to }) => kind.goal !== "unreachable" || to !== GOAL);
    const routes = routesToGoal({ edges, goal });
    if (routes.has(START) === (kind.goal === "unreachable")) continue;
    // One share of every true cost is consistent. A share for each node is only admissible.
    const share = pick([0, 0.5, 1]);
    const dearest = Math.max(...Array.from(routes.values(), ({ cost }) => cost));
    const estimateOf = (node: string): number =>
      (routes.get(node)?.cost ?? dearest) * (kind.isInconsistent ? pick([0, 1]) : share);
    const estimates = Object.fromEntries(nodesOf({ edges, goal }).map((node) => [node, estimateOf(node)]));
    const graph = { edges, goal, estimates, settings };
    if (!kind.isInconsistent || inconsistentEdge(graph)) return graph;
  }
}

/** Most edges are short steps along a row of nodes, so that routes are long and often meet. */
function randomEdges({ cost, hasCycles }: Kind, random: Random): Edge[] {
  const nodes = [START, ...BETWEEN.slice(0, 1 + random(BETWEEN.length)), GOAL];
  const steps = hasCycles ? [1, 1, 1, 2, 2, 3, 0, -1, -1, -2] : [1, 1, 1, 2, 2, 3];
  const edges = new Map<string, Edge>();
  for (let count = nodes.length + random(2 * nodes.length); count > 0; count--) {
    const at = random(nodes.length - 1);
    const length = steps[random(steps.length)];
    const [from, to] = [nodes[at], nodes[at + length]];
    if (to !== undefined) edges.set(from + to, { from, to, cost: cost(random, length) });
  }
  return [...edges.values()];
}
