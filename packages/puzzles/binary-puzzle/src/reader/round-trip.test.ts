import { InputError } from "@statespace/puzzle-kit";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readGrid } from "./read-grid.ts";
import { draw } from "./testing/draw.ts";
import { gridOf } from "./testing/grids.ts";
import { inNotation, notations, spreadsheets, squares, surroundings, tables, words } from "./testing/writers.ts";

const side = fc.integer({ min: 4, max: 12 });
// A grid that is twice as long as it is wide may be taken for two.
const anyGrid = fc
  .tuple(side, side)
  .filter(([width, height]) => width < 2 * height && height < 2 * width)
  .chain(([width, height]) => gridOf(width, height));
const square = side.chain((length) => gridOf(length, length));
const evenSquare = fc.constantFrom(4, 6, 10).chain((length) => gridOf(length, length));
const surround = fc.constantFrom(...surroundings);

function expectToRead(text, rows) {
  let read: unknown;
  try {
    const grid = readGrid(text);
    read = grid.warning && grid.width === grid.height ? grid.warning : draw(grid);
  } catch (error) {
    read = error.message;
  }
  expect(read, text).toEqual(rows);
}

const readsBack = (grids, writers) =>
  fc.assert(fc.property(grids, writers, surround, (rows, write, wrap) => expectToRead(wrap(write(rows), rows), rows)));

describe("a grid is read back from", () => {
  test.each(Object.keys(tables))("%s, in every notation", (name) => {
    readsBack(anyGrid, fc.constantFrom(...notations.map((notation) => inNotation(tables[name], notation))));
  });
  test.each(Object.keys(words))("%s", (name) => readsBack(anyGrid, fc.constant(words[name])));
  test.each(Object.keys(squares))("%s, if square", (name) => readsBack(square, fc.constant(squares[name])));
  test.each(Object.keys(spreadsheets))("%s, if square", (name) =>
    readsBack(evenSquare, fc.constant(spreadsheets[name])),
  );
});

test.each(Object.keys(spreadsheets))("%s of any shape is never misread in silence, and a size settles it", (name) => {
  fc.assert(
    fc.property(anyGrid, (rows) => {
      // In a frame, every other column being empty is taken for gaps between the cells.
      fc.pre(!["^(_.)*_?$", "^(._)*.?$"].some((gaps) => rows.every((row) => row.match(gaps))));
      const text = spreadsheets[name](rows);
      expectToRead(`${rows[0].length}x${rows.length}\n${text}`, rows);
      try {
        const grid = readGrid(text);
        if (!grid.warning) expect(draw(grid), text).toEqual(rows);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        expect(error.message).toMatch(/on a line above/);
      }
    }),
  );
});

test("a stray symbol in any row of any table gets its line and column", () => {
  const forms = fc.constantFrom(...Object.values(tables));
  fc.assert(
    fc.property(anyGrid, forms, fc.nat(), fc.constantFrom("&", "@", "é"), (rows, write, place, stray) => {
      const cells = rows.map((row) => [...row]);
      cells[place % rows.length][(place >> 8) % rows[0].length] = stray;
      const lines = write(cells).split("\n");
      const line = lines.findIndex((text) => text.includes(stray));
      expect(() => readGrid(lines.join("\n")), lines.join("\n")).toThrow(
        `line ${line + 1}, column ${lines[line].indexOf(stray) + 1}:`,
      );
    }),
    { numRuns: 500 },
  );
});

describe("any text gives a grid or a clear error", () => {
  const pieces = [
    ..."0001112___.-xXowb?*,,;|\t  \n\n\n[](){}\"':/#\\+=az8",
    "null",
    "-1",
    "4x4",
    "2 2",
    "\r\n",
    "1 2 3",
    "---",
  ];
  const damaged = fc
    .tuple(
      anyGrid,
      fc.constantFrom(...Object.values({ ...words, ...spreadsheets, ...squares })),
      fc.nat(),
      fc.nat(9),
      fc.constantFrom(...pieces),
    )
    .map(([rows, write, place, length, piece]) => {
      const text = write(rows);
      return text.slice(0, place % text.length) + piece + text.slice((place % text.length) + length);
    });
  test.each([
    ["any characters", fc.string({ unit: "binary" })],
    ["the pieces of grids", fc.string({ unit: fc.constantFrom(...pieces), maxLength: 30, size: "max" })],
    ["a damaged grid", damaged],
  ])("%s", (_, texts) => {
    fc.assert(
      fc.property(
        texts,
        fc.option(fc.constantFrom("0", "2", "x", " ", "e"), { nil: undefined, freq: 2 }),
        (text, blank) => {
          try {
            const { width, height, cells } = readGrid(text, { blank });
            expect(Math.min(width, height)).toBeGreaterThan(0);
            expect(cells).toHaveLength(width * height);
            expect(Number.isInteger(height) && cells.every((cell) => Math.abs(cell) <= 1)).toBe(true);
          } catch (error) {
            if (!(error instanceof InputError)) throw error;
            expect(error.message).toMatch(/^grid(, line \d+(, column \d+)?)?: \S.*[.?]$/s);
          }
        },
      ),
      { numRuns: 2000 },
    );
  });
});
