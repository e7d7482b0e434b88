import fc from "fast-check";
import { solvePuzzle } from "statespace";
import { expect, test } from "vitest";
import gridMap from "./grid-map.ts";

const asFile = (rows) => `type octile\nheight ${rows.length}\nwidth ${rows[0].length}\nmap\n${rows.join("\n")}\n`;

/** Relaxes every step until nothing changes. */
function cheapest(rows, directions) {
  const kind = (x, y) => ({ ".": 1, G: 1, S: 1, W: 2 })[rows[y]?.[x]];
  const cells = rows.flatMap((row, y) => [...row].map((_, x) => ({ x, y, cost: x + y === 0 ? 0 : Infinity })));
  for (const _ of cells)
    for (const a of cells)
      for (const b of cells) {
        const length = Math.hypot(a.x - b.x, a.y - b.y);
        const touched = [kind(b.x, b.y), kind(a.x, b.y), kind(b.x, a.y)];
        if (length < (directions === 8 ? 1.5 : 1.1) && touched.every((each) => each === kind(a.x, a.y)))
          b.cost = Math.min(b.cost, a.cost + length);
      }
  return cells.at(-1).cost;
}

const row = fc.string({ unit: fc.constantFrom(..."......GS@OTW"), minLength: 4, maxLength: 4 });
const maps = fc.array(row, { minLength: 1, maxLength: 4 }).filter((rows) => /^[.GSW].*[.GSW]$/.test(rows.join("")));

test("finds the cheapest route over every kind of terrain, in a file or a bare grid", () =>
  fc.assert(
    fc.property(
      maps,
      fc.constantFrom(4, 8),
      fc.constantFrom("astar", "bidirectional"),
      fc.boolean(),
      (rows, directions, algorithm, isFile) => {
        const map = isFile ? asFile(rows) : `${rows.join(" \r\n")}\r\n\r\n`;
        expect(solvePuzzle(gridMap, { map, directions }, { algorithm }).cost ?? Infinity).toBeCloseTo(
          cheapest(rows, directions),
        );
      },
    ),
  ));

test("takes a space for ground where there are no dots", () => {
  expect(solvePuzzle(gridMap, { map: "####\n#  #\n####", from: "1,1", to: "2, 1" }).answer).toBe("1,1 2,1");
});

test.each([
  [{ map: asFile(["..", ".?"]) }, "line 6, column 2"],
  [{ map: ". . #\n. . ." }, "line 1, column 2"],
  [{ map: "\n...\n..\n..." }, "line 3: the row has 2 cells, not 3"],
  [{ map: asFile(["..", ".."]).slice(0, -3) }, "given as 2, but there are 1"],
  [{ map: asFile([".."]).replace("octile", "hex") }, "not hex"],
  [{ map: "type octile\nmap\n.." }, "begins with the lines"],
  [{ from: "2,1" }, 'blocked by "T"'],
  [{ to: "10,0" }, "ends at 9,4"],
  [{ to: "1.5,0" }, "not a column and a row"],
])("refuses %o", (params, cause) => {
  expect(() => solvePuzzle(gridMap, params)).toThrow(cause);
});
