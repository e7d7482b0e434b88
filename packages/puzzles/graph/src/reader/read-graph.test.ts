import { InputError } from "@statespace/puzzle-kit";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { read, warningOf } from "../testing/reading.ts";
import { readEstimates } from "./estimates.ts";
import { readGraph } from "./read-graph.ts";

describe("an edge list", () => {
  test.each([
    ["commas", "A,B,2\nB,C,3.5"],
    ["spaces after commas", 'A, "B" , 2\r\nB, C, 3.5\r\n'],
    ["a header", "\uFEFFfrom,to,cost\nA,B,2\nB,C,3.5"],
    ["a header in another order", "Distance (km),Destination,Origin\n2,B,A\n3.5,C,B"],
    ["a header in another language", "Von;Nach;Kosten\nA;B;2\nB;C;3,5"],
    ["a header with other columns", 'id,Source,Target,Note,Weight\n1,A,B,"two\nlines",2\n2,B,C,,3.5'],
    ["a data frame's index", ",source,target,effort\n0,A,B,2\n1,B,C,3.5"],
    ["a cost beside a time", "from,to,time,cost\nA,B,9,2\nB,C,9,3.5"],
    ["a repeated header", "from,to,cost\nA,B,2\nfrom,to,cost\nB,C,3.5"],
    ["titles and margins", ",,,\nRoads,,,\n,,,\n,From,To,km\n,A,B,2\n,,,\n,B,C,3.5\n"],
    ["a title with a comma", "Roads, May\nA,B,2\nB,C,3.5"],
    ["a title over spaces", "The roads of the island\nA B 2\nB C 3.5"],
    ["comments", "# roads\nA B 2 # short\n// next\nB C 3.5"],
    ["a separator line", "sep=;\nA;B;2\nB;C;3,5"],
    ["tabs", "A\tB\t2\nB\tC\t3,5"],
    ["tabs that line up", "A\t\tB\t2\nB\tC\t\t3.5"],
    ["spaces and decimal commas", "A B 2,0\nB C 3,5"],
    ["trailing commas", "A,B,2,\nB,C,3.5,"],
    ["arrows", "A -> B: 2\nB->C 3.5"],
    ["arrows and decimal commas", "A -> B 2\nB -> C 3,5"],
    ["a title with a colon and a comma", "Roads: north, south and west\nA B 2\nB C 3.5"],
    ["markdown", "| from | to | cost |\n|---|---|--:|\n| A | B | 2 |\n| B | C | 3.5 |"],
    ["units", "A,B,2 km\nB,C,3.5 km"],
    ["money", "A;B;2,00 €\nB;C;3,50 €"],
    ["units and a total", "from,to,cost\n,,km\nA,B,2\nB,C,3.5\nTotal,,5.5"],
    ["a fence and full-width characters", "```csv\nA,Ｂ,２\nB,C,3.5\n```"],
    ["counts on the first line", "3 2\nA B 2\nB C 3.5"],
  ])("may have %s", (_, text) => expect(read(text)).toBe("A>B:2 B>C:3.5"));

  test.each([
    ["no costs", "A B\nB C", "A>B:1 B>C:1"],
    ["a header and no costs", "source,target\nA,B", "A>B:1"],
    ["nodes named like a header", "start,end\nstart,A\nA,end", "start>end:1 start>A:1 A>end:1"],
    ["a header that shares a node's name", "u,v,w\nu,x,3", "u>x:3"],
    ["a lone edge named like a header", "u v", "u>v:1"],
    ["a weighted edge named like a header", "source,target,4\nA,B,1", "source>target:4 A>B:1"],
    ["numbers for names", "1 2 5\n2 3 6", "1>2:5 2>3:6"],
    ["quoted names", '"New York" "San Jose" 4\n\'El Paso\' Reno 5', "New York>San Jose:4 El Paso>Reno:5"],
    [
      "names with spaces in wide columns",
      "New York   Reno      4\nReno       San Jose  5",
      "New York>Reno:4 Reno>San Jose:5",
    ],
    ["names with commas", '"0,0","2,1",1', "0,0>2,1:1"],
    ["names with numbers", "Room 1,Room 2,5\nRoom 2,Room 3,6", "Room 1>Room 2:5 Room 2>Room 3:6"],
    ["accents typed in two ways", "Ia\u0073\u0326i,A\nB,Ia\u0219i", "Iași>A:1 B>Iași:1"],
    ["thousands that another value settles", 'A,B,"1,200"\nB,C,0.5', "A>B:1200 B>C:0.5"],
    ["thousands beside decimal commas", "A;B;1.200\nB;C;0,5\nC;D;1 300", "A>B:1200 B>C:0.5 C>D:1300"],
    ["three decimals", "A,B,1.200\nB,C,1e3", "A>B:1.2 B>C:1000"],
  ])("may have %s", (_, text, edges) => expect(read(text)).toBe(edges));

  test.each([
    ["", /no edges/],
    ["from,to,cost\n", /no edges/],
    ["A,B,x\nB,C,3", /line 1: The cost "x" is not a number/],
    ["A,B\nB,C,3", /line 1: This line has no cost/],
    ["A,B,1\n\nB,C,-3", /line 3: .* negative/],
    ["A,B,1\nB,C,1e999", /line 2: .* too large/],
    ["A,B,1\nB,C,3O\nC,D,2", /line 2: The cost "3O"/],
    ["A,B,1 km\nB,C,300 m", /line 2: .* different units/],
    ["A,B,1\nC\nB,C,2", /line 2: An edge needs two nodes/],
    ["A,B,1\n,C,2", /line 2: An edge needs two nodes/],
    ["from,to,cost\nA,B,1,5", /line 2: This line has 4 fields.*quotes/],
    ["A B 1\nNew York B 2\nB C 1", /line 2: .*name that has a space/],
    ['A,B,"1,200"', /may mean 1200 or 1.2/],
    ["A;B;1.200", /may mean 1200 or 1.2/],
    ['A,B,1\n"B,C,2\nC,D,3', /line 2: A quote/],
    ["from,to,km,minutes\nA,B,1,2", /"km" or "minutes"/],
    ["3 2\n1 2\n2 3", /line 1: .*numbers of nodes and edges/],
    ["A: B, C\nB: D\nC: D", /line 1: .*adjacency list/],
    ["A -> B\nB -> C,D", /line 2: .*adjacency list/],
    ["1: 2, 3\n2: 3, 4\n4:", /line 1: .*adjacency list/],
    ["A B 1\nB,C,1\nA,C,50", /line 1: This looks like an edge/],
    ["A,B\nB C\nA C\nC D", /line 1: This looks like an edge/],
    ["From,To,Cost\n#1 Dock,B,1\nA,#1 Dock,1\nA,B,9", /line 2: This may be a comment, or an edge from "#1 Dock"/],
    ["A B\n".repeat(1_000_001), /too large/],
  ])("is refused with a reason, case %#", (text, message) => expect(() => readGraph(text)).toThrow(message));

  test.each([
    ["From,To,Drive\nA,B,0:30\nB,C,0:45", /the column "Drive" \("0:30" on line 2\) are not used/],
    ["A,B,1\n#N/A,B,2", /Line 2 of the graph, "#N\/A,B,2", was left out as a comment/],
    ["id,from,to,note\n1,A,B,paved\n# B,A,closed\n2,B,C,", /^$/],
  ])("says what it left out of %j, if that may have been meant", (text, doubt) => {
    expect(warningOf(text)).toMatch(doubt);
  });
});

