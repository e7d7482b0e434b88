import { solvePuzzle } from "@statespace/puzzle-runner";
import { countCheapest } from "@statespace/puzzle-runner/cheapest-solutions";
import { createInstance } from "@statespace/puzzle-runner/instance";
import { algorithms } from "@statespace/search";
import fc from "fast-check";
import { expect, test } from "vitest";
import { areTooHigh, cheapestCost, GOAL, roadMaps, routeCosts } from "../../../puzzle-runner/src/testing/roads.ts";
import { graph } from "./index.ts";

function paramsOf({ roads, estimates }) {
  // A loop at each place puts it on the map, though no road may touch it.
  const edges = [...estimates.map((_, place) => [place, place, 1]), ...roads];
  return {
    graph: edges.map(([from, to, cost]) => `p${from},p${to},${cost}`).join("\n"),
    estimates: estimates.map((estimate, place) => `p${place},${estimate === Infinity ? "inf" : estimate}`).join("\n"),
    from: "p0",
    to: `p${GOAL}`,
  };
}

test("estimates get a warning just when one is too high, and never spoil a claim", () => {
  const options = fc.record({
    algorithm: fc.constantFrom(...Object.keys(algorithms)),
    maxExpanded: fc.option(fc.nat(3), { nil: undefined }),
  });
  fc.assert(
    fc.property(roadMaps, options, (map, chosen) => {
      const {
        status,
        cost,
        guarantee,
        bound,
        warning = "",
        restsOnHeuristic,
      } = solvePuzzle(graph, paramsOf(map), chosen);
      const least = cheapestCost(map.roads);
      expect([/too high/.test(warning), restsOnHeuristic]).toEqual([areTooHigh(map), undefined]);
      if (status === "unsolvable") expect(least).toBe(Infinity);
      if (guarantee === "within-weight") expect(cost).toBeLessThanOrEqual(bound * least + 1e-9);
      if (guarantee === "cheapest") expect(cost).toBe(least);
      if (chosen.algorithm === "astar" && cost === least) expect(guarantee).toBe("cheapest");
    }),
    { numRuns: 1000 },
  );
});

test("the count is right whatever the estimates", () => {
  fc.assert(
    fc.property(roadMaps, (map) => {
      const costs = routeCosts(map.roads).filter((cost) => cost === cheapestCost(map.roads));
      const { count, cost } = countCheapest(createInstance(graph, paramsOf(map)), {});
      expect([count, cost]).toEqual([BigInt(costs.length), costs[0]]);
    }),
  );
});
