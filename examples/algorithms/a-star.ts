// A*: always expand the node whose cost so far, plus the estimate of the rest, is lowest.
import { defineAlgorithm } from "statespace";

export default defineAlgorithm({
  id: "textbook-astar",
  guarantee: "cheapest",
  complete: true,
  *search(space) {
    const frontier = space.frontier((node) => node.g + node.h);
    const reached = new Map([[space.root.id, space.root]]);
    frontier.push(space.root);
    while (frontier.size > 0) {
      const node = frontier.pop();
      if (reached.get(node.id) !== node) continue; // A cheaper route turned up while this one waited.
      if (space.isGoal(node)) return node;
      for (const child of yield* space.expand(node)) {
        // This reopens a state that was expanded already, which an inconsistent heuristic makes necessary.
        if (child.g >= (reached.get(child.id)?.g ?? Infinity)) continue;
        reached.set(child.id, child);
        frontier.push(child);
      }
    }
  },
});