describe("estimates", () => {
  const nodes = ["A", "New York", "G"];
  test.each([
    "A,2.5\nNew York,7",
    "Straight-line distances\nCity;h(n)\nA;2,5\nNew York;7",
    "A 2.5\nNew York 7",
    "node,h,note\nA,2.5,near\nNew York,7,",
    "A: 2.5\nNew York = 7",
    "h\tnode\n2.5\tA\n7\tNew York",
    '{"A": 2.5, "New York": 7}',
    "{\n 'A': 2.5,\n 'New York': 7,\n}",
  ])("are read from %j", (text) => {
    expect(Object.fromEntries(readEstimates(text, nodes).given)).toEqual({ A: 2.5, "New York": 7 });
  });

  test("may mark a dead end", () => expect(readEstimates("A,inf", nodes).given.get("A")).toBe(Infinity));

  test.each([
    ["new york,7\nA,1", /line 1: There is no node "new york". Did you mean "New York"/],
    ["A,far", /line 1: The estimate "far" is not a number/],
    ["A,1\nA,2", /line 2: "A" already has/],
    ["A,1,5", /only a node and its estimate/],
    ["nothing", /none in it/],
    ["node,h\nMill,1\nFord,2", /none of their nodes, such as "Mill"/],
  ])("are refused with a reason: %j", (text, message) => expect(() => readEstimates(text, nodes)).toThrow(message));
});

test("a graph is read back from every form", () => {
  const name = fc.constantFrom(
    "A",
    "b",
    "7",
    "12",
    "New York",
    "Łódź",
    "x,y",
    "a;b",
    "O'Hare",
    "#1",
    "end",
    "start",
    "a->b",
  );
  const edges = fc.array(fc.record({ from: name, to: name, cost: fc.nat(400).map((n) => n / 4) }), { minLength: 1 });
  const quoted = (text) => (/^[\p{L}\d]+$/u.test(text) ? text : `"${text}"`);
  const table = (between, point) => (list, header) =>
    [
      ...(header ? [["from", "to", "cost"]] : []),
      ...list.map(({ from, to, cost }) => [quoted(from), quoted(to), `${cost}`.replace(".", point)]),
    ]
      .map((fields) => fields.join(between))
      .join("\n");
  const dot = (list) =>
    `digraph {\n${list.map(({ from, to, cost }) => `"${from}" -> "${to}" [label=${cost}]`).join("\n")}}`;
  const writers = fc.constantFrom(
    table(",", "."),
    table(", ", "."),
    table(";", ","),
    table("\t", ","),
    table(" ", "."),
    dot,
  );
  fc.assert(
    fc.property(edges, writers, fc.boolean(), (list, write, header) => {
      const text = write(list, header);
      expect(readGraph(text).edges, text).toEqual(list.map((edge) => ({ ...edge })));
    }),
    { numRuns: 1000 },
  );
});

test("any text gives a graph and estimates, or a clear error", () => {
  const pieces = [...'AAB12,,;\t  \n\n"#.-{}[]=|:', "->", "from", "to", "cost", "digraph{", "label="];
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 25, size: "max" }), (text) => {
      for (const costs of [
        () => readGraph(text).edges.map(({ cost }) => cost),
        () => [...readEstimates(text, ["A", "B"]).given.values()],
      ])
        try {
          expect(costs().every((cost) => cost >= 0)).toBe(true);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
        }
    }),
    { numRuns: 3000 },
  );
});
