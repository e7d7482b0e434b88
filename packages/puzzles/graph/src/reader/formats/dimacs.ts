// The format of the DIMACS challenges: comments, then "p PROBLEM NODES EDGES", then a line for each edge.
import { faultAt } from "../faults.ts";
import { type Attribute, type LineKind, type ListedEdge, type Listing, roleOf } from "../listing.ts";
import { isComment } from "../table/table.ts";
import { numberedNodes } from "./numbered-nodes.ts";

/** For each problem, the letter that begins an edge, and what follows its nodes. */
const PROBLEMS: Record<string, { letter: "a" | "e"; names: string[] }> = {
  sp: { letter: "a", names: ["weight"] },
  max: { letter: "a", names: ["capacity"] },
  min: { letter: "a", names: ["low", "capacity", "cost"] },
  edge: { letter: "e", names: ["weight"] },
  col: { letter: "e", names: ["weight"] },
};
const PROBLEM_LINE = new RegExp(`^\\s*p\\s+(${Object.keys(PROBLEMS).join("|")})\\s+(\\d+)\\s+(\\d+)\\s*$`);

export function isDimacs(head: readonly string[]): boolean {
  return PROBLEM_LINE.test(head[firstStatement(head)] ?? "");
}

export function listDimacs(lines: readonly string[]): Listing {
  const start = firstStatement(lines);
  const [, problem, nodeCount, edgeCount] = PROBLEM_LINE.exec(lines[start]) ?? [];
  const { letter, names } = PROBLEMS[problem];
  const { nodes, nodeAt } = numberedNodes(Number(nodeCount));
  const attributes = names.map((name): Attribute => ({ name, kind: "attribute", role: roleOf(name), values: [] }));
  const edges: ListedEdge[] = [];
  for (let line = start + 2; line <= lines.length; line++) {
    const text = lines[line - 1];
    // A line about a node, such as the source of a flow, has no kind and so gets a warning.
    if (isRemark(text) || /^\s*n\s/.test(text)) continue;
    const [first, from, to, ...values] = text.trim().split(/\s+/);
    const fits = values.length === names.length || (letter === "e" && values.length === 0);
    if (first !== letter || to === undefined || !fits) {
      const shape = [letter, "FROM", "TO", ...(letter === "a" ? names : [])].join(" ");
      throw faultAt(
        "graph",
        line,
        `In this DIMACS file, an edge is written "${shape.replace(/ .*/, (rest) => rest.toUpperCase())}".`,
      );
    }
    edges.push({ from: nodeAt(from, line), to: nodeAt(to, line), line, way: letter === "a" ? "forward" : "both" });
    for (const [index, attribute] of attributes.entries()) attribute.values.push(values[index] ?? "");
  }
  const kindOf = (line: number): LineKind | undefined =>
    line === start + 1 ? "syntax" : isRemark(lines[line - 1]) ? "comment" : undefined;
  return { nodes, edges, attributes, kindOf, declared: { edges: Number(edgeCount), line: start + 1 } };
}

function firstStatement(lines: readonly string[]): number {
  return lines.findIndex((line) => !isRemark(line));
}

function isRemark(line: string): boolean {
  return /^\s*c/.test(line) || isComment(line);
}
