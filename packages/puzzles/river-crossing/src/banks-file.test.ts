import fc from "fast-check";
import { expect, test } from "vitest";
import { corrupted } from "../../../../tests/testing/corruption.ts";
import { readBanks } from "./banks-file.ts";

const COLUMNS = ["chickens", "wolves", "boat"];
const read = (text) => readBanks(text, "start", COLUMNS);

test.each([
  ["the courses' form", "2,1,0\n7,6,1\n"],
  ["CRLF, a byte-order mark and empty lines", "\uFEFF\r\n2, 1, 0\r\n\r\n7, 6, 1"],
  ["a title and comments", "Test 1\n2;1;0 # left\n7;6;1 // right"],
  ["a header in another order", "boat\twolves\tchickens\n0\t1\t2\n1\t6\t7"],
  ["labelled banks", "Left bank: 2,1,0\nRight bank: 7,6,1"],
  ["a spreadsheet's numbers", '"2.0","1E+00","０"\n7,6,1'],
  ["the puzzle's name, and its counts", "Wolves and chickens\n# 7 wolves, 9 chickens\n2,1,0\n7,6,1 # the boat is here"],
  ["a comment that gives the usual order", "# each line is chickens, wolves, boat\n2,1,0\n7,6,1"],
  ["a drawn table", "| wolves | chickens | boat |\n|---|---|---|\n| 1 | 2 | 0 |\n| 6 | 7 | 1 |"],
  ["a code fence", "```\n2,1,0\n7,6,1\n```"],
])("reads %s", (_, text) => {
  expect(read(text)).toEqual({ state: { guards: 2, threats: 1, boat: "right" }, total: { guards: 9, threats: 7 } });
});

test.each([
  ["NaN,1,0\n7,6,1", /line 1: chickens must be a whole number.*"NaN"/],
  ["#REF!,1,0\n7,6,1", /line 1: chickens must be a whole number.*"#REF!"/],
  ["2,1.5,0\n7,6,1", /line 1: wolves must be a whole number/],
  ["2,1,0\n7,6", /line 2: it has 2 values/],
  ["right: 7,6,1\nleft: 2,1,0", /line 1.*left bank then right/],
  ["2,1,1\n7,6,1", /both banks/],
  ["2,1,0\n7,6,1\n0,0,0", /line 3: there is more after the two banks.*--goal/],
  ["", /no such line/],
])("refuses %j, and names the cause", (text, cause) => {
  expect(() => read(text)).toThrow(
    expect.objectContaining({ message: expect.stringMatching(cause), code: "invalid", parameter: "start" }),
  );
});

test.each([
  "# wolves,chickens,boat",
  "# Format: wolves, chickens and boat",
  "wolves,chickens,raft",
  "volves,chickens,boat",
  "wolves chickens",
  "wolves,chickens,boat\nchickens,wolves,boat",
])("warns that %j is not the order that is used", (header) => {
  expect(read(`${header}\n2,1,0\n7,6,1`).warning).toMatch(/^start, line 1: .* read as chickens,wolves,boat/);
});

/** What a file says to a person: its two lines of figures, in the order of its header, even a misspelt one. */
function written(text, header) {
  const lines = text.split("\n").filter((line) => /[a-z\d]/i.test(line.replace(/#.*/, "")));
  const figures = lines.slice(-2).map((line) =>
    line
      .replace(/#.*/, "")
      .match(/[^\s,]+/g)
      .map(Number),
  );
  const above = lines.slice(0, -2);
  const order = above.some((line) => line.includes(",")) ? header : COLUMNS;
  const [left, right] = figures.map((cells) => COLUMNS.map((name) => cells[order.indexOf(name)]));
  return {
    isWellFormed:
      above.every((line) => /[a-z]{2}/.test(line)) &&
      figures.every((cells) => cells.length === 3) &&
      left[2] + right[2] === 1,
    state: { guards: left[0], threats: left[1], boat: left[2] === 1 ? "left" : "right" },
    total: { guards: left[0] + right[0], threats: left[1] + right[1] },
  };
}

test("a slip gives a message, or the position as the file stands", () => {
  const counts = fc.array(fc.nat(12), { minLength: 4, maxLength: 4 });
  const orders = fc.shuffledSubarray(COLUMNS, { minLength: 3 });
  const files = fc.tuple(counts, fc.nat(1), fc.option(orders, { freq: 2 })).chain(([[a, b, c, d], boat, header]) => {
    const banks = [
      { chickens: a, wolves: b, boat },
      { chickens: c, wolves: d, boat: 1 - boat },
    ];
    const lines = banks.map((bank) => (header ?? COLUMNS).map((name) => bank[name]).join());
    const good = [header ?? "Test one", ...lines].join("\n");
    return fc.tuple(
      corrupted(good, "0129 ,.-x#", ["", "1,1,0", "3", "oops", "# note"]),
      fc.constant(header ?? COLUMNS),
    );
  });
  fc.assert(
    fc.property(files, ([text, header]) => {
      try {
        const { warning, ...position } = read(text);
        if (warning) expect(warning).toMatch(/line \d/);
        else expect({ isWellFormed: true, ...position }).toEqual(written(text, header));
      } catch (error) {
        if (error.name !== "InputError") throw error;
      }
    }),
    { numRuns: 2000 },
  );
});
