import fc from "fast-check";
import { expect, test } from "vitest";
import { layOutGraph } from "./graph-layout.ts";
import { nameLines } from "./node-names.ts";

const widthOf = (text) => 8 * text.length;
const apart = (a, b) =>
  Math.abs(a.x - b.x) >= (a.width + b.width) / 2 || Math.abs(a.y - b.y) >= (a.height + b.height) / 2;

test("in any graph and any room, every node is on the sheet and clear of the others", () => {
  const graphs = fc
    .uniqueArray(fc.string({ maxLength: 30 }), { minLength: 1, maxLength: 25, size: "max" })
    .chain((nodes) => {
      const edge = fc.record({ from: fc.constantFrom(...nodes), to: fc.constantFrom(...nodes), cost: fc.nat(999) });
      return fc.record({ nodes: fc.constant(nodes), edges: fc.array(edge, { maxLength: 40, size: "max" }) });
    });
  const side = fc.integer({ min: 100, max: 1000 });
  fc.assert(
    fc.property(graphs, side, side, (graph, width, height) => {
      const layout = layOutGraph(graph, { width, height }, widthOf);
      expect(layout.nodes.map(({ name }) => name)).toEqual(graph.nodes);
      expect(layout.edges.filter(({ curve }) => !curve.includes("NaN"))).toHaveLength(graph.edges.length);
      for (const node of layout.nodes) {
        expect(Math.abs(node.x - layout.width / 2) + node.width / 2).toBeLessThanOrEqual(layout.width / 2);
        expect(Math.abs(node.y - layout.height / 2) + node.height / 2).toBeLessThanOrEqual(layout.height / 2);
        expect(layout.nodes.filter((other) => !apart(node, other))).toEqual([node]);
      }
    }),
    { numRuns: 25 },
  );
});

test("names that differ are drawn differently, however long and wherever they differ", () => {
  const names = fc.uniqueArray(fc.tuple(fc.nat(150), fc.constantFrom("A", "B")), { selector: String, maxLength: 6 });
  fc.assert(
    fc.property(names, (changes) => {
      const drawn = nameLines(changes.map(([at, letter]) => `${"x".repeat(at)}${letter}`.padEnd(151, "x")));
      expect(new Set(drawn.map((lines) => lines.join(""))).size).toBe(changes.length);
    }),
  );
});
