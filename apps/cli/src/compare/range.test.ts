import { expect, test } from "vitest";
import { parseRange } from "./range.ts";

test.each([
  ["1..4", [1, 2, 3, 4]],
  ["10..35:10", [10, 20, 30]],
  ["-1..1", [-1, 0, 1]],
  ["0.1..0.3:0.1", [0.1, 0.2, 0.3]],
  ["8, 1..2", [8, 1, 2]],
  ["many", undefined],
])("%s is %j", (text, values) => {
  expect(parseRange(text, "n")).toEqual(values);
});

test.each([
  ["5..1", "upwards"],
  ["1..5:0", "more than 0"],
  ["1...5", "not a range"],
  ["1,000", "one number or a list"],
  ["1..999999999999", "at most 200,000"],
])("%s is refused", (text, message) => {
  expect(() => parseRange(text, "n")).toThrow(message);
});
