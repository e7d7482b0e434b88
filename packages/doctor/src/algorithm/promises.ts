// One search, held against what its algorithm declares.
import { countOf, figure, grouped } from "@statespace/puzzle-kit/words";
import type { OwnAlgorithm, SearchResult, Solved } from "@statespace/search";
import { cheaper } from "@statespace/search/internal";
import { inconsistentEdge, routesToGoal, START, type TestGraph } from "./test-graph.ts";

export interface Breach {
  check: "fault" | "ends" | "complete" | "cheapest" | "fewest-moves" | "within-weight";
  message: string;
}

const routeText = (nodes: readonly string[]): string => nodes.join(" -> ");

export function breachIn(
  { complete }: OwnAlgorithm,
  graph: TestGraph,
  result: SearchResult<string, string>,
): Breach | undefined {
  if (result.status === "solved") return breachOfGuarantee(graph, result);
  const best = routesToGoal(graph).get(START);
  if (result.status === "stopped" && result.reason !== "pruned") {
    const task = best ? "" : " There is no solution here, so it should return nothing.";
    const message = `It was still going after ${grouped(result.stats.expanded)} expansions.${task}`;
    return { check: "ends", message: `${message} Does it notice when it comes back to a state?` };
  }
  if (!complete || !best) return undefined;
  const missed = best.nodes.length > 1 ? `${routeText(best.nodes)} is one` : "the start is a goal";
  return { check: "complete", message: `It returned nothing, which says that there is no solution, but ${missed}.` };
}

function breachOfGuarantee(graph: TestGraph, result: Solved<string, string>): Breach | undefined {
  const { guarantee: check, states, actions, cost, bound = 1 } = result;
  if (check === "none") return undefined;
  const best = routesToGoal(graph, check === "fewest-moves" ? () => 1 : undefined).get(START);
  if (!best || !cheaper(best.cost * bound, check === "fewest-moves" ? actions.length : cost)) return undefined;
  const [found, better] = [routeText(states), best.nodes.length > 1 ? routeText(best.nodes) : "staying at the start"];
  if (check === "fewest-moves")
    return {
      check,
      message: `It returned ${found}, of ${countOf(actions.length, "move")}, but ${better} takes ${best.cost}.`,
    };
  const weighted = check === "within-weight" ? ` That is beyond the weight, ${bound}.` : "";
  const message = `It returned ${found}, which costs ${figure(cost)}, but ${better} costs ${figure(best.cost)}.`;
  return { check, message: message + weighted };
}

/** What stands out in a shrunk graph, and so is likely to be the cause. */
export function clueIn(graph: TestGraph): string | undefined {
  const edge = inconsistentEdge(graph);
  if (edge) {
    const [before, after] = [edge.from, edge.to].map((node) => graph.estimates[node] ?? 0);
    return (
      `No estimate is too high, but they are inconsistent: ${edge.from} -> ${edge.to} costs ${edge.cost}, and the ` +
      `estimate falls from ${before} to ${after}. So a cheaper route may lead to a state that was expanded already, ` +
      "which must then be reopened."
    );
  }
  if (graph.edges.some(({ cost }) => cost === 0)) return "A move here costs 0.";
  return graph.edges.some(({ cost }) => !Number.isInteger(cost)) ? "A cost here is not a whole number." : undefined;
}
