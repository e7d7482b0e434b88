import fc from "fast-check";
import { expect, it } from "vitest";
import { completions, narrow, narrowAvoiding } from "./line-logic.ts";
import { fillings, isLegalLine } from "./testing/oracle.ts";

const optionsOf = (line) => Uint8Array.from(line, (symbol) => " 01_".indexOf(symbol));
const textOf = (options) => Array.from(options, (option) => " 01_"[option]).join("");
const agreement = (ways) =>
  ways[0]?.replace(/./g, (digit, at) => (ways.every((way) => way[at] === digit) ? digit : "_"));

function narrowed(line, narrowing) {
  const options = optionsOf(line);
  return narrowing(options) ? textOf(options) : undefined;
}

const shortLines = fc.string({ unit: fc.constantFrom("_", "_", "_", "0", "1"), minLength: 1, maxLength: 12 });

// Runs of one or two, so that the counts can drift as far as the rules allow, with a few cells blanked.
const longLines = fc
  .tuple(fc.integer({ min: 30, max: 64 }), fc.array(fc.nat(63), { maxLength: 8 }), fc.constantFrom("001", "110", "01"))
  .map(([length, blanks, unit]) => {
    const half = unit.repeat(32).slice(0, length >> 1);
    const line = `${half}${[...half]
      .map((digit) => 1 - digit)
      .toReversed()
      .join("")}`.padEnd(length, "_");
    return line.replace(/./g, (digit, at) => (blanks.includes(at) ? "_" : digit));
  });

it("keeps exactly the options of the legal ways to finish a line", () => {
  fc.assert(
    fc.property(fc.oneof(shortLines, longLines), (line) => {
      const ways = fillings(line).filter(isLegalLine);
      expect(narrowed(line, narrow)).toBe(agreement(ways));
      expect(completions(optionsOf(line), Infinity).map(textOf)).toEqual(ways);
    }),
    { numRuns: 500 },
  );
});

it("leaves out the ways that are taken", () => {
  fc.assert(
    fc.property(shortLines, fc.array(fc.nat(5)), (line, picks) => {
      const ways = fillings(line).filter(isLegalLine);
      const taken = ways.filter((_, at) => picks.includes(at));
      const free = ways.filter((way) => !taken.includes(way));
      expect(narrowed(line, (options) => narrowAvoiding(options, taken.map(optionsOf)))).toBe(agreement(free));
    }),
    { numRuns: 300 },
  );
});
