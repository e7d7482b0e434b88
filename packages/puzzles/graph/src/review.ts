import type { Review } from "@statespace/puzzle-kit";
import { countOf, figure, sentences } from "@statespace/puzzle-kit/words";
import { bfs, dijkstra, type Limits, type SearchResult } from "@statespace/search";
import { type Journey, journeyProblem } from "./model.ts";
import { type Edge, quote } from "./reader/written-graph.ts";

type Result = SearchResult<string, Edge>;

/** The slips in a file that change the answer without being errors. */
export function slipsIn(journey: Journey): string | undefined {
  return sentences(journey.doubt, missingEstimates(journey), lookalikeNames(journey));
}

export function reviewJourney(result: Result, journey: Journey, limits: Limits): Review {
  const misled = misleadingEstimates(result, journey, limits);

  return {
    details: result.status === "solved" ? { route: result.states } : undefined,
    warning: result.status === "solved" ? misled : undefined,
    guarantee: misled ? "none" : undefined,
    reason: result.status === "unsolvable" ? (misled ?? whyNoRoute(journey, limits)) : undefined,
  };
}

function misleadingEstimates(result: Result, journey: Journey, limits: Limits): string | undefined {
  const claimsBest = result.status === "unsolvable" || (result.status === "solved" && result.guarantee === "cheapest");
  if (!journey.estimates || !claimsBest) return undefined;
  const best = dijkstra(journeyProblem({ ...journey, estimates: undefined }), limits);
  const found = result.status === "solved" ? result.cost : Infinity;
  if (best.status !== "solved" || best.cost >= found * (1 - 1e-9)) return undefined;

  return `The estimates are too high, and hid a route that costs ${figure(best.cost)}. The doctor command shows which is at fault.`;
}

function missingEstimates({ nodes, estimates, to }: Journey): string | undefined {
  const missing = estimates ? nodes.filter((node) => node !== to && !estimates.has(node)) : [];
  if (missing.length === 0) return undefined;
  const others = missing.length > 1 ? ` and ${countOf(missing.length - 1, "other node")}` : "";
  return `With no estimate for ${quote(missing[0])}${others}, 0 was used.`;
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
    ? `${reason} Each edge was read as one-way. If they go both ways, pass --undirected.`
    : reason;
}
