import { explore, solve } from "@statespace/search";
import fc from "fast-check";
import { expect, test } from "vitest";
import { compile } from "../compiled.ts";
import { present } from "../present.ts";
import { after, meets, survey } from "../testing/models.ts";
import { orbitSpace } from "./orbit-space.ts";

const names = [..."abc"];
const value = fc.nat(2);
const some = (item, minKeys) => fc.dictionary(fc.constantFrom(...names, "hub"), item, { minKeys, maxKeys: 2 });
const rule = fc.record({
  when: some(fc.oneof(value, fc.array(value, { maxLength: 2 })), 0),
  set: some(value, 1),
  cost: fc.nat(3),
});

/** Turns a to b to c, and with them the hub's value. */
function turned(condition, turns) {
  const turn = (at) => (at + turns) % 3;
  return Object.fromEntries(
    Object.entries(condition).map(([name, item]) =>
      name === "hub"
        ? [name, Array.isArray(item) ? item.map(turn) : turn(item)]
        : [names[turn(names.indexOf(name))], item],
    ),
  );
}

/** Symmetric under turning, unless a stray rule spoils that. The start seldom is. */
const turningModels = fc
  .tuple(
    fc.array(rule, { minLength: 2, maxLength: 6 }),
    fc.option(rule, { freq: 2 }),
    fc.record({ a: value, b: value, c: value, hub: value }),
  )
  .map(([rules, stray, initial]) => ({
    initial: { ...initial },
    goal: { a: 2, b: 2, c: 2 },
    rules: [
      ...rules.flatMap(({ when, set, cost }) =>
        [0, 1, 2].map((turns) => ({ when: turned(when, turns), set: turned(set, turns), cost })),
      ),
      ...(stray ? [stray] : []),
    ],
  }));

test("a solution through representatives unfolds to a cheapest one of the model", () => {
  let unfolded = 0;
  fc.assert(
    fc.property(turningModels, fc.constantFrom("astar", "dijkstra", "idastar"), (model, algorithm) => {
      const compiled = compile(model);
      const orbits = orbitSpace(compiled);
      if (!orbits) return;
      const result = solve(present(compiled, orbits.packed), { algorithm });
      expect(result.cost ?? Infinity).toBe(survey(model)[0].distance);
      if (result.status !== "solved") return;
      let [state, cost] = [model.initial, 0];
      for (const step of orbits.unfold(result.states).map((position) => model.rules[position])) {
        expect(meets(state, step.when)).toBe(true);
        [state, cost] = [after(state, step), cost + step.cost];
      }
      expect([meets(state, model.goal), cost]).toEqual([true, result.cost]);
      unfolded++;
    }),
    { numRuns: 300 },
  );
  expect(unfolded).toBeGreaterThan(50);
});

test("of twelve like switches, only the number that are on is searched", () => {
  const all = [...Array(12).keys()];
  const compiled = compile({
    initial: all.map(() => 0),
    goal: all.map(() => 1),
    rules: all.map((at) => ({ when: { [at]: 0 }, set: { [at]: 1 } })),
  });
  expect(explore(present(compiled, orbitSpace(compiled).packed)).states).toBe(13);
});
