import { BETWEEN } from "./random-graphs.ts";
import { type Edge, GOAL, isAdmissible, nodesOf, START, type TestGraph } from "./test-graph.ts";

/**
 * A graph that still fails, but would not after any one step towards a simpler graph. So a zero cost, a cycle or an
 * estimate that is left in it is part of the cause.
 */
export function shrink(failing: TestGraph, fails: (graph: TestGraph) => boolean): TestGraph {
  for (const candidate of simplerThan(failing))
    if (isAdmissible(candidate) && fails(candidate)) return shrink(candidate, fails);
  return failing;
}

function* simplerThan(graph: TestGraph): Iterable<TestGraph> {
  const { edges, estimates } = graph;
  const withEdges = (changed: Edge[]): TestGraph => ({ ...graph, edges: withoutRepeats(changed) });
  if (Object.values(estimates).some((estimate) => estimate > 0)) yield { ...graph, estimates: {} };
  for (const edge of edges) yield withEdges(edges.filter((other) => other !== edge));
  for (const node of nodesOf(graph).filter((node) => node !== START && node !== GOAL)) {
    yield withEdges(bypassing(edges, node));
    for (const end of [START, GOAL]) yield withEdges(merging(edges, node, end));
  }
  if (edges.some(({ cost }) => !Number.isInteger(cost))) yield doubled(graph);
  for (const [node, estimate] of Object.entries(estimates))
    for (const lower of new Set([0, Math.ceil(estimate) - 1]))
      if (lower >= 0 && lower < estimate) yield { ...graph, estimates: { ...estimates, [node]: lower } };
  for (const edge of edges)
    for (const cost of edge.cost === 1 ? [] : new Set([1, Math.max(1, Math.ceil(edge.cost) - 1)]))
      yield withEdges(edges.map((other) => (other === edge ? { ...edge, cost } : other)));
  const relettered = inLetterOrder(graph);
  if (relettered) yield relettered;
}

/** Each way through the node becomes one edge. */
function bypassing(edges: readonly Edge[], node: string): Edge[] {
  const onward = edges.filter(({ from, to }) => from === node && to !== node);
  return edges
    .filter(({ from }) => from !== node)
    .flatMap((edge) =>
      edge.to === node ? onward.map(({ to, cost }) => ({ from: edge.from, to, cost: edge.cost + cost })) : [edge],
    );
}

function merging(edges: readonly Edge[], node: string, into: string): Edge[] {
  const renamed = (name: string): string => (name === node ? into : name);
  return edges
    .filter(({ from, to }) => from === to || renamed(from) !== renamed(to))
    .map(({ from, to, cost }) => ({ from: renamed(from), to: renamed(to), cost }));
}

/** Two edges between the same nodes would be harder to follow, so the cheapest stands for them. */
function withoutRepeats(edges: readonly Edge[]): Edge[] {
  const kept = new Map<string, Edge>();
  for (const edge of edges)
    if (edge.cost < (kept.get(edge.from + edge.to)?.cost ?? Infinity)) kept.set(edge.from + edge.to, edge);
  return [...kept.values()];
}

function doubled(graph: TestGraph): TestGraph {
  return {
    ...graph,
    edges: graph.edges.map((edge) => ({ ...edge, cost: 2 * edge.cost })),
    estimates: Object.fromEntries(Object.entries(graph.estimates).map(([node, estimate]) => [node, 2 * estimate])),
  };
}

/** The same graph with no gaps in its letters, and its edges from the start onwards. Nothing, if it is so already. */
function inLetterOrder(graph: TestGraph): TestGraph | undefined {
  const between = BETWEEN.filter((node) => nodesOf(graph).includes(node));
  const renamed = (node: string): string => BETWEEN[between.indexOf(node)] ?? node;
  const order = [START, ...between, GOAL];
  const edges = graph.edges
    .toSorted((a, b) => order.indexOf(a.from) - order.indexOf(b.from))
    .map(({ from, to, cost }) => ({ from: renamed(from), to: renamed(to), cost }));
  if (edges.every(({ from, to }, at) => from === graph.edges[at].from && to === graph.edges[at].to)) return undefined;
  const estimates = Object.fromEntries(nodesOf(graph).map((node) => [renamed(node), graph.estimates[node] ?? 0]));
  return { ...graph, edges, estimates };
}
