import fc from "fast-check";
import { expect, test } from "vitest";
import { linearReader } from "./linear-reader.ts";

const entry = fc.oneof({ arbitrary: fc.nat(253), weight: 8 }, fc.constantFrom(254, 255));
const table = fc.record({
  pattern: fc.subarray([0, 1, 2], { minLength: 1 }),
  entries: fc.array(entry, { minLength: 8, maxLength: 8 }),
});

test.each([
  ["a loop", 256],
  ["generated code", 2 ** 16],
])("%s gives the largest sum, skips one that knows nothing of a state, and heeds a dead end", (_, bytes) => {
  const sums = fc.array(fc.array(table, { maxLength: 3 }), { maxLength: 4 });
  fc.assert(
    fc.property(sums, fc.int32Array({ min: 0, max: 1, minLength: 3, maxLength: 3 }), (sums, numbers) => {
      const buffer = new Uint8Array(bytes);
      let used = 0;
      const stored = ({ pattern, entries }) => {
        buffer.set(entries, used);
        used += 8;
        return { pattern, distances: buffer.subarray(used - 8, used) };
      };
      const read = linearReader(
        sums.map((sum) => sum.map(stored)),
        (pattern) => pattern.map((number, at) => ({ number, weight: 2 ** at })),
      );
      const totals = sums.map((sum) => {
        const found = sum.map(
          ({ pattern, entries }) => entries[pattern.reduceRight((index, at) => 2 * index + numbers[at], 0)],
        );
        return { 254: 0, 255: Infinity }[found.find((one) => one > 253)] ?? found.reduce((a, b) => a + b, 0);
      });
      expect(read(numbers)).toBe(Math.max(0, ...totals));
    }),
  );
});
