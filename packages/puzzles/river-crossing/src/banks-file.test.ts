import { expect, test } from "vitest";
import { readBanks } from "./banks-file.ts";

const read = (text) => readBanks(text, "start", ["chickens", "wolves", "boat"]);

test.each([
  ["the courses' form", "2,1,0\n7,6,1\n"],
  ["CRLF, a byte-order mark and empty lines", "\uFEFF\r\n2, 1, 0\r\n\r\n7, 6, 1"],
  ["a title and comments", "Test 1\n2;1;0 # left\n7;6;1 // right"],
  ["a header in another order", "boat\twolves\tchickens\n0\t1\t2\n1\t6\t7"],
  ["labelled banks", "Left bank: 2,1,0\nRight bank: 7,6,1"],
  ["a spreadsheet's numbers", '"2.0","1E+00","０"\n7,6,1'],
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
  ["2,1,0\n7,6,1\n0,0,0", /line 3: there is a third bank/],
  ["", /no such line/],
])("refuses %j, and names the cause", (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});
