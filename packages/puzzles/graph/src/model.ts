import { unknownName } from "@statespace/puzzle-kit/reading";
import { type PlainProblem, patternDatabase, type Successor } from "@statespace/search";
import { cheaper, withStanding } from "@statespace/search/internal";
import { readEstimates } from "./reader/estimates.ts";
import { readGraph } from "./reader/read-graph.ts";
import { type Edge, tidyName, type WrittenGraph } from "./reader/written-graph.ts";

export interface JourneyParams {
  graph: string;
  from: string;
  to: string;
  undirected: boolean;
  estimates?: string;
}

/** A graph, and the two nodes to find a route between. */
export interface Journey extends WrittenGraph {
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

export function readJourney(params: JourneyParams): Journey {
  const { nodes, edges, directed: hasArrows, doubt } = readGraph(params.graph);
  const findNode = (typed: string): string => {
    const name = tidyName(typed);
    if (!nodes.includes(name)) throw unknownName("node", name, nodes);
    return name;
  };
  const directed = hasArrows && !params.undirected;
  const journey: Journey = {
    nodes,
    edges: withoutRepeats(edges, directed),
    directed,
    doubt,
    from: findNode(params.from),
    to: findNode(params.to),
    estimates: undefined,
  };
  if (params.estimates === undefined) return journey;
  return { ...journey, estimates: checkEstimates(readEstimates(params.estimates, nodes), journey) };
}

/** A pattern database that abstracts nothing is one search back from the goal, which gives every node's true cost. */
function checkEstimates(given: Map<string, number>, journey: Journey): Estimates {
  const trueCost = patternDatabase({ problem: journeyProblem(journey), abstract: (node: string) => node });
  const tooHigh = [...given].filter(([node, estimate]) => cheaper(trueCost(node), estimate)).map(([node]) => node);
  return { given, trueCost, tooHigh };
}

/** A road that is listed twice, or once from each end, would otherwise double the number of routes. */
function withoutRepeats(edges: readonly Edge[], directed: boolean): Edge[] {
  const seen = new Set<string>();
  return edges.filter(({ from, to, cost }) => {
    const key = directed || from < to ? `${from}\n${to}\n${cost}` : `${to}\n${from}\n${cost}`;
    return !seen.has(key) && seen.add(key);
  });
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
    successors: (node) => leaving.get(node) ?? [],
    predecessors: (node) => entering.get(node) ?? [],
    heuristic: estimates && heuristicOf(estimates),
  };
}

function heuristicOf({ given, tooHigh }: Estimates): (node: string) => number {
  return withStanding(tooHigh.length > 0 ? "overestimates" : "admissible", (node: string) => given.get(node) ?? 0);
}
