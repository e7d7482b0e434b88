// States of every kind that is only data, and a plain search as the oracle for a compact one.
import { inspect } from "node:util";
import fc from "fast-check";
import { expect } from "vitest";

class Hand extends Array {}
class Pile extends Array {}
class Bag extends Set {}
export const token = Symbol("token");

export const { value: values } = fc.letrec((tie) => {
  const few = fc.array(tie("value"), { maxLength: 3 });
  const fields = fc.dictionary(fc.constantFrom("a", "b", "7", "__proto__", '"); throw 1; ("'), tie("value"));
  const collection = fc.oneof(
    few,
    fc.array(fc.oneof(fc.nat(3), fc.integer(), fc.constant(-0)), { maxLength: 80 }),
    fc.sparseArray(fc.constantFrom(1, undefined), { maxLength: 3 }),
    fc
      .tuple(
        fc.constantFrom(Uint8Array, Int32Array, Float64Array, Buffer, Hand, Pile),
        fc.array(fc.nat(1), { maxLength: 2 }),
      )
      .map(([kind, items]) => kind.from(items)),
    fc.bigInt64Array({ maxLength: 2 }),
    fc.tuple(fc.constantFrom(Set, Bag), few).map(([Kind, items]) => new Kind(items)),
    fc.array(fc.integer({ min: -3, max: 200 }), { maxLength: 90, size: "max" }).map((items) => new Set(items)),
    fc.array(fc.tuple(tie("value"), tie("value")), { maxLength: 3 }).map((entries) => new Map(entries)),
  );
  return {
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, -0, 1, 15, 16, 4096, -1, -(2 ** 31), 2 ** 31, 0.5, Number.NaN, Infinity),
      fc.constantFrom("", "1", "é", "left", true, false, null, undefined, 1n, -(7n ** 40n), token),
      fc.oneof(fc.double(), fc.string({ unit: "binary", maxLength: 20 }), fc.constant("ab".repeat(3000))),
      collection,
      fields,
      fc.tuple(collection, tie("value")).map(([items, extra]) => Object.assign(items, { extra })),
    ),
  };
});

/** An equal value that looks as different as it can. */
export function lookAlike(value) {
  if (value === 0) return -value;
  if (!(value instanceof Object) && !(value && typeof value === "object")) return value;
  if (Object.hasOwn(value, "extra")) return value;
  if (Array.isArray(value)) return Array.from(value, lookAlike);
  if (value instanceof Uint8Array) return Float32Array.from(value);
  if (ArrayBuffer.isView(value)) return value;
  if (value instanceof Set) return new Set([...value].reverse().map(lookAlike));
  if (value instanceof Map) return new Map([...value].reverse().map(lookAlike));
  return Object.fromEntries(Object.entries(value).reverse().map(lookAlike));
}

/** Shows order, holes, classes and the sign of zero. */
export const look = (value) => inspect(value, { depth: null, maxArrayLength: null, maxStringLength: null });

/** All that a caller or the problem's own code can see of a search. */
function witness(problem, ask) {
  const expanded = [];
  const watched = (list) => (state) => {
    expanded.push(look(state));
    return list(state);
  };
  const { successors, predecessors } = problem;
  const { stats, ...result } = ask({
    ...problem,
    successors: watched(successors),
    predecessors: predecessors && watched(predecessors),
  });
  return { result: look(result), stats: { ...stats, elapsedMs: 0 }, expanded };
}

/** A compact search lists some states' moves again, to find a path's. Each other call must be the plain search's. */
export function expectTheSame(problem, ask) {
  const { expanded, ...expected } = witness(problem, ask);
  const { expanded: calls, ...got } = witness({ ...problem, compact: true }, ask);
  expect(got).toEqual(expected);
  const wanted = expanded.slice(0, expected.stats.expanded);
  const matched = calls.reduce((count, call) => count + Number(call === wanted[count]), 0);
  expect(wanted.slice(matched)).toEqual([]);
}
