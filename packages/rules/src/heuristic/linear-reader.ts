import { generate } from "@statespace/search/internal";
import type { Sum } from "./family.ts";
import { SumReader } from "./sum-reader.ts";

/** A table's index is the sum of some of a state's numbers, each times a weight. */
export interface Term {
  number: number;
  weight: number;
}

type Reader = (numbers: Int32Array) => number;

/** With smaller tables a search is over before generated code has warmed up, and with more terms V8 won't optimise it. */
const LEAST_BYTES = 2 ** 16;
const MOST_TERMS = 1000;

/** A batch loads the same tables for each start, and need not warm their code up again. */
const generated = /* @__PURE__ */ new WeakMap<ArrayBufferLike, Map<string, Reader>>();

/** Reads the largest of some sums of tables, which must be of one width and lie in one buffer. */
export function linearReader(sums: readonly Sum[], termsOf: (pattern: readonly number[]) => Term[]): Reader {
  const reader = new SumReader(sums);
  const terms = reader.patterns.map(termsOf);
  const isWorthCode = reader.distances.byteLength >= LEAST_BYTES && terms.flat().length <= MOST_TERMS;
  return (isWorthCode && unrolled(reader, terms)) || looping(reader, terms);
}

function looping(reader: SumReader, terms: Term[][]): Reader {
  const { indexes } = reader;
  const slots = Int32Array.from(terms.flat(), ({ number }) => number);
  const weights = Int32Array.from(terms.flat(), ({ weight }) => weight);
  const counts = Int32Array.from(terms, ({ length }) => length);
  return (numbers) => {
    for (let pattern = 0, at = 0; pattern < counts.length; pattern++) {
      let index = 0;
      for (const end = at + counts[pattern]; at < end; at++) index += Math.imul(weights[at], numbers[slots[at]]);
      indexes[pattern] = index;
    }
    return reader.read();
  };
}

/** The same as straight-line code, which holds nothing but whole numbers that were worked out here. */
function unrolled({ distances, unknown, reads, ends }: SumReader, terms: Term[][]): Reader | undefined {
  if (reads.length > MOST_TERMS) return undefined;
  const used = new Set(terms.flat().map(({ number }) => number));
  const lines = [
    ...[...used].map((number) => `const n${number} = numbers[${number}];`),
    ...terms.map(
      (own, at) => `const i${at} = ${own.map(({ number, weight }) => `n${number} * ${weight}`).join(" + ")};`,
    ),
    "let largest = 0, total = 0, distance = 0;",
  ];
  for (const [sum, end] of ends.entries()) {
    lines.push("total = 0; sum: {");
    for (let at = ends[sum - 1] ?? 0; at < end; at += 2)
      lines.push(
        `distance = distances[${reads[at]} + i${reads[at + 1]}];`,
        `if (distance >= ${unknown}) { if (distance > ${unknown}) return Infinity; break sum; }`,
        "total += distance;",
      );
    lines.push("largest = Math.max(largest, total); }");
  }
  const source = `(distances) => (numbers) => {\n${lines.join("\n")}\nreturn largest;\n}`;
  const known = generated.get(distances.buffer) ?? new Map<string, Reader>();
  const read = known.get(source) ?? generate<(distances: unknown) => Reader>(source)?.(distances);
  if (read) generated.set(distances.buffer, known.set(source, read));
  return read;
}
