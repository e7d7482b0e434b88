import type { PlainProblem, Successor } from "@statespace/search";
import { withStanding } from "@statespace/search/internal";
import type { Edge, WrittenGraph } from "./reader/read-graph.ts";

/** A graph, and the two nodes to find a route between. */
export interface Journey extends Omit<WrittenGraph, "hugeCostLine"> {
  from: string;
  to: string;
  estimates: Estimates | undefined;
}

/** The estimates that were given, beside the truth. */
export interface Estimates {
  given: Map<string, number>;
  /** The cost of a cheapest route from a node to the goal. */
  trueCost(node: string): number;
  /** The nodes whose estimate is above that. */
  tooHigh: string[];
}

/** States are the names of nodes, and an action is an edge in the direction that it is travelled. */
export function journeyProblem({ nodes, edges, directed, from, to, estimates }: Journey): PlainProblem<string, Edge> {
  const emptyLists = (): Map<string, Successor<string, Edge>[]> => new Map(nodes.map((node) => [node, []]));
  const [leaving, entering] = [emptyLists(), emptyLists()];
  const add = (edge: Edge): void => {
    leaving.get(edge.from)?.push({ action: edge, state: edge.to, cost: edge.cost });
    entering.get(edge.to)?.push({ action: edge, state: edge.from, cost: edge.cost });
  };
  for (const edge of edges) {
    add(edge);
    if (!directed && edge.from !== edge.to) add({ from: edge.to, to: edge.from, cost: edge.cost });
  }
  return {
    initial: from,
    isGoal: (node) => node === to,
    goals: [to],
    // The names are in memory already, so a search keeps only a pointer to each.
    compact: false,
    successors: (node) => leaving.get(node) ?? [],
    predecessors: (node) => entering.get(node) ?? [],
    heuristic: estimates && heuristicOf(estimates),
  };
}

function heuristicOf({ given, tooHigh }: Estimates): (node: string) => number {
  return withStanding(tooHigh.length > 0 ? "overestimates" : "admissible", (node: string) => given.get(node) ?? 0);
}
