// Pattern databases: solve a smaller puzzle completely, once, and use its answers as the heuristic for a larger one.
import { defineProblem, definePuzzle, maxOf, type Problem, patternDatabase, sumOf, z } from "statespace";

const PEGS = "ABCD";

/** A state is a letter for each disc's peg, smallest disc first. */
function hanoi(discs: number): Problem<string, string> {
  function* moves(pegOf: string, backwards: boolean): Generator<{ action: string; state: string }> {
    for (const from of PEGS) {
      const disc = pegOf.indexOf(from);
      for (const to of PEGS)
        if (disc >= 0 && !pegOf.slice(0, disc + 1).includes(to))
          yield {
            action: backwards ? `${to} to ${from}` : `${from} to ${to}`,
            state: pegOf.slice(0, disc) + to + pegOf.slice(disc + 1),
          };
    }
  }
  const goal = "D".repeat(discs);
  return defineProblem({
    compact: true,
    initial: "A".repeat(discs),
    goals: [goal],
    isGoal: (pegOf) => pegOf === goal,
    successors: (pegOf) => moves(pegOf, false),
    predecessors: (pegOf) => moves(pegOf, true),
  });
}

/** The moves that some neighbouring discs would need if the others weren't there. */
function alone(first: number, end: number): (pegOf: string) => number {
  return patternDatabase({ problem: hanoi(end - first), abstract: (pegOf: string) => pegOf.slice(first, end) });
}

export default definePuzzle({
  id: "four-peg-hanoi",
  title: "Towers of Hanoi with four pegs",
  rules: "Move the tower from peg A to peg D, one disc at a time. A disc never rests on a smaller one.",
  params: z.object({ discs: z.int().min(1).max(12).default(6).describe("discs in the tower") }),
  problem: ({ discs }) => hanoi(discs),
  heuristics: {
    // A move is of one disc, so the estimates for separate discs add up. Of two ways to split them, take the larger.
    patterns({ discs }) {
      const few = Math.max(discs >> 2, discs - 8);
      const splitAt = (disc: number): ((pegOf: string) => number) => sumOf(alone(0, disc), alone(disc, discs));
      return maxOf(splitAt(few), splitAt(discs - few));
    },
  },
  // The fewest moves are the Frame-Stewart numbers, OEIS A007664.
  presets: {
    six: { params: { discs: 6 }, cost: 17 },
    eight: { params: { discs: 8 }, cost: 33 },
  },
});
