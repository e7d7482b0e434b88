import fc from "fast-check";
import { expect, it } from "vitest";
import { HashIndex } from "./hash-index.ts";

/** Hashes that crowd together, and round the end of the slots, as well as any. */
const hashes = fc.oneof(
  fc.integer(),
  fc.integer({ min: -9, max: 9 }),
  fc.integer({ min: -40, max: 40 }).map((n) => (n << 6) - 2),
);

it("finds every id as it grows, and as the newest are removed", () =>
  fc.assert(
    fc.property(fc.array(hashes, { maxLength: 900, size: "max" }), (list) => {
      const index = new HashIndex((id) => list[id]);
      const walk = (hash) => {
        const offered = [];
        for (let distance = index.probe(hash, 0); ; distance = index.probe(hash, distance + 1)) {
          if (index.idAt(hash, distance) < 0) return { offered, distance };
          offered.push(index.idAt(hash, distance));
        }
      };
      for (const [id, hash] of list.entries()) index.add(hash, walk(hash).distance, id);
      const lost = [];
      for (let id = list.length - 1; id >= 0; id--) {
        const { offered } = walk(list[id]);
        if (Math.max(...offered) !== id) lost.push(id);
        index.removeNewest(id);
      }
      expect(lost).toEqual([]);
    }),
    { numRuns: 60 },
  ));
