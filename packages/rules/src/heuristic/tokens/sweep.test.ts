import fc from "fast-check";
import { expect, test } from "vitest";
import { compile } from "../../compiled.ts";
import { permutationModels, survey } from "../../testing/models.ts";
import { finish, Work } from "../work.ts";
import { chargingsFor } from "./chargings.ts";
import { forget } from "./forget.ts";
import { Indexer } from "./indexer.ts";
import { sweep } from "./sweep.ts";
import { findTokens } from "./token-model.ts";

/** Models whose every variable is a place, with whole costs. */
const cases = permutationModels
  .map((written) => {
    const model = { ...written, rules: written.rules.map((rule) => ({ ...rule, cost: Math.ceil(rule.cost) })) };
    const { model: numbered, vocabulary } = compile(model);
    const tokens = findTokens(numbered, vocabulary.domains, vocabulary.encode(model.initial));
    const chargings =
      tokens &&
      chargingsFor(
        tokens,
        Int32Array.from(model.rules, ({ cost }) => cost),
      );
    return { model, vocabulary, tokens, chargings };
  })
  .filter(({ tokens, vocabulary }) => tokens?.places.length === vocabulary.names.length);

function reader({ tokens, vocabulary }, pattern, charging, { forgotten = 0, allowed = Infinity } = {}) {
  const work = new Work(Infinity);
  const table = finish(forget(finish(sweep(pattern, tokens, charging, allowed, work)), forgotten, tokens, work));
  const indexer = new Indexer([table.pattern], tokens);
  const terms = indexer.termsOf(table.pattern);
  return (state) => {
    const numbers = indexer.numbersOf(vocabulary.encode(state));
    const distance = table.distances[terms.reduce((index, { number, weight }) => index + weight * numbers[number], 0)];
    return distance === 255 ? Infinity : distance;
  };
}

test("a table that keeps every kind apart holds the true distances", () => {
  fc.assert(
    fc.property(cases, (given) => {
      const charging = given.chargings.find(({ witnessOf }) => !witnessOf);
      const read = reader(given, [...given.tokens.kinds.keys()], charging);
      const nodes = survey(given.model);
      expect(nodes.map(({ state }) => read(state))).toEqual(nodes.map(({ distance }) => distance));
    }),
  );
});

test("tables of different kinds add up safely, even cut short or with their context forgotten", () => {
  fc.assert(
    fc.property(cases, fc.nat(63), fc.constantFrom(0, 3000, Infinity), (given, split, allowed) => {
      const nodes = survey(given.model);
      for (const charging of given.chargings.filter(({ witnessOf }) => witnessOf)) {
        const { context } = charging;
        const kinds = [...given.tokens.kinds.keys()].filter((kind) => !context.includes(kind));
        const groups = [0, 1].map((side) => kinds.filter((kind) => ((split >> kind) & 1) === side));
        const reads = groups.map((group, side) =>
          reader(given, [...context, ...group], charging, { forgotten: side * context.length, allowed }),
        );
        expect(nodes.filter(({ state, distance }) => !(reads[0](state) + reads[1](state) <= distance))).toEqual([]);
      }
    }),
  );
});
