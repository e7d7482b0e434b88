import fc from "fast-check";
import { expect, it } from "vitest";
import { maxOf, patternDatabase, patternTable, sumOf } from "./index.ts";
import { distances, graphs, inPlaceForm, line, plainForm } from "./testing/graphs.ts";

it.each([plainForm, inPlaceForm])("holds the true distances of %o", (form) =>
  fc.assert(
    fc.property(graphs, (graph) => {
      const lookUp = patternDatabase({ problem: form(graph), abstract: (at) => ({ at }) });
      const table = patternTable({ problem: form(graph), size: graph.size, index: ({ at }) => at });
      for (const [at, distance] of distances(graph).entries()) {
        expect(lookUp(at)).toBeCloseTo(distance, 6);
        expect(table[at]).toBe(distance === Infinity ? 255 : Math.min(254, Math.floor(lookUp(at))));
      }
    }),
  ),
);

it("combines heuristics by maximum and by sum", () => {
  const parts = [(n) => n, (n) => 10 - n];
  expect([maxOf(...parts)(3), sumOf(...parts)(3)]).toEqual([7, 10]);
});

it("says what an abstraction lacks", () => {
  expect(() => patternDatabase({ problem: line(1), abstract: (n) => n })).toThrow(/`predecessors` and `goals`/);
});
