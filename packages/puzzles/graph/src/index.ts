import { definePuzzle, type Puzzle } from "@statespace/puzzle-kit";
import { onceEach } from "@statespace/puzzle-kit/reading";
import * as z from "zod";
import { journeyProblem } from "./model.ts";
import { presets } from "./presets.ts";
import { nodesIn, readJourney } from "./read-journey.ts";
import type { Edge } from "./reader/read-graph.ts";
import { reviewJourney, warningsAbout } from "./review.ts";

const params = z.object({
  graph: z
    .string()
    .describe("an edge on each line, such as A,B,5 (CSV, TSV or spaces), an adjacency matrix, DOT or DIMACS"),
  from: z.string().meta({ literal: true, description: "the node to start at" }),
  to: z.string().meta({ literal: true, description: "the node to reach" }),
  undirected: z.boolean().default(false).describe("every edge goes both ways"),
  matrix: z.boolean().optional().describe("the graph is an adjacency matrix, with 0 for no edge"),
  cost: z.string().optional().meta({ literal: true, description: "the column or attribute that is the cost, or none" }),
  estimates: z.string().optional().describe("the heuristic: a node and its estimated cost to the goal on each line"),
});

const journeyOf = onceEach(readJourney);
const stepText = (from: string, to: string): string => `${from} -> ${to}`;

export const graph: Puzzle<typeof params, string, Edge> = definePuzzle({
  id: "graph",
  title: "Route through a graph",
  rules: "Follow the edges from one node to another, at the least total cost.",
  params,
  positional: ["graph"],
  choices(given) {
    const nodes = nodesIn(given);
    return { from: nodes, to: nodes };
  },
  problem: (given) => journeyProblem(journeyOf(given)),
  presets,
  warning: (given) => warningsAbout(journeyOf(given)),
  moveText: ({ from, to }) => stepText(from, to),
  stateText: (node) => node,
  answer: ({ states }) => states.join(" -> "),
  review: (result, given, limits) => reviewJourney(result, journeyOf(given), limits),
  scene(current, given) {
    const { nodes, edges, directed, to } = journeyOf(given);
    const moves = edges
      .filter((edge) => edge.from === current || (!directed && edge.to === current))
      .map((edge) => (edge.from === current ? edge.to : edge.from))
      .map((node) => ({ node, move: stepText(current, node) }));
    return { kind: "graph", nodes, edges, directed, current, goal: to, moves };
  },
});
