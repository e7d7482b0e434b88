import { solvePuzzle } from "@statespace/puzzle-runner";
import { expect, test } from "vitest";
import { graph } from "../index.ts";
import { read, warningOf } from "../testing/reading.ts";

const TRIPS = "from,to,km,minutes\nA,B,4,9";

test.each([
  [TRIPS, "km", "A>B:4"],
  [TRIPS, "Minutes", "A>B:9"],
  [TRIPS, "none", "A>B:1"],
  ["A,B,4,9\nB,C,5,8", "4", "A>B:9 B>C:8"],
  ["A B {'weight': 3, 'toll': 7}", "toll", "A>B:7"],
])("in %j, the cost %s may be chosen", (text, cost, edges) => expect(read(text, { cost })).toBe(edges));

test("a cost that isn't there is refused with those that are", () => {
  expect(() => read(TRIPS, { cost: "minuts" })).toThrow(/minutes/);
});

test("a cost comes before a weight, and a weight before a measure", () => {
  expect(read("from,to,km,weight,cost\nA,B,4,5,6")).toBe("A>B:6");
  expect(read("from,to,km,weight\nA,B,4,5")).toBe("A>B:5");
});

test("figures that are not the cost are named with a line, even when the cost was chosen", () => {
  expect(warningOf("from,to,km,cost\nA,B,4,6")).toMatch(/"km" \("4" on line 2\) are not used.*--cost km/);
  expect(warningOf(TRIPS, { cost: "km" })).toMatch(/"minutes" \("9" on line 2\) are not used\.$/);
});

test("costs whose sum overflows are never taken for the lack of a route", () => {
  expect(() => solvePuzzle(graph, { graph: "A,B,1e308\nB,C,1e308", from: "A", to: "C" })).toThrow(/too large/);
});

test("a cost that can't be added exactly gets a warning", () => {
  const report = solvePuzzle(graph, { graph: "A,B,1\nB,C,1e17", from: "A", to: "C" });
  expect(report.warning).toMatch(/line 2/);
});
