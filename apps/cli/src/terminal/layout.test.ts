import fc from "fast-check";
import { expect, test } from "vitest";
import { shelves, table, widthOf, wrap } from "./layout.ts";

test.each([
  ["abc", 3],
  ["\x1b[1mabc\x1b[22m", 3],
  ["東京", 4],
  ["🐺", 2],
  ["e\u0301", 1],
])("%j takes %i columns", (text, width) => {
  expect(widthOf(text)).toBe(width);
});

test("a table's columns line up past wide letters", () => {
  const rows = [
    ["東京", "1"],
    ["Rio", "20"],
  ];
  expect(table(rows, ["left", "right"])).toEqual(["東京   1", "Rio   20"]);
});

const words = fc.array(fc.stringMatching(/^[a-z]{1,8}$/), { minLength: 1 });

test.each([
  ["wrapping", (all, width) => wrap(all.join(" "), width)],
  [
    "shelving",
    (all, width) =>
      shelves(
        all.map((word) => [word]),
        width,
      ),
  ],
])("%s keeps every word, in order and within the width", (_, arrange) => {
  fc.assert(
    fc.property(words, fc.integer({ min: 8, max: 60 }), (all, width) => {
      const lines = arrange(all, width);
      expect(lines.join(" ").split(/ +/)).toEqual(all);
      expect(lines.filter((line) => line.length > width)).toEqual([]);
    }),
  );
});
