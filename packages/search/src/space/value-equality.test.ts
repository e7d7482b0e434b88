import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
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
    fc
      .tuple(fc.constantFrom([], [1], Array(1).fill(undefined), Uint8Array.of(1), new Set(), new Map()), tie("value"))
      .map(([collection, extra]) => Object.assign(structuredClone(collection), { extra })),
  ),
}));

function reordered(value) {
  if (value instanceof Object && "extra" in value) return value;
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

describe("a collection with fields of its own", () => {
  class Hand extends Array {
    #sorted() {
      return this.toSorted();
    }
    best() {
      return this.#sorted()[0];
    }
  }
  class Pile extends Array {}
  class Purse extends Array {
    #coins = 0;
    earn() {
      return ++this.#coins;
    }
  }
  const fuelled = (collection, fuel) => Object.assign(collection, { fuel });

  it.each([
    () => [1],
    () => new Array(1),
    () => Hand.of(1),
    () => Uint8Array.of(1),
    () => new Set([1]),
    () => new Map(),
  ])("is told apart by them: %s", (make) => {
    const states = () => [make(), fuelled(make(), 1), fuelled(make(), 2), fuelled(make(), undefined)];
    expect(distinct([...states(), ...states()])).toBe(4);
    expect(distinct([...states(), ...states()].map((nested) => ({ nested })))).toBe(4);
  });

  it("is found by them, and not by comparing it with every other", () => {
    let reads = 0;
    const state = (fuel) => Object.defineProperty([], "fuel", { enumerable: true, get: () => ++reads && fuel });
    const successors = ({ fuel }) => [{ action: 0, state: state(fuel + 1) }];
    expect(bfs({ initial: state(0), isGoal: ({ fuel }) => fuel === 500, successors }).cost).toBe(500);
    expect(reads).toBeLessThan(10 * 500);
  });

  it("equals a plain one if it is only of a subclass, but not one of another subclass", () => {
    expect(distinct([[1], Hand.of(1), Hand.of(1)])).toBe(1);
    expect(distinct([Hand.of(1), Pile.of(1)])).toBe(2);
  });

  it("needs a key if they are private, or can't be compared", () => {
    expect(() => distinct([Purse.of(1), Purse.of(1)])).toThrow(/Purse, which has private fields.*`key`/);
    expect(() => distinct([fuelled([], new Date(1)), fuelled([], new Date(2))])).toThrow(/Date.*`key`/);
  });
});

it("never trusts a hash alone", () => {
  // Among 300,000 values, about twenty pairs share a 31-bit hash.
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
