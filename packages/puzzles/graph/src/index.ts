import { definePuzzle, type Puzzle } from "@statespace/puzzle-kit";
import { onceEach } from "@statespace/puzzle-kit/reading";
import * as z from "zod";
import { journeyProblem, readJourney } from "./model.ts";
import { presets } from "./presets.ts";
import type { Edge } from "./reader/written-graph.ts";
import { reviewJourney, warningsAbout } from "./review.ts";

const params = z.object({
  graph: z.string().describe("an edge on each line, such as A,B,5 (CSV, TSV or spaces), or Graphviz DOT"),
  from: z.string().meta({ literal: true, description: "the node to start at" }),
  to: z.string().meta({ literal: true, description: "the node to reach" }),
  undirected: z.boolean().default(false).describe("every edge goes both ways"),
  estimates: z.string().optional().describe("the heuristic: a node and its estimated cost to the goal on each line"),
});

const journeyOf = onceEach(readJourney);

export const graph: Puzzle<typeof params, string, Edge> = definePuzzle({
  id: "graph",
  title: "Route through a graph",
  rules: "Follow the edges from one node to another, at the least total cost.",
  params,
  positional: ["graph"],
  problem: (given) => journeyProblem(journeyOf(given)),
  presets,
  warning: (given) => warningsAbout(journeyOf(given)),
  moveText: ({ from, to }) => `${from} -> ${to}`,
  stateText: (node) => node,
  answer: ({ states }) => states.join(" -> "),
  review: (result, given, limits) => reviewJourney(result, journeyOf(given), limits),
  scene(current, given) {
    const { nodes, edges, directed, to } = journeyOf(given);
    return { kind: "graph", nodes, edges, directed, current, goal: to };
  },
});
