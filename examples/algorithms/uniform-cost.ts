// Uniform-cost search, or Dijkstra's: always expand the node that was cheapest to reach.
import { defineAlgorithm } from "statespace";

export default defineAlgorithm({
  id: "textbook-ucs",
  guarantee: "cheapest",
  complete: true,
  usesHeuristic: false,
  *search(space) {
    const frontier = space.frontier((node) => node.g);
    const closed = new Set<number>();
    frontier.push(space.root);
    while (frontier.size > 0) {
      const node = frontier.pop();
      // Only now is it certain that no cheaper route to this state is waiting.
      if (space.isGoal(node)) return node;
      if (closed.has(node.id)) continue;
      closed.add(node.id);
      for (const child of yield* space.expand(node)) frontier.push(child);
    }
  },
});
