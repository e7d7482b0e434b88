import { InputError } from "@statespace/puzzle-kit";
import { unknownName } from "@statespace/puzzle-kit/reading";
import { sentences } from "@statespace/puzzle-kit/words";
import { dijkstra, patternDatabase } from "@statespace/search";
import { cheaper } from "@statespace/search/internal";
import { type Estimates, type Journey, journeyProblem } from "./model.ts";
import { readEstimates } from "./reader/estimates.ts";
import { faultAt, quote } from "./reader/faults.ts";
import { tidyName } from "./reader/names.ts";
import { type Edge, readGraph } from "./reader/read-graph.ts";

export interface JourneyParams {
  graph: string;
  from: string;
  to: string;
  undirected?: boolean;
  matrix?: boolean;
  cost?: string;
  estimates?: string;
}

/** The nodes that a journey may be between. */
export function nodesIn({ graph = "", from, to, cost = "", matrix, undirected }: Partial<JourneyParams>): string[] {
  if (graph.trim() === "") return [];
  const ends = [from, to].flatMap((end) => (end === undefined ? [] : tidyName(end)));
  return readGraph(graph, { matrix, undirected, cost: tidyName(cost) || undefined, ends }).nodes;
}

export function readJourney(params: JourneyParams): Journey {
  const { matrix, undirected } = params;
  const [from, to] = [tidyName(params.from), tidyName(params.to)];
  const cost = tidyName(params.cost ?? "") || undefined;
  const { nodes, edges, directed, doubt, hugeCostLine } = readGraph(params.graph, {
    matrix,
    cost,
    undirected,
    ends: [from, to],
  });
  for (const [parameter, name] of Object.entries({ from, to }))
    if (!nodes.includes(name))
      // How the file was read may be why the node is missing.
      throw new InputError(sentences(unknownName("node", name, nodes).message, doubt), { code: "unknown", parameter });

  const journey: Journey = {
    nodes,
    edges: withoutRepeats(edges, directed),
    directed,
    doubt,
    from,
    to,
    estimates: undefined,
  };
  if (hugeCostLine !== undefined) {
    refuseOverflow(journey, hugeCostLine);
    journey.doubt = sentences(doubt, `The cost on line ${hugeCostLine} is so large that sums with it are rounded.`);
  }
  if (params.estimates === undefined) return journey;
  const written = readEstimates(params.estimates, nodes);
  return {
    ...journey,
    doubt: sentences(journey.doubt, written.doubt),
    estimates: checkEstimates(written.given, journey),
  };
}

/** A huge cost may only stand for "no road", so it is a fault just where the cheapest route overflows. */
function refuseOverflow(journey: Journey, line: number): void {
  // A power of two, so that nothing is rounded, and more than the edges of any route.
  const scale = 2 ** 32;
  const edges = journey.edges.map((edge) => ({ ...edge, cost: edge.cost / scale }));
  const best = dijkstra(journeyProblem({ ...journey, edges }));
  if (best.status === "solved" && best.cost * scale === Infinity)
    throw faultAt(
      "graph",
      line,
      `Costs such as this are too large: their sum from ${quote(journey.from)} to ${quote(journey.to)} overflows, ` +
        "past 1.79e308. Give them in a larger unit.",
    );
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
