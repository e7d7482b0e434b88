import { catalog } from "@statespace/catalog";
import { createInstance } from "@statespace/puzzle-runner/instance";
import { algorithms, solve } from "@statespace/search";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Playback } from "./playback.ts";

const river = createInstance(await catalog["missionaries-cannibals"](), {});
const tiles = createInstance(await catalog["sliding-tiles"](), { tiles: "7 2 4 5 0 6 8 3 1" });
const counts = ({ elapsedMs: _, ...rest }) => rest;
const withStatus = (frame, wanted) => frame.nodes.filter(({ status }) => status === wanted).map(({ label }) => label);
const look = ({ nodes, frontier, stats, passes, ending }) => ({
  nodes: nodes.map(({ label, status }) => `${label} ${status}`),
  frontier: frontier.map(({ label, f }) => `${label} ${f}`),
  stats: counts(stats),
  passes,
  ending: ending?.status,
});

test.each(Object.keys(algorithms))("%s ends with the counts and the path of solve", (algorithm) => {
  for (const instance of ["dfs", "iddfs"].includes(algorithm) ? [river] : [river, tiles]) {
    const result = solve(instance.problem, { algorithm });
    const frame = new Playback(instance, { algorithm }).frameAt(Number.MAX_SAFE_INTEGER);
    expect(counts(frame.stats)).toEqual(counts(result.stats));
    expect(withStatus(frame, "solution").sort()).toEqual(result.states.map(instance.stateText).sort());
    expect(frame.edges.filter((edge) => edge.inSolution)).toHaveLength(result.actions.length);
    expect(frame.passes.length || 1).toBe(result.stats.iterations);
  }
});

test("a step looks the same however it is reached", () => {
  const visits = fc.array(fc.nat(40), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(algorithms)), visits, (algorithm, steps) => {
      const playback = new Playback(river, { algorithm });
      const last = steps.map((step) => playback.frameAt(step)).at(-1);
      expect(look(last)).toEqual(look(new Playback(river, { algorithm }).frameAt(steps.at(-1))));
    }),
  );
});

test("the drawing tells the current, expanded and waiting states apart", () => {
  const frame = new Playback(river, { algorithm: "bfs" }).frameAt(2);
  expect(withStatus(frame, "expanded")).toEqual(["3M 3C |B~| 0M 0C"]);
  expect(withStatus(frame, "current")).toEqual(["2M 2C |~B| 1M 1C"]);
  expect(withStatus(frame, "frontier")).toEqual(["3M 1C |~B| 0M 2C", "3M 2C |~B| 0M 1C", "3M 2C |B~| 0M 1C"]);
});

test("IDA* lists each bound, from the first estimate to the solution's cost", () => {
  const { passes } = new Playback(tiles, { algorithm: "idastar" }).frameAt(1e9);
  expect(passes.map(({ bound }) => bound)).toEqual([18, 20, 22, 24, 26]);
});

test("the drawing is capped while the search goes on", () => {
  const frame = new Playback(tiles, { algorithm: "bfs" }).frameAt(5000);
  expect(frame.nodes).toHaveLength(300);
  expect(frame.cappedAt).toBeLessThan(300);
  expect(frame.stats.expanded).toBe(5000);
});
