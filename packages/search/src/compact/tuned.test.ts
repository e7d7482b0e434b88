import fc from "fast-check";
import { expect, it } from "vitest";
import { bfs, dijkstra } from "../index.ts";
import { expectTheSame, look, lookAlike, values } from "../testing/compact.ts";
import { compileReader } from "./compile-reader.ts";
import { compileWriter } from "./compile-writer.ts";
import { Decoder } from "./decoder.ts";
import { createDialect } from "./dialect.ts";
import { Encoder } from "./encoder.ts";
import { common, layoutOf } from "./layout.ts";

const ofLength = (item, length) => fc.array(item, { minLength: length, maxLength: length });
const lengths = fc.constantFrom(0, 1, 6, 7, 8, 9, 16, 17, 33, 64, 70);

/** Each value of this is itself an arbitrary, of states that have a form in common. */
const { family: families } = fc.letrec((tie) => ({
  family: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(fc.nat(15), fc.nat(4095), fc.boolean(), fc.constantFrom("up", "down", "", null), fc.double()),
    fc.constantFrom(fc.array(fc.nat(15), { maxLength: 16, size: "max" }), fc.string({ maxLength: 3 })),
    fc.constant(fc.array(fc.nat(40), { maxLength: 12, size: "max" }).map((members) => new Set(members))),
    fc.tuple(fc.constantFrom(1, 15, 31, 4095), lengths).map(([most, length]) => ofLength(fc.nat(most), length)),
    fc
      .tuple(fc.constantFrom("xo", "#. @$", "abcdefghijklmnopqrstuvwxyz", "xé"), lengths)
      .map(([letters, length]) => ofLength(fc.constantFrom(...letters), length).map((list) => list.join(""))),
    fc.tuple(tie("family"), fc.constantFrom(3, 70)).map(([item, most]) => fc.array(item, { maxLength: most })),
    fc
      .dictionary(fc.constantFrom("a", "b", "7", "constructor", '"); throw 1; ("'), tie("family"))
      .map((fields) => fc.record(fields, { noNullPrototype: true })),
  ),
}));

/** A state with one part replaced. */
function spoilt(state, stranger, way) {
  const names = Array.isArray(state) || state?.constructor === Object ? Object.keys(state) : [];
  if (names.length === 0 || way % 5 === 0) return stranger;
  const name = names[way % names.length];
  return Object.assign(Array.isArray(state) ? [...state] : { ...state }, {
    [name]: spoilt(state[name], stranger, way >> 3),
  });
}

const strangers = fc.oneof(values, fc.constantFrom(-0, -1, 16, 4096, 0.5, undefined, null, [], "up"));

const histories = families.chain((family) =>
  fc.tuple(
    ofLength(family, 4),
    ofLength(
      fc.tuple(family, strangers, fc.nat()).map((parts) => spoilt(...parts)),
      6,
    ),
  ),
);

it.each([false, true])("compiled code gives the general code's bits, or gives up (of a copy: %s)", (isCopy) => {
  let [tried, written, read] = [0, 0, 0];
  fc.assert(
    fc.property(histories, fc.nat(31), ([usual, odd], place) => {
      const dialect = createDialect();
      dialect.fieldWatch.isLooking = false;
      const [general, encoder, decoder] = [
        new Encoder(dialect, isCopy),
        new Encoder(dialect, isCopy),
        new Decoder(dialect),
      ];
      const bitsOf = (writer, write) => {
        writer.restart(place);
        writer.order.restart(0);
        writer.fidelity = 0;
        if (write() === false) return undefined;
        const { words, length, bits, fidelity, order } = writer;
        return { words: words.slice(0, length), bits, fidelity, order: order.words.slice(0, order.length) };
      };
      for (const state of usual) general.write(state, 500);
      const layout = usual.map((state) => layoutOf(state, dialect)).reduce(common);
      const [write, readBack] = [compileWriter(layout, { ...dialect, encoder }), compileReader(layout, decoder)];
      for (const state of [...usual, ...odd, ...usual.map(lookAlike)]) {
        const expected = bitsOf(general, () => general.write(state, 500));
        const got = bitsOf(encoder, () => write(state, place));
        if (got !== undefined) expect(got).toEqual(expected);
        if (expected.fidelity !== 0) continue;
        const copies = [() => decoder.read(), readBack].map((take) => {
          decoder.open(expected.words, 0, place);
          return take();
        });
        if (copies[1] !== undefined) expect(look(copies[1])).toBe(look(copies[0]));
        if (!usual.includes(state)) continue;
        tried++;
        written += Number(got !== undefined);
        read += Number(copies[1] !== undefined);
      }
    }),
    { numRuns: 400 },
  );
  expect(Math.min(written, read)).toBeGreaterThan(0.95 * tried);
});

it("searches as without compact when the states' parts are shared, and change their form late", () => {
  const words = ["north", "south-south-west", "up"];
  const cargoAt = (n) =>
    n < 5000 ? { at: n % 7, text: `row ${10_000 + (n % 90)}` } : [{ text: "", at: -0 }, new Map([[n % 3, 1]])][n % 2];
  const successors = (state) =>
    [1, 2, 3].flatMap((step) => {
      const n = state.n + step;
      const bag = n % 11 === 0 ? new Set([...state.bag].slice(1)).add(words[n % 3]).add(n % 4) : state.bag;
      const cargo = step === 2 ? state.cargo : cargoAt(n);
      return n > 9000
        ? []
        : [{ action: step, cost: 1 + ((n * step) % 5), state: { n, bag: n % 22 ? bag : new Set(), cargo } }];
    });
  const problem = { initial: { n: 0, bag: new Set(), cargo: cargoAt(0) }, isGoal: ({ n }) => n === 9000, successors };
  const ask = (each) => dijkstra(each, { maxExpanded: 40_000 });
  expectTheSame(problem, ask);
  expectTheSame({ ...problem, key: ({ n }) => n }, ask);
});

it("compiles no code for a state with too many parts", () => {
  const many = (part) => Object.fromEntries(Array.from({ length: 30 }, (_, at) => [`k${at}`, part]));
  const dialect = createDialect();
  expect(layoutOf(many(1), dialect).kind).toBe("record");
  expect(layoutOf(many(many(1)), dialect).kind).toBe("any");
});

it("hands back the right states when they outgrow their records", () => {
  const stateAt = (n) => ({ n, trail: Array.from({ length: n >> 12 }, (_, at) => (n + at) % 16) });
  let wrong = 0;
  const successors = (state) => {
    if (`${state.trail}` !== `${stateAt(state.n).trail}`) wrong++;
    return [1, -1].map((step) => ({ action: step, state: stateAt(Math.max(state.n + step, 0)) }));
  };
  const { stats } = bfs(
    { initial: stateAt(0), isGoal: () => false, successors, compact: true },
    { maxExpanded: 200_000 },
  );
  expect([stats.stored, wrong]).toEqual([200_001, 0]);
});
