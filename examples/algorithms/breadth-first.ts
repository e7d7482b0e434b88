// Breadth-first search: expand the states in the order that they were reached.
import { defineAlgorithm } from "statespace";

export default defineAlgorithm({
  id: "textbook-bfs",
  guarantee: "fewest-moves",
  complete: true,
  usesHeuristic: false,
  *search(space) {
    if (space.isGoal(space.root)) return space.root;
    const frontier = space.frontier(); // With no priority, it is first in, first out.
    const reached = new Set([space.root.id]);
    frontier.push(space.root);
    while (frontier.size > 0) {
      for (const child of yield* space.expand(frontier.pop())) {
        // No later route can be shorter, so the goal test need not wait for the child's turn.
        if (space.isGoal(child)) return child;
        if (reached.has(child.id)) continue;
        reached.add(child.id);
        frontier.push(child);
      }
    }
  },
});
