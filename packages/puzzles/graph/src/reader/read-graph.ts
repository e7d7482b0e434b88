import { isDot, readDot } from "./dot.ts";
import { readEdgeList } from "./edge-list.ts";
import type { WrittenGraph } from "./written-graph.ts";

export function readGraph(text: string): WrittenGraph {
  return isDot(text) ? readDot(text) : readEdgeList(text);
}
