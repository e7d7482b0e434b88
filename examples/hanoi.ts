// Actions as data with a text of their own, and predecessors, which let a search run backwards from the goal.
import { defineProblem, definePuzzle, z } from "statespace";

const PEGS = ["A", "B", "C"];

/** `pegOf` gives the peg of each disc, smallest first, so the first disc found on a peg is its top one. */
function* movesFrom(
  pegOf: string[],
): Generator<{ action: { disc: number; from: string; to: string }; state: string[] }> {
  for (const from of PEGS) {
    const disc = pegOf.indexOf(from);
    if (disc < 0) continue;
    for (const to of PEGS)
      if (!pegOf.slice(0, disc + 1).includes(to))
        yield { action: { disc, from, to }, state: pegOf.map((peg, other) => (other === disc ? to : peg)) };
  }
}

export default definePuzzle({
  id: "hanoi",
  title: "Towers of Hanoi",
  rules: "Move the tower from peg A to peg C, one disc at a time. A disc never rests on a smaller one.",
  params: z.object({ discs: z.int().min(1).max(12).default(3).describe("discs in the tower") }),
  problem: ({ discs }) =>
    defineProblem({
      compact: true,
      initial: Array<string>(discs).fill("A"),
      isGoal: (pegOf) => pegOf.every((peg) => peg === "C"),
      successors: movesFrom,
      heuristic: (pegOf) => pegOf.filter((peg) => peg !== "C").length,
      goals: [Array<string>(discs).fill("C")],
      // Every move can be taken back. A predecessor comes with the forward move, the one that leads here.
      *predecessors(pegOf) {
        for (const { action, state } of movesFrom(pegOf))
          yield { action: { ...action, from: action.to, to: action.from }, state };
      },
    }),
  moveText: ({ disc, from, to }) => `disc ${disc + 1} from ${from} to ${to}`,
  scene(pegOf) {
    const towers = PEGS.map((peg) => [...pegOf.keys()].filter((disc) => pegOf[disc] === peg).map((disc) => disc + 1));
    return {
      kind: "grid",
      rows: pegOf.map((_, row) =>
        towers.map((tower) => ({ text: `${tower[row - pegOf.length + tower.length] ?? ""}` })),
      ),
    };
  },
  presets: {
    three: { params: { discs: 3 }, cost: 7 },
    six: { params: { discs: 6 }, cost: 63 },
  },
});
