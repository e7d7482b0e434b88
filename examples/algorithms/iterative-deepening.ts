// Iterative deepening: depth-first search to a limit of 0 moves, then 1, then 2... It holds only the current path.
import { defineAlgorithm } from "statespace";

export default defineAlgorithm({
  id: "textbook-iddfs",
  guarantee: "fewest-moves",
  complete: true,
  usesHeuristic: false,
  *search(space) {
    for (let limit = 0; ; limit++) {
      space.bound = limit; // Only for the trace.
      let wasCutOff = false;
      const stack = [space.root];
      for (let node = stack.pop(); node; node = stack.pop()) {
        if (space.isGoal(node)) return node;
        if (space.isCycle(node)) continue;
        if (node.depth === limit) wasCutOff = true;
        else stack.push(...(yield* space.expand(node)).reverse());
      }
      if (!wasCutOff) return; // This pass saw everything.
    }
  },
});
