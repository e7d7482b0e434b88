import type { Review } from "@statespace/puzzle-kit";
import { countOf, figure, sentences, setting } from "@statespace/puzzle-kit/words";
import { bfs, type Limits, type SearchResult } from "@statespace/search";
import { type Journey, journeyProblem } from "./model.ts";
import { quote } from "./reader/faults.ts";
import type { Edge } from "./reader/read-graph.ts";

/** What in the files may change the answer without being an error. */
export function warningsAbout(journey: Journey): string | undefined {
  return sentences(journey.doubt, missingEstimates(journey), highEstimates(journey), lookalikeNames(journey));
}

export function reviewJourney(result: SearchResult<string, Edge>, journey: Journey, limits: Limits): Review {
  return {
    details: result.status === "solved" ? { route: result.states } : undefined,
    cheapestCost: journey.estimates?.trueCost(journey.from),
    reason: result.status === "unsolvable" ? whyNoRoute(journey, limits) : undefined,
  };
}

function missingEstimates({ nodes, estimates, to }: Journey): string | undefined {
  const missing = estimates ? nodes.filter((node) => node !== to && !estimates.given.has(node)) : [];
  return missing.length > 0 ? `With no estimate for ${firstOf(missing)}, 0 was used.` : undefined;
}

function highEstimates({ estimates, to }: Journey): string | undefined {
  if (!estimates?.tooHigh.length) return undefined;
  const { tooHigh, trueCost } = estimates;
  const [node] = tooHigh;
  const truth =
    node === to
      ? `${quote(node)} is the goal, so it should have 0`
      : `a route from ${quote(node)} to ${quote(to)} costs only ${figure(trueCost(node))}`;
  return `The estimate is too high for ${firstOf(tooHigh)}: ${truth}.`;
}

function firstOf([first, ...others]: string[]): string {
  return quote(first) + (others.length > 0 ? ` and ${countOf(others.length, "other node")}` : "");
}

function lookalikeNames({ nodes }: Journey): string | undefined {
  const spellings = new Map<string, string>();
  // Short names such as a and A are often meant to differ.
  for (const node of nodes.filter((name) => name.length > 2)) {
    const letters = node.toLowerCase().replace(/[.,:;]$/, "");
    const other = spellings.get(letters);
    if (other) return `${quote(other)} and ${quote(node)} are read as two nodes.`;
    spellings.set(letters, node);
  }
  return undefined;
}

function whyNoRoute(journey: Journey, limits: Limits): string {
  const reason = `No route leads from ${quote(journey.from)} to ${quote(journey.to)}.`;
  const bothWays =
    journey.directed && bfs(journeyProblem({ ...journey, directed: false, estimates: undefined }), limits);
  return bothWays && bothWays.status === "solved"
    ? `${reason} Each edge was read as one-way. If they go both ways, use ${setting("undirected")}.`
    : reason;
}
