// IDA* (Korf, 1985): depth-first search within a bound on g + h, which each pass raises as little as it can.
import { defineAlgorithm } from "statespace";

export default defineAlgorithm({
  id: "textbook-idastar",
  guarantee: "cheapest",
  complete: true,
  *search(space) {
    for (let bound = space.root.h; bound < Infinity; ) {
      space.bound = bound; // Only for the trace.
      let lowestCutOff = Infinity;
      const stack = [space.root];
      for (let node = stack.pop(); node; node = stack.pop()) {
        if (space.isCycle(node)) continue;
        const f = node.g + node.h;
        if (f > bound) lowestCutOff = Math.min(lowestCutOff, f);
        else if (space.isGoal(node)) return node;
        else stack.push(...(yield* space.expand(node)).reverse());
      }
      bound = lowestCutOff;
    }
  },
});
