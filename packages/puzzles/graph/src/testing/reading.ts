import { InputError } from "@statespace/puzzle-kit";
import type { ReadingOptions } from "../reader/listing.ts";
import { readGraph } from "../reader/read-graph.ts";

/** The edges as "A>B:2 B>C:3", or "A-B:2" in an undirected graph. */
export function read(text: string, options?: ReadingOptions): string {
  const { edges, directed } = readGraph(text, options);
  return edges.map(({ from, to, cost }) => `${from}${directed ? ">" : "-"}${to}:${cost}`).join(" ");
}

export function warningOf(text: string, options?: ReadingOptions): string {
  return readGraph(text, options).doubt ?? "";
}

/** The moves that these edges allow, in a form that can be compared. */
export function movesOf(edges: readonly (readonly [string, string, number, boolean?])[]): string[] {
  const moves = edges.flatMap(([from, to, cost, isTwoWay]) => [
    `${from}>${to}:${cost}`,
    ...(isTwoWay ? [`${to}>${from}:${cost}`] : []),
  ]);
  return [...new Set(moves)].sort();
}

/** What a user would get: the moves, a message, or both. */
export function outcomeOf(text: string, options?: ReadingOptions): { moves?: string[]; message?: string } {
  try {
    const { edges, directed, doubt } = readGraph(text, options);
    return { moves: movesOf(edges.map(({ from, to, cost }) => [from, to, cost, !directed])), message: doubt };
  } catch (error) {
    if (error instanceof InputError) return { message: error.message };
    throw error;
  }
}
