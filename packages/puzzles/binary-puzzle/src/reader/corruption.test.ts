// One slip in a good file gives a message, or the grid that the file now holds. The oracle never reads a file: it knows
// what was changed, and it can write the reader's answer out again in the same form.
import { InputError } from "@statespace/puzzle-kit";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readGrid } from "./read-grid.ts";
import { draw } from "./testing/draw.ts";
import { gridOf } from "./testing/grids.ts";
import { inNotation, notations, spreadsheets, squares, surroundings, tables, words } from "./testing/writers.ts";

const numRuns = Number(process.env.RUNS ?? 12);
/** No slip takes away the last of a symbol, which would change the notation. */
const ofSize = (...sizes) =>
  fc
    .constantFrom(...sizes)
    .chain(([width, height]) => gridOf(width, height))
    .filter((rows) => [..."01_"].every((cell) => rows.filter((row) => row.includes(cell)).length > 1));
const square = ofSize([4, 4], [6, 6]);
const rectangle = ofSize([4, 4], [6, 6], [8, 6], [4, 6]);

const fixed = (writers, grids) => Object.entries(writers).map(([name, write]) => [name, grids, fc.constant(write)]);
const forms = [
  ...Object.entries(tables).map(([name, table]) => [
    name,
    rectangle,
    fc.constantFrom(...notations.map((notation) => inNotation(table, notation))),
  ]),
  ...fixed(words, rectangle),
  ...fixed({ ...spreadsheets, ...squares }, square),
];

/** The grid, if it is read without a word. */
function readInSilence(text) {
  try {
    const grid = readGrid(text);
    return grid.warning ? undefined : draw(grid);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

const same = (one, other) => one.join() === other.join();
const filledWith = (rows, digit) => rows.map((row) => digit.repeat(row.length));
const sharedStart = (one, other) => [...one].findIndex((character, at) => character !== other[at]);
const reversed = (text) => [...text].reverse();

describe.each(forms)("%s", (_, grids, writers) => {
  const files = fc.tuple(grids, writers, fc.constantFrom(...surroundings)).map(([rows, form, wrap]) => {
    const write = (some) => wrap(form(some), some);
    return { rows, write, text: write(rows), zeros: write(filledWith(rows, "0")), ones: write(filledWith(rows, "1")) };
  });

  test("with one character changed, added or dropped", () => {
    const slip = fc.tuple(fc.noBias(fc.nat()), fc.nat(1), fc.constantFrom("", ...'01_.-lq7é#% ,;|:/"[)\n'));
    const check = ({ rows, write, text, zeros, ones }, [place, length, character]) => {
      const at = place % text.length;
      const changed = text.slice(0, at) + character + text.slice(at + length);
      const read = readInSilence(changed);
      if (!read) return;
      const [before, after] = [text.slice(0, at), text.slice(at + length)];
      const isAmongCells =
        at > sharedStart(zeros, ones) &&
        at < text.length - sharedStart(reversed(zeros), reversed(ones)) &&
        !/[\])}][,\s]*$/.test(before) &&
        !(character === "0" && /\n *$/.test(before) && /^ *\d\b/.test(after));
      if (same(read, rows) && !(isAmongCells && /[\p{L}\d]/u.test(character))) return;
      // Any sign for a blank is as good as another. Where the shape is as it was, the clues alone are compared.
      const isSameShape = same(filledWith(read, "0"), filledWith(rows, "0"));
      const plainly = (some) =>
        some
          .replace(/(?<=[01])\.0\b(?=[,\s]|$)/g, text.includes("0.0,") || text.includes(",0.0") ? "" : "$&")
          .replace(/null|none|(?<![\w.?*-])-1(?![\w.?*-])|[-_.?*]/gi, "_")
          .replace(/x/gi, /o/i.test(zeros.slice(sharedStart(zeros, ones))[0]) ? "x" : "_")
          .replace(isSameShape ? /[\s"_,;:|/]/g : /[\s"]/g, "");
      expect(plainly(write(read)), changed).toBe(plainly(changed));
    };
    fc.assert(
      fc.property(files, fc.array(slip, { minLength: 5, maxLength: 5 }), (file, slips) => {
        for (const one of slips) check(file, one);
      }),
      { numRuns },
    );
  });

  test("with one line dropped, repeated or added", () => {
    const added = fc.constantFrom("1_l0", "_l__ll", "0 1 q _ _ 1", "1__0__", "[1, _, 0, _]", "0110/1001/0011/1100");
    fc.assert(
      fc.property(files, fc.noBias(fc.nat()), added, ({ rows, text, zeros, ones }, place, extra) => {
        const lines = text.split("\n");
        const at = place % lines.length;
        const isRow = (line) => !(zeros.split("\n").includes(line) && ones.split("\n").includes(line));
        const row = lines.slice(0, at).filter(isRow).length;
        const edited = (items, index, ...replacement) => items.toSpliced(index, 1, ...replacement);
        // A stated size leaves out a spreadsheet's empty row, if there is one too many.
        const filled = (some) => (text.match(/^\d[ x]\d$/m) ? some?.filter((cells) => /\d/.test(cells)) : some);
        const expectOnly = (changed, ...expected) =>
          expect([undefined, ...expected.map(filled)], changed.join("\n")).toContainEqual(
            filled(readInSilence(changed.join("\n"))),
          );

        expectOnly(edited(lines, at), isRow(lines[at]) ? edited(rows, row) : rows);
        expectOnly(
          edited(lines, at, lines[at], lines[at]),
          isRow(lines[at]) ? edited(rows, row, rows[row], rows[row]) : rows,
        );
        const withExtra = [...rows, ""].map((_, index) => rows.toSpliced(index, 0, extra.replace(/[[\], ]/g, "")));
        expectOnly(edited(lines, at, extra, lines[at]), ...withExtra);
      }),
      { numRuns },
    );
  });
});
