import { expect, it } from "vitest";
import { createInstance } from "./instance.ts";
import { SearchTree } from "./search-tree.ts";
import { Trace } from "./trace.ts";

/** Each road is two letters and a digit, such as SA1. */
function treeOf(roads, options, estimates = {}) {
  const edges = roads.split(" ").map(([from, to, cost]) => ({ from, to, cost: Number(cost) }));
  const along = (here, there) => (at) =>
    edges
      .filter((edge) => edge[here] === at)
      .map((edge) => ({ action: edge.from + edge.to, state: edge[there], cost: edge.cost }));
  const problem = {
    initial: "S",
    goals: ["G"],
    isGoal: (at) => at === "G",
    heuristic: (at) => estimates[at] ?? 0,
    successors: along("from", "to"),
    predecessors: along("to", "from"),
  };
  const instance = createInstance({ id: "roads", problem: () => problem }, {});
  const [tree, trace] = [new SearchTree(instance, options, 100), new Trace(instance, options)];
  tree.follow(trace);
  tree.markSolution(trace.finish());
  // A state, its step, ? if it waits, * if it is in the solution, and its children in brackets.
  const text = ({ state, step = "", isWaiting, inSolution, children }) =>
    `${state}${step}${inSolution ? "*" : isWaiting ? "?" : ""}${children.length > 0 ? `(${children.map(text).join(" ")})` : ""}`;
  return tree.passes
    .map(({ nodes }) =>
      nodes
        .filter(({ arrival }) => !arrival)
        .map(text)
        .join(" + "),
    )
    .join(" | ");
}

const DIAMOND = "SB1 SA1 AC1 BC1 CG5";

it.each([
  ["a route that was improved on", "SA1 SB4 AB2 AG9 BG5 SD9", { algorithm: "dijkstra" }, "S1*(A2*(B3*(G*) G) B D?)"],
  ["alphabetical ties, from left to right", DIAMOND, { ties: "alphabetical" }, "S1*(A2*(C4*(G*)) B3(C))"],
  ["which of two equal nodes was the older", DIAMOND, { tree: true, ties: "oldest" }, "S1*(B2*(C4*(G*)) A3(C5(G?)))"],
  ["which was the newer", DIAMOND, { tree: true, ties: "newest" }, "S1*(B3(C4(G?)) A2*(C5*(G*)))"],
  ["a tree for each pass", "SA1 SB1 BG1", { algorithm: "iddfs" }, "S1(A B) | S2*(A3 B4*(G*))"],
  ["a tree from each end", "SA1 SB2 AC1 CG1", { algorithm: "bidirectional" }, "S1*(A* B?) + G2*(C3*(A*))"],
])("shows %s", (_, roads, options, expected) => {
  expect(treeOf(roads, options)).toBe(expected);
});

it("shows a reopened state under each of its parents", () => {
  expect(treeOf("SA1 SC3 AC1 CG9", {}, { A: 5 })).toBe("S1*(A3*(C4*(G*)) C2(G))");
});
