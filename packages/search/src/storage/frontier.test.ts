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
