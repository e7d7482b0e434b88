import fc from "fast-check";
import { expect, test } from "vitest";
import { carriedOver, clearing, faultIn, fitsClues, startSheet, undoOn, writeOn } from "./sheet-progress.ts";

const SYMBOLS = ["0", "1"];
const CLUES = [
  ["1", "", ""],
  ["", "", "0"],
];
const anyChange = fc.tuple(fc.nat(2), fc.nat(3), fc.constantFrom("0", "1", "", "x"));

test("legal entries keep to the clues, and are undone one by one or cleared at once", () => {
  fc.assert(
    fc.property(fc.array(anyChange), (changes) => {
      const steps = [startSheet(CLUES)];
      for (const change of changes) if (!faultIn(change, CLUES, SYMBOLS)) steps.push(writeOn(steps.at(-1), [change]));
      const last = steps.at(-1);
      expect(fitsClues(last, CLUES, SYMBOLS)).toBe(true);
      expect(steps.slice(1).map(undoOn)).toEqual(steps.slice(0, -1));
      const cleared = writeOn(last, clearing(last.cells, CLUES));
      expect([cleared.cells, undoOn(cleared)]).toEqual([CLUES, last]);
    }),
  );
});

test.each([
  [[0, 0, "0"], "clue"],
  [[2, 0, "0"], "outside"],
  [[0, 1, "x"], "symbol"],
])("%j is refused, as an entry and in stored progress", (change, fault) => {
  expect(faultIn(change, CLUES, SYMBOLS)).toBe(fault);
  expect(fitsClues({ cells: CLUES, history: [[change]] }, CLUES, SYMBOLS)).toBe(false);
});

test("corrected clues keep every entry that still has its cell, and undo leads back to them", () => {
  const anyClues = fc.tuple(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 4 })).chain(([height, width]) => {
    const row = fc.array(fc.constantFrom("", "", "0", "1"), { minLength: width, maxLength: width });
    return fc.array(row, { minLength: height, maxLength: height });
  });
  fc.assert(
    fc.property(fc.array(anyChange), anyClues, (changes, corrected) => {
      const legal = changes.filter((change) => !faultIn(change, CLUES, SYMBOLS));
      const before = legal.reduce((progress, change) => writeOn(progress, [change]), startSheet(CLUES));
      let after = carriedOver(before, CLUES, corrected);
      expect(fitsClues(after, corrected, SYMBOLS)).toBe(true);
      for (const [y, x] of legal) if (corrected[y]?.[x] === "") expect(after.cells[y][x]).toBe(before.cells[y][x]);
      while (after.history.length > 0) after = undoOn(after);
      expect(after.cells).toEqual(corrected);
    }),
  );
});
