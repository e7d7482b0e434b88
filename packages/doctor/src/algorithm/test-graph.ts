// A small graph to try an algorithm on, with its right answers and its form as files.
import type { PlainProblem } from "@statespace/search";

export const START = "S";
export const GOAL = "G";

export interface Edge {
  from: string;
  to: string;
  cost: number;
}

/** The search begins at `START`. */
export interface TestGraph {
  /** In the order of the successors. */
  edges: Edge[];
  /** `GOAL`, or else `START`. */
  goal: string;
  /** A node that has none gets 0. */
  estimates: Record<string, number>;
  /** For an algorithm that takes them. */
  settings: { weight?: number; beamWidth?: number };
}

/** A graph as `solve graph` takes it: the texts of its files, and its flags. */
export interface Counterexample {
  graph: string;
  estimates?: string;
  from: string;
  to: string;
  weight?: number;
  beamWidth?: number;
}

export function problemOf({ edges, goal, estimates }: TestGraph): PlainProblem<string, string> {
  return {
    initial: START,
    isGoal: (node) => node === goal,
    heuristic: (node) => estimates[node] ?? 0,
    successors: (node) =>
      edges
        .filter(({ from }) => from === node)
        .map(({ to, cost }) => ({ action: `${node} -> ${to}`, state: to, cost })),
  };
}

export function nodesOf({ edges, goal }: Pick<TestGraph, "edges" | "goal">): string[] {
  return [...new Set([START, ...edges.flatMap(({ from, to }) => [from, to]), goal])];
}

export interface Route {
  nodes: string[];
  cost: number;
}

/** A cheapest route to the goal from each node that has one, by Bellman and Ford's method, which is not the engine's. */
export function routesToGoal(
  { edges, goal }: Pick<TestGraph, "edges" | "goal">,
  costOf: (edge: Edge) => number = ({ cost }) => cost,
): Map<string, Route> {
  const routes = new Map<string, Route>([[goal, { nodes: [goal], cost: 0 }]]);
  for (let isSettled = false; !isSettled; ) {
    isSettled = true;
    for (const edge of edges) {
      const rest = routes.get(edge.to);
      if (!rest || rest.cost + costOf(edge) >= (routes.get(edge.from)?.cost ?? Infinity)) continue;
      routes.set(edge.from, { nodes: [edge.from, ...rest.nodes], cost: rest.cost + costOf(edge) });
      isSettled = false;
    }
  }
  return routes;
}

export function isAdmissible(graph: TestGraph): boolean {
  return [...routesToGoal(graph)].every(([node, { cost }]) => (graph.estimates[node] ?? 0) <= cost);
}

/** An edge along which the estimate falls by more than the cost. */
export function inconsistentEdge({ edges, estimates }: TestGraph): Edge | undefined {
  return edges.find(({ from, to, cost }) => (estimates[from] ?? 0) > cost + (estimates[to] ?? 0));
}

export function toCounterexample(graph: TestGraph): Counterexample {
  const { edges, goal, estimates, settings } = graph;
  const named = new Set(edges.flatMap(({ from, to }) => [from, to]));
  // A file has only the nodes that its edges name. An edge that no search can reach brings in the two ends.
  const naming = named.has(START) && named.has(goal) ? [] : [{ from: GOAL, to: START, cost: 1 }];
  const lines = [...edges, ...naming].map(({ from, to, cost }) => `${from},${to},${cost}\n`);
  const isInformed = nodesOf(graph).some((node) => estimates[node] > 0);
  const figures = nodesOf(graph).map((node) => `${node},${estimates[node] ?? 0}\n`);
  return {
    graph: `from,to,cost\n${lines.join("")}`,
    ...(isInformed && { estimates: figures.join("") }),
    from: START,
    to: goal,
    ...settings,
  };
}
