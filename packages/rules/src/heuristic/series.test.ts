import fc from "fast-check";
import { expect, test } from "vitest";
import { compile } from "../compiled.ts";
import { fromRules } from "../from-rules.ts";
import { models, survey } from "../testing/models.ts";
import { Series } from "./series.ts";

function built(next) {
  for (const building = next.build(); ; ) {
    const { done, value } = building.next();
    if (done) return value;
  }
}

/** Each round's estimator. The budgets are so small that tables are of true abstractions, and share the costs. */
function estimators(model, budgets) {
  const compiled = compile(model);
  const { machine, packed, vocabulary } = compiled;
  const initial = machine.valuesAt(packed.initial);
  const series = new Series(compiled, false, budgets);
  const stages = [series.first];
  while (stages.length < budgets.length) {
    const next = series.after(stages.at(-1), [initial]);
    stages.push(next.load(built(next)));
  }
  return stages.map((stage) => (state) => stage.estimate(vocabulary.encode(state)));
}

test("no round's estimate is ever above the true distance", () => {
  let informed = 0;
  fc.assert(
    fc.property(models, (model) => {
      const nodes = survey(model);
      for (const estimate of estimators(model, [300, 2e3, 1e4, 3e4, 1e5])) {
        expect(nodes.filter(({ state, distance }) => !(estimate(state) <= distance + 1e-9))).toEqual([]);
        if (estimate(model.initial) > 0) informed++;
      }
    }),
    { numRuns: 150 },
  );
  expect(informed).toBeGreaterThan(150);
});

test("nor is the problem's own heuristic, even in states that its start doesn't lead to", () => {
  fc.assert(
    fc.property(models, fc.array(fc.nat(), { minLength: 6, maxLength: 6 }), (model, picks) => {
      const { names, domains } = compile(model).vocabulary;
      const value = (at) => domains[at].values[picks[at] % domains[at].values.length];
      const initial = Object.fromEntries(names.map((name, at) => [name, value(at)]));
      const { heuristic } = fromRules(model);
      const nodes = survey({ ...model, initial });
      expect(nodes.filter(({ state, distance }) => !(heuristic(state) <= distance + 1e-9))).toEqual([]);
    }),
    { numRuns: 100 },
  );
});
