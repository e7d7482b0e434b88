import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { algorithms, createSearch, solve } from "./index.ts";
import { replay } from "./replay.ts";
import {
  compactForm,
  graphsWithStarts,
  inPlaceForm,
  line,
  mirroredForm,
  plainForm,
  startingAnywhere,
  startNodes,
  withoutTime,
} from "./testing/graphs.ts";

describe("stepFor", () => {
  it("gets on even with no time, and ends as solve does", () => {
    const search = createSearch(line(20));
    for (let calls = 1; search.stepFor(0) === undefined; calls++)
      expect(search.stats.expanded).toBeGreaterThanOrEqual(calls);
    expect(withoutTime(search.result)).toEqual(withoutTime(solve(line(20))));
  });

  it("returns from an endless search, and keeps to the limits", () => {
    expect(createSearch(line(-1)).stepFor(2)).toBeUndefined();
    expect(createSearch(line(-1), { maxExpanded: 9 }).stepFor(Infinity)).toMatchObject({ stats: { expanded: 9 } });
  });

  it.each([-1, Number.NaN, undefined])("refuses %o", (ms) => {
    expect(() => createSearch(line(1)).stepFor(ms)).toThrow(expect.objectContaining({ parameter: "ms" }));
  });
});

describe("closest", () => {
  const forms = fc.constantFrom(plainForm, compactForm, inPlaceForm, mirroredForm);
  const estimates = fc.array(fc.nat(5), { minLength: 8, maxLength: 8 });

  it.each(Object.keys(algorithms))("in %s is the best of all that was generated, and disturbs nothing", (algorithm) =>
    fc.assert(
      fc.property(graphsWithStarts, forms, estimates, fc.integer({ min: 1, max: 3 }), (graph, form, h, every) => {
        const problem = { ...startingAnywhere(form, graph), heuristic: ({ at }) => h[at] };
        const search = createSearch(problem, { algorithm });
        const reached = startNodes(graph);
        for (let steps = 0; search.result?.status !== "solved"; steps++) {
          if (steps % every === 0 || search.result) {
            const route = search.closest();
            expect(h[route.states.at(-1).at]).toBe(Math.min(...reached.map((at) => h[at])));
            expect(replay({ ...problem, isGoal: () => true }, route)).toBeUndefined();
          }
          if (search.result) break;
          if (search.step() || search.current.backward) continue;
          reached.push(...graph.edges.filter(([from]) => from === search.current.state.at).map(([, to]) => to));
        }
        if (search.result.status === "solved") expect(search.result).toMatchObject(search.closest());
        expect(withoutTime(search.result)).toEqual(withoutTime(solve(problem, { algorithm })));
      }),
      { numRuns: 60 },
    ),
  );

  it("takes the cheaper of two equally close states, and with no heuristic stays at the start", () => {
    const edges = [
      [0, 1, 5],
      [0, 2, 1],
    ];
    const fork = plainForm({ size: 3, edges, goals: [], shares: [] });
    const ends = [({ at }) => (at === 0 ? 2 : 1), undefined].map((heuristic) => {
      const search = createSearch({ ...fork, heuristic });
      search.step(Infinity);
      return search.closest().states.at(-1).at;
    });
    expect(ends).toEqual([2, 0]);
  });
});
