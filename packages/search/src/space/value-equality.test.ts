import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { expect, it } from "vitest";
import { bfs } from "../index.ts";
import { equalValues, hashValue } from "./value-equality.ts";

const { value: values } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(0, 1, 0.5, 2 ** 40, Number.NaN, "1", "", "0,1", true, null, undefined, 1n),
    fc.array(tie("value"), { maxLength: 2 }),
    fc.uint8Array({ maxLength: 2, max: 1 }),
    fc.dictionary(fc.constantFrom("a", "b"), tie("value"), { noNullPrototype: true }),
    fc.array(tie("value"), { maxLength: 2 }).map((items) => new Set(items)),
    fc.array(fc.tuple(tie("value"), tie("value")), { maxLength: 2 }).map((entries) => new Map(entries)),
  ),
}));

function reordered(value) {
  if (Array.isArray(value)) return value.map(reordered);
  if (value instanceof Set) return new Set([...value].reverse().map(reordered));
  if (value instanceof Map) return new Map([...value].reverse().map(reordered));
  if (value?.constructor !== Object) return structuredClone(value);
  return Object.fromEntries(Object.entries(value).reverse().map(reordered));
}

const distinct = (states, key) =>
  bfs({
    initial: "start",
    key,
    isGoal: () => false,
    successors: (from) => (from === "start" ? states.map((state) => ({ state, action: 0 })) : []),
  }).stats.stored - 1;

it("agrees with Node's deep equality", () =>
  fc.assert(
    fc.property(values, values, (a, b) => equalValues(a, b) === isDeepStrictEqual(a, b)),
    { numRuns: 5000 },
  ));

it("ignores the order of properties and members", () =>
  fc.assert(
    fc.property(
      values,
      (value) => equalValues(value, reordered(value)) && hashValue(value) === hashValue(reordered(value)),
    ),
    { numRuns: 2000 },
  ));

it("tells look-alikes apart", () => {
  expect(distinct([1, "1", [1], ["1"], [1, 2], ["1,2"], [[1], 2], "constructor", "__proto__", null, "null"])).toBe(11);
  expect(distinct([0, -0, [0], [-0]])).toBe(2);
});

it("never trusts a hash alone", () => {
  // Among 300,000 values, about ten pairs share a 32-bit hash.
  const states = Array.from({ length: 300_000 }, (_, n) => [n % 1000, `${n * 7919}`]);
  expect(new Set(states.map(hashValue)).size).toBeLessThan(states.length);
  expect(distinct(states)).toBe(states.length);
  expect(distinct(states, (state) => `${state}`)).toBe(states.length);
});

it("asks for a key where a state can't be compared", () => {
  const cyclic = [];
  cyclic.push(cyclic);
  for (const state of [new (class Board {})(), { at: new Date() }, [() => 1], cyclic]) {
    expect(() => distinct([state])).toThrow(/`key`/);
    expect(distinct([state], (given) => typeof given)).toBe(1);
  }
});
