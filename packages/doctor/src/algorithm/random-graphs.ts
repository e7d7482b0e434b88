// The kinds of graph that an algorithm is tried on. Each is there for mistakes that the ones before it can't show.
import type { Random } from "@statespace/puzzle-kit";
import { type Edge, GOAL, inconsistentEdge, nodesOf, routesToGoal, START, type TestGraph } from "./test-graph.ts";

export interface Kind {
  name: string;
  costs: readonly number[];
  /** Whether edges may lead backwards, or from a node to itself. */
  hasCycles?: true;
  /** The default is a goal that some route leads to. */
  goal?: "unreachable" | "start";
  isInconsistent?: true;
}

const WHOLE = [1, 1, 2, 3, 5, 8];

export const kinds: readonly Kind[] = [
  { name: "equal costs", costs: [1] },
  { name: "different costs", costs: WHOLE },
  // Quarters add up with no rounding.
  { name: "fractional costs", costs: [0.25, 0.5, 0.75, 1.5] },
  { name: "cycles", costs: WHOLE, hasCycles: true },
  { name: "a start that is a goal", costs: WHOLE, hasCycles: true, goal: "start" },
  { name: "no solution", costs: WHOLE, hasCycles: true, goal: "unreachable" },
  { name: "zero costs", costs: [0, 0, 1, 2], hasCycles: true },
  { name: "an inconsistent heuristic", costs: WHOLE, isInconsistent: true },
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
function randomEdges({ costs, hasCycles }: Kind, random: Random): Edge[] {
  const nodes = [START, ...BETWEEN.slice(0, 1 + random(BETWEEN.length)), GOAL];
  const steps = hasCycles ? [1, 1, 1, 2, 2, 3, 0, -1, -1, -2] : [1, 1, 1, 2, 2, 3];
  const edges = new Map<string, Edge>();
  for (let count = nodes.length + random(2 * nodes.length); count > 0; count--) {
    const at = random(nodes.length - 1);
    const [from, to] = [nodes[at], nodes[at + steps[random(steps.length)]]];
    if (to !== undefined) edges.set(from + to, { from, to, cost: costs[random(costs.length)] });
  }
  return [...edges.values()];
}
