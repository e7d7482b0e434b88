import { expect, test } from "vitest";
import { read, warningOf } from "../../testing/reading.ts";
import { readGraph } from "../read-graph.ts";

test.each([
  ["chains and groups", "digraph { a -> {b c} -> d }", "a>b:1 a>c:1 b>d:1 c>d:1"],
  ["a list of nodes at either end", "digraph { a -> b, c; d, e -> f }", "a>b:1 a>c:1 d>f:1 e>f:1"],
  ["an edge to a subgraph", "digraph { a -> subgraph s { b c } }", "a>b:1 a>c:1"],
  ["a subgraph that is opened twice", "digraph { subgraph s { b } a -> subgraph s { c } }", "a>b:1 a>c:1"],
  [
    "defaults that a subgraph keeps when it is opened again",
    "digraph { subgraph s { edge [weight=3]; a -> b } c -> d [weight=2]; subgraph s { e -> f } }",
    "a>b:3 c>d:2 e>f:3",
  ],
  ["a comment before the brace", "digraph G /* roads */ // of May\n{ a -> b }", "a>b:1"],
  ["labels as costs", '\uFEFF// roads\r\ndigraph "G" {\r\n "a b":n -> c [label="2.5"] }', "a b>c:2.5"],
  ["len as the cost", "graph { a -- b [len=2.5]; b -- c [len=4] }", "a-b:2.5 b-c:4"],
  ["weights, which default to 1", 'digraph { a -> b [weight=3, label="road"]; b -> c }', "a>b:3 b>c:1"],
  ["a cost over the others", "digraph { a -> b [cost=2, weight=3, label=4] }", "a>b:2"],
  ["several lists of attributes", "digraph { a -> b [color=red] [cost=2] }", "a>b:2"],
  ["joined strings", 'digraph { "a" + "b" -> c }', "ab>c:1"],
  ["names that only look like the same number", "digraph { 007 -> 7 }", "007>7:1"],
  ["defaults within a subgraph", "digraph { edge [weight=2]; { edge [weight=3]; a -> b } b -> c }", "a>b:3 b>c:2"],
  ["directions", "digraph { a -> b [dir=both]; c -> d [dir=back] }", "a>b:1 b>a:1 d>c:1"],
  ["a strict graph", "strict graph { a -- b [weight=1]; b -- a [weight=5] }", "b-a:5"],
])("DOT may have %s", (_, text, edges) => expect(read(text)).toBe(edges));

test("DOT keeps its lone nodes, and says whether it is directed", () => {
  expect(readGraph("graph { z; a -- b }")).toMatchObject({ nodes: ["z", "a", "b"], directed: false });
});

test("figures that are not the cost are named, unless they only say how to draw", () => {
  expect(warningOf("digraph {\n a -> b [cost=2, toll=9] }")).toMatch(/"toll" \("9" on line 2\) are not used/);
  expect(warningOf("digraph { a -> b [cost=2, color=gray40, fontsize=9] }")).toBe("");
});

test("the cost may be chosen", () => {
  const text = "digraph { a -> b [label=2, weight=3] }";
  expect(["label", "weight", "none"].map((cost) => read(text, { cost }))).toEqual(["a>b:2", "a>b:3", "a>b:1"]);
});

test.each([
  ["digraph {\n a -> }", /line 2, column 7: .*can't have "}" here/],
  ["digraph { a -- b }", /"->"/],
  ["digraph { a -> b [label=2]\n b -> c }", /line 2: .*no label/],
  ["digraph { a -> b [label=2, weight=3] }", /differ.*--cost/],
  [`digraph { ${"{".repeat(5000)}`, /^graph/],
])("DOT is refused with a reason, case %#", (text, message) => expect(() => readGraph(text)).toThrow(message));
