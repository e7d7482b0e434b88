import fc from "fast-check";
import { expect, it } from "vitest";
import { Frontier } from "./frontier.ts";

const small = fc.nat(2);
const figure = fc.oneof(
  { arbitrary: small, weight: 300 },
  { arbitrary: fc.constantFrom(0.5, 1023, 1024, -1), weight: 1 },
);
const operations = fc.array(fc.option(fc.tuple(figure, small), { freq: 4 }), { maxLength: 600, size: "max" });

it("gives the lowest priority, then the highest cost, then the newest, in buckets or in a heap", () =>
  fc.assert(
    fc.property(operations, (steps) => {
      const frontier = new Frontier();
      const model = [];
      for (const [id, step] of steps.entries()) {
        if (step) {
          frontier.push(id, ...step);
          model.push({ id, priority: step[0], cost: step[1] });
          model.sort((a, b) => a.priority - b.priority || b.cost - a.cost || b.id - a.id);
        } else {
          expect(frontier.peek()).toBe(model[0]?.id ?? -1);
          if (model.shift()) frontier.pop();
        }
      }
      expect([...frontier.entries()]).toEqual(model);
    }),
  ));

it("keeps to buckets, and to the same order, while a long search's priorities climb", () => {
  const frontier = new Frontier();
  const model = [];
  const steps = fc.sample(fc.tuple(fc.nat(9), fc.nat(5)), 6000);
  let first = { priority: 5 };
  for (const [index, [rise, estimate]] of steps.entries()) {
    const entry = { id: 64 * index, priority: first.priority + rise, cost: first.priority + rise - estimate };
    frontier.push(entry.id, entry.priority, entry.cost);
    model.push(entry);
    if (model.length < 8) continue;
    first = model.sort((a, b) => a.priority - b.priority || b.cost - a.cost || b.id - a.id).shift();
    expect(frontier.peek()).toBe(first.id);
    frontier.pop();
  }
  expect(first.priority).toBeGreaterThan(3000);
  expect([frontier.holdsWholeNumbers, [...frontier.entries()]]).toEqual([true, model]);
});
