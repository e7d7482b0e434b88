import fc from "fast-check";
import { expect, test } from "vitest";
import { compile } from "../../compiled.ts";
import { hanoi, permutationModels, survey } from "../../testing/models.ts";
import { finish, Work } from "../work.ts";
import { Cost } from "./distances.ts";
import { outwardSum } from "./outward.ts";
import { indexIn, weightsFor } from "./projection.ts";
import { RuleIndex } from "./rule-index.ts";

/** Each state's estimate and true distance. The goal is the start, so every state has a solution. */
function compared(written, allowed) {
  const rules = written.rules.map((rule) => ({ ...rule, cost: Math.ceil(rule.cost ?? 1) }));
  const whole = { initial: written.initial, goal: written.initial, rules };
  const { model, vocabulary } = compile(whole);
  const brief = { work: new Work(Infinity), roots: [vocabulary.encode(whole.initial)] };
  const costs = Int32Array.from(rules, ({ cost }) => cost);
  const sum = finish(outwardSum(new RuleIndex(model, brief.work), [...model.sizes.keys()], costs, allowed, brief));
  const read = ({ pattern, distances }, state) =>
    distances[indexIn({ pattern, weights: weightsFor(pattern, model.sizes) }, vocabulary.encode(state))];
  return survey(whole).map(({ state, distance }) => [
    sum.reduce((total, table) => total + read(table, state), 0),
    Math.min(distance, Cost.Most),
  ]);
}

test("with room for every variable, the table holds the true distances", () => {
  expect(compared(hanoi(4), 1e7).filter(([estimate, distance]) => estimate !== distance)).toEqual([]);
});

test("with less, the sum is never above them", () => {
  const reversible = permutationModels.filter((model) => compile(model).packed.inverse !== undefined);
  fc.assert(
    fc.property(fc.oneof(reversible, fc.constant(hanoi(4))), fc.integer({ min: 1e4, max: 4e5 }), (model, allowed) => {
      expect(compared(model, allowed).filter(([estimate, distance]) => !(estimate <= distance))).toEqual([]);
    }),
    { numRuns: 50 },
  );
});
