import { expect, test } from "vitest";
import { read, warningOf } from "../testing/reading.ts";

test.each([
  ["A <-> B 2\nB -> C 3", "A>B:2 B>A:2 B>C:3"],
  ["A -- B 2\nB -- C 3", "A-B:2 B-C:3"],
  ["B <- A 2\nB -> C 3", "A>B:2 B>C:3"],
  ["Source,Target,Type,Weight\nA,B,Undirected,2\nB,C,Undirected,3", "A-B:2 B-C:3"],
  ["Source,Target,Type,Weight\nA,B,Undirected,2\nB,C,Directed,3", "A>B:2 B>A:2 B>C:3"],
  ["from,to,oneway,cost\nA,B,no,2\nB,C,yes,3", "A>B:2 B>A:2 B>C:3"],
  ["from,to,type\nA,B,road\nB,C,ferry", "A>B:1 B>C:1"],
  ["from,to,direction\nA,B,forward\nB,C,back", "A>B:1 B>C:1"],
])("the directions of %j are read with no doubt", (text, edges) => {
  expect([read(text), warningOf(text)]).toEqual([edges, ""]);
});

test.each([
  ["Source,Target,Type\nA,B,Undirected\nB,C,Undirectd", /line 3 was read as one-way, as "Undirectd"/],
  ["# Undirected graph\nA B\nB C", /Line 1 says that edges go both ways.*--undirected/],
])("a direction in doubt is named with its line: %j", (text, doubt) => expect(warningOf(text)).toMatch(doubt));
