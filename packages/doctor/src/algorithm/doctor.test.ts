import { defineAlgorithm } from "@statespace/search";
import { expect, test } from "vitest";
import { doctorAlgorithm } from "./doctor.ts";

/** A*, or with any of these set, a student's. */
const bestFirst = ({ priority = (node) => node.g + node.h, skips, testsEarly, keeps = () => true, ...members } = {}) =>
  defineAlgorithm({
    id: "homework",
    guarantee: "cheapest",
    complete: true,
    ...members,
    *search(space) {
      const frontier = space.frontier((node) => priority(node, space.weight));
      const expandedAt = new Map();
      frontier.push(space.root);
      while (frontier.size > 0) {
        const node = frontier.pop();
        if (testsEarly !== "only" && space.isGoal(node)) return node;
        const before = expandedAt.get(node.id) ?? Infinity;
        if (skips ? skips(node, before) : node.g >= before) continue;
        expandedAt.set(node.id, node.g);
        for (const child of yield* space.expand(node)) {
          if (testsEarly && space.isGoal(child)) return child;
          if (keeps(child)) frontier.push(child);
        }
      }
    },
  });

const examine = (mistake, options) => doctorAlgorithm(bestFirst(mistake), { graphs: 60, ...options });
const edgesOf = ({ counterexample }) => counterexample.graph.trim().split("\n").slice(1);
const neverReopens = { skips: (_, before) => before < Infinity };
const weighted = { guarantee: "within-weight", priority: (node, weight) => node.g + weight * node.h };

test.each([
  ["A*", {}],
  ["weighted A*", weighted],
  ["a greedy search that promises no cost", { guarantee: "none", priority: (node) => node.h }],
  ["a blind search that never reopens", { ...neverReopens, usesHeuristic: false }],
])("%s passes", (_, variant) => {
  const { findings, unchecked, examined } = examine(variant);
  expect({ findings, unchecked }).toEqual({ findings: [], unchecked: [] });
  expect(examined.map(({ graphs }) => graphs)).toEqual(Array(variant.usesHeuristic === false ? 7 : 8).fill(60));
});

test.each([1, 2, 3, 4, 5])("with seed %i, an A* that never reopens fails on four edges, for its estimates", (seed) => {
  const { findings, examined } = examine(neverReopens, { seed, graphs: 100 });
  expect(findings).toMatchObject([{ check: "cheapest", message: expect.stringMatching(/inconsistent.*reopened/) }]);
  expect(edgesOf(findings[0])).toHaveLength(4);
  expect(examined.filter(({ failed }) => failed > 0).map(({ kind }) => kind)).toEqual(["an inconsistent heuristic"]);
});

test.each([
  ["tests for the goal too early", { testsEarly: true }, "cheapest", 3, /costs/],
  ["never tests the start", { testsEarly: "only", guarantee: "none" }, "complete", 1, /the start is a goal/],
  ["drops free moves", { keeps: (child) => child.g > child.parent.g, guarantee: "none" }, "complete", 1, /costs 0/],
  ["rounds its costs", { priority: (node) => Math.floor(node.g) }, "cheapest", 3, /not a whole number/],
  ["takes cost for moves", { guarantee: "fewest-moves" }, "fewest-moves", 3, /takes 1/],
  ["is greedier than its weight", { ...weighted, priority: (node) => node.depth }, "within-weight", 3, /weight/],
  ["has no closed set", { skips: () => false }, "ends", 1, /still going/],
  ["throws", { keeps: (child) => child.parent.parent.g }, "fault", 1, /TypeError/],
])("one that %s is caught on a few edges", (_, mistake, check, edges, message) => {
  const finding = examine(mistake).findings.find((found) => found.check === check);
  expect(finding).toMatchObject({ severity: "error", message: expect.stringMatching(message) });
  expect(edgesOf(finding).length).toBeLessThanOrEqual(edges + 1);
});

test("giving up, or going on for ever, breaks no promise that was not made", () => {
  const modest = { guarantee: "none", complete: false };
  const quitter = examine({ ...modest, keeps: (child) => child.depth < 2 });
  expect(quitter.findings).toEqual([]);
  expect(quitter.examined[0].gaveUp).toBeGreaterThan(0);
  expect(examine({ ...modest, skips: () => false }).findings).toMatchObject([{ check: "ends", severity: "warning" }]);
});

test("a recursion that fills the stack is one that doesn't end", () => {
  const dive = (node) => dive(node) + 1;
  const { findings } = examine({ keeps: dive });
  expect(findings).toMatchObject([{ check: "ends", message: expect.stringMatching(/recursed/) }]);
});

test("what lasts from one search to the next gets a warning", () => {
  const seen = new Set();
  const { findings } = examine({ skips: (node) => seen.has(node.id) || !seen.add(node.id) });
  expect(findings.map(({ check }) => check)).toContain("determinism");
});

test("the same seed gives the same diagnosis, and running out of time is no pass", () => {
  expect(examine(neverReopens, { seed: 9 })).toEqual(examine(neverReopens, { seed: 9 }));
  expect(examine({}, { timeoutMs: -1 })).toMatchObject({ examined: [], unchecked: [expect.stringMatching(/time/)] });
});
