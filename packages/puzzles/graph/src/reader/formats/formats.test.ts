import { describe, expect, test } from "vitest";
import { read, warningOf } from "../../testing/reading.ts";

test.each([
  ["networkx", "A B {'weight': 3}\nB C {'weight': 0.5, 'color': 'red'}", "A>B:3 B>C:0.5"],
  ["networkx without weights", "A B {}\nB C {}", "A>B:1 B>C:1"],
  ["DIMACS arcs", "c roads\np sp 3 2\na 1 2 7\na 2 3 4", "1>2:7 2>3:4"],
  ["DIMACS edges", "p edge 3 2\ne 1 2\ne 2 3", "1-2:1 2-3:1"],
  ["Matrix Market", "%%MatrixMarket matrix coordinate real general\n3 3 2\n1 2 7\n2 3 4", "1>2:7 2>3:4"],
  ["symmetric Matrix Market", "%%MatrixMarket matrix coordinate pattern symmetric\n3 3 1\n2 1", "2-1:1"],
])("%s is read with no doubt", (_, text, edges) => expect([read(text), warningOf(text)]).toEqual([edges, ""]));

test("a file that has lost a line says so, if it gives its size", () => {
  expect(warningOf("p sp 3 3\na 1 2 7\na 2 3 4")).toMatch(/Line 1 promises 3 edges, but the graph has 2/);
});

describe("an adjacency matrix", () => {
  test("is known by having the same labels twice", () => {
    const text = ",A,B,C\nA,0,1,0\nB,0,0,3\nC,2,0,0";
    expect([read(text), warningOf(text)]).toEqual(["A>B:1 B>C:3 C>A:2", ""]);
  });

  test("with labels has its own faults named, not those of an edge list", () => {
    expect(() => read(",A,B,C\nA,0,1,0\nB,0,0,#DIV/0!\nC,2,0,0")).toThrow(/line 3: "#DIV\/0!" in the matrix/);
  });

  test.each([
    ["zeros", "0 1 0\n0 0 3\n2 0 0"],
    ["dashes", "- 1 -\n- - 3\n2 - -"],
    ["infinities", "0,1,inf\ninf,0,3\n2,inf,0"],
    ["brackets", "[[0, 1, 0],\n [0, 0, 3],\n [2, 0, 0]]"],
  ])("may have %s, and numbers its nodes from 0", (_, text) => {
    expect([read(text, { matrix: true }), warningOf(text, { matrix: true })]).toEqual(["0>1:1 1>2:3 2>0:2", ""]);
  });

  test.each(["0 1 5\n1 0 1\n5 1 0", "0 1 5\n1 2 1\n0 2 9"])("that may be three edges names --matrix: %j", (text) => {
    expect(warningOf(text)).toMatch(/3x3 adjacency matrix.*--matrix/);
  });

  test("that is a triangle names --undirected", () => {
    expect(warningOf(",A,B,C\nA,,1,2\nB,,,3\nC,,,")).toMatch(/one side of the diagonal.*--undirected/);
  });

  test.each([
    ["0 1 0\n0 0\n2 0 0", /line 2/],
    ["0 1 0\n0 0 three\n2 0 0", /line 2: "three"/],
    ["digraph { a -> b }", /DOT, not a matrix/],
  ])("is refused with a reason: %j", (text, message) => expect(() => read(text, { matrix: true })).toThrow(message));
});

test.each([
  ["type octile\nheight 2\nwidth 2\nmap\n..\n.@", /Moving AI map.*examples\/grid-map\.ts/],
  ['<?xml version="1.0"?>\n<graphml>', /GraphML/],
  ["graph [\n node [ id 1 ]\n]", /GML/],
  ['*Vertices 2\n1 "a"\n2 "b"\n*Edges\n1 2', /Pajek/],
  ['{"A": {"B": 2}}', /JSON/],
  ["NAME: three\nTYPE: TSP\nDIMENSION: 3", /TSPLIB/],
])("a format that is not read is named: %j", (text, message) => expect(() => read(text)).toThrow(message));
