// The files that `new` writes.

export function plainStarter(id: string): string {
  return `import { defineProblem, definePuzzle, z } from "statespace";

const JUMPS = [[1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1], [-1, 2]];

export default definePuzzle({
  id: "${id}",
  rules: "Take a chess knight from the top left corner of the board to the bottom right.",

  // Each parameter becomes a flag, such as --size 6.
  params: z.object({
    size: z.int().min(1).max(100).default(5).describe("squares along a side"),
  }),

  problem: ({ size }) =>
    defineProblem({
      // A state is any plain data. Two states with the same contents are the same state.
      initial: { row: 1, column: 1 },
      // The states are only data, so they may be kept as bytes, which is faster and takes far less memory.
      compact: true,
      isGoal: ({ row, column }) => row === size && column === size,
      // Make a new state for each move, and leave the old one as it is. A move costs 1 unless you give a \`cost\`.
      *successors(square) {
        for (const [down, across] of JUMPS) {
          const row = square.row + down;
          const column = square.column + across;
          if (row >= 1 && row <= size && column >= 1 && column <= size)
            yield { action: \`to \${row},\${column}\`, state: { row, column } };
        }
      },
    }),

  // A picture is optional. Without one, the state itself is printed.
  scene: ({ row, column }, { size }) => ({
    kind: "grid",
    rows: Array.from({ length: size }, (_, y) =>
      Array.from({ length: size }, (_, x) => ({ text: y + 1 === row && x + 1 === column ? "N" : "" })),
    ),
  }),
});
`;
}

export function rulesStarter(id: string): string {
  return `import { definePuzzle, fromRules, z } from "statespace";

export default definePuzzle({
  id: "${id}",
  rules: "The frogs (F) and toads (T) must change sides. Each steps forward into the gap, or hops over the other kind.",

  // Each parameter becomes a flag, such as --each 4.
  params: z.object({
    each: z.int().min(1).max(20).default(3).describe("frogs, and toads"),
  }),

  problem({ each }) {
    // The variables are the places of an array, or the keys of an object. Each holds a string, a number or a boolean.
    const initial = [..."F".repeat(each), "", ..."T".repeat(each)];
    const rules = [];
    for (const from of initial.keys())
      for (const [animal, other, way] of [["F", "T", 1], ["T", "F", -1]] as const) {
        const [next, beyond] = [from + way, from + 2 * way];
        // A rule is a move: it is allowed \`when\` these variables have these values, and it \`set\`s those.
        // It costs 1 unless you give a \`cost\`.
        if (next in initial)
          rules.push({
            action: \`step \${from + 1} to \${next + 1}\`,
            when: { [from]: animal, [next]: "" },
            set: { [from]: "", [next]: animal },
          });
        if (beyond in initial)
          rules.push({
            action: \`hop \${from + 1} to \${beyond + 1}\`,
            when: { [from]: animal, [next]: other, [beyond]: "" },
            set: { [from]: "", [beyond]: animal },
          });
      }
    // There is no heuristic to write: one that never overestimates is worked out from the rules.
    return fromRules({ initial, goal: initial.toReversed(), rules });
  },

  // A picture is optional. Without one, the state itself is printed.
  scene: (places) => ({ kind: "grid", rows: [places.map((text) => ({ text }))] }),
});
`;
}

export function algorithmStarter(id: string): string {
  return `import { defineAlgorithm } from "statespace";

export default defineAlgorithm({
  id: "${id}",
  // What it promises, which the doctor tests: "cheapest", "fewest-moves", "within-weight" or "none".
  guarantee: "cheapest",
  // Returning nothing proves that there is no solution.
  complete: true,

  // This is A*. A node has state, g (the cost so far), h (the estimate), depth, parent, action and id.
  *search(space) {
    // The lowest priority comes first. Try node.g for uniform-cost search, or node.h for greedy search.
    const frontier = space.frontier((node) => node.g + node.h);
    // The best node so far for each state. Equal states have the same id.
    const reached = new Map([[space.root.id, space.root]]);
    frontier.push(space.root);
    while (frontier.size > 0) {
      const node = frontier.pop();
      if (reached.get(node.id) !== node) continue;
      if (space.isGoal(node)) return node;
      // Always write yield* before expand. It is where the search is counted, traced and stopped.
      for (const child of yield* space.expand(node)) {
        if (child.g >= (reached.get(child.id)?.g ?? Infinity)) continue;
        reached.set(child.id, child);
        frontier.push(child);
      }
    }
  },
});
`;
}
