import { faultAt, quote, tooLarge } from "../faults.ts";

const MOST_NODES = 2_000_000;

export interface NumberedNodes {
  nodes: string[];
  /** The node that a word on this line stands for. */
  nodeAt(word: string, line: number): string;
}

/** For the formats that say how many nodes there are, and number them from 1. */
export function numberedNodes(count: number): NumberedNodes {
  if (count > MOST_NODES) throw tooLarge("graph", MOST_NODES, "node");
  const nodes = Array.from({ length: count }, (_, index) => `${index + 1}`);
  return {
    nodes,
    nodeAt(word, line) {
      const node = /^\d+$/.test(word) ? nodes[Number(word) - 1] : undefined;
      if (node) return node;
      throw faultAt("graph", line, `The nodes are numbered from 1 to ${count}, so ${quote(word)} is not one.`);
    },
  };
}
