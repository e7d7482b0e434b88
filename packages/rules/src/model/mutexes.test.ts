import fc from "fast-check";
import { expect, test } from "vitest";
import { compile } from "../compiled.ts";
import { finish, Work } from "../heuristic/work.ts";
import { generalModels, survey } from "../testing/models.ts";
import { factsOf } from "./facts.ts";
import { findMutexes } from "./mutexes.ts";

function mutexesOf(written) {
  const { model, vocabulary } = compile(written);
  const { offsets } = factsOf(model);
  const factsIn = (state) => Array.from(vocabulary.encode(state), (value, variable) => offsets[variable] + value);
  return { mutexes: finish(findMutexes(model, [vocabulary.encode(written.initial)], new Work(Infinity))), factsIn };
}

test("no reachable state or move is ruled out", () => {
  fc.assert(
    fc.property(generalModels, (model) => {
      const { mutexes, factsIn } = mutexesOf(model);
      for (const { state, moves } of mutexes ? survey(model) : []) {
        const facts = factsIn(state);
        expect(facts.every((fact) => facts.every((other) => mutexes.mayCoexist(fact, other)))).toBe(true);
        expect(moves.every(({ action }) => facts.every((fact) => mutexes.mayPrecede(fact, action)))).toBe(true);
      }
    }),
    { numRuns: 300 },
  );
});

test("two who share one key are never both inside", () => {
  const rules = ["ann", "bob"].flatMap((who) => [
    { when: { key: "hook", [who]: "out" }, set: { key: "taken", [who]: "in" } },
    { when: { [who]: "in" }, set: { key: "hook", [who]: "out" } },
  ]);
  const { mutexes, factsIn } = mutexesOf({ initial: { ann: "out", bob: "out", key: "hook" }, goal: {}, rules });
  const [ann, bob, key] = factsIn({ ann: "in", bob: "in", key: "taken" });
  expect([mutexes.mayCoexist(ann, bob), mutexes.mayCoexist(ann, key), mutexes.mayPrecede(bob, 0)]).toEqual([
    false,
    true,
    false,
  ]);
});
