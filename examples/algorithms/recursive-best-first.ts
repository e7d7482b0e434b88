// Recursive best-first search (Korf, 1993): follow the best child until another route looks better. Then forget all
// below that child, but for the lowest f that was seen there.
import { defineAlgorithm, type TreeNode } from "statespace";

export default defineAlgorithm({
  id: "rbfs",
  guarantee: "cheapest",
  complete: true,
  *search(space) {
    /** Returns a goal, or else the node's new f, which is above the limit. */
    function* visit(node: TreeNode, f: number, limit: number): Generator<unknown, TreeNode | number> {
      if (space.isGoal(node)) return node;
      const children = (yield* space.expand(node))
        .filter((child) => !space.isCycle(child))
        .map((child) => ({ node: child, f: Math.max(f, child.g + child.h) }));
      for (;;) {
        const [best, next] = children.sort((a, b) => a.f - b.f);
        if (!best || best.f > limit || best.f === Infinity) return best?.f ?? Infinity;
        const found = yield* visit(best.node, best.f, Math.min(limit, next?.f ?? Infinity));
        if (typeof found !== "number") return found;
        best.f = found;
      }
    }
    const found = yield* visit(space.root, space.root.h, Infinity);
    if (typeof found !== "number") return found;
  },
});
