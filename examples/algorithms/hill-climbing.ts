// Hill climbing: always move to the child with the lowest estimate, and never look back. It may step sideways, but it
// gives up where every move is worse. So it makes no promise, and its giving up proves nothing.
import { defineAlgorithm } from "statespace";

export default defineAlgorithm({
  id: "hill-climbing",
  *search(space) {
    let node = space.root;
    while (!space.isGoal(node)) {
      const children = (yield* space.expand(node)).filter((child) => !space.isCycle(child));
      const [best] = children.sort((a, b) => a.h - b.h);
      if (!best || best.h > node.h) return;
      node = best;
    }
    return node;
  },
});
