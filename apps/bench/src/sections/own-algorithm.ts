import { insist } from "../answer-checks.ts";
import { seededBoard } from "../instances.ts";
import type { OwnProblem } from "../probes/own-algorithm.ts";
import { probe } from "../processes.ts";
import { figure, median, repeated, type Section, type Settings } from "../section.ts";

const MOVES = 17;
const PROBLEMS: OwnProblem[] = ["15-puzzle", "15-puzzle, join() key", "weighted grid"];

export function ownAlgorithm({ seed, repeats }: Settings): Section {
  const { tiles } = seededBoard(seed, MOVES);
  const rows = PROBLEMS.map((problem) => {
    const pairs = repeated(repeats, () => {
      const [builtIn, own] = [false, true].map((isOwn) => probe("own-algorithm", { problem, tiles, isOwn }));
      insist(builtIn?.cost !== undefined && builtIn.cost === own?.cost, `the two searches disagree on ${problem}`);
      return { builtIn, own };
    });
    const [first] = pairs;
    return [
      problem,
      ...[first.builtIn.expanded, first.own.expanded].map(figure),
      figure(median(pairs.map(({ builtIn }) => builtIn.seconds))),
      figure(median(pairs.map(({ own }) => own.seconds))),
      figure(median(pairs.map(({ builtIn, own }) => own.seconds / builtIn.seconds))),
      figure(
        median(pairs.map(({ builtIn, own }) => own.seconds / own.expanded / (builtIn.seconds / builtIn.expanded))),
      ),
    ];
  });
  return {
    title: "Your own algorithm: uniform-cost search as a generator, beside dijkstra",
    columns: [
      "problem",
      "expanded, dijkstra",
      "expanded, own",
      "dijkstra (s)",
      "own (s)",
      "own / dijkstra",
      "for each expansion",
    ],
    rows,
    notes: ["The two break ties differently, so they expand different numbers of states at the goal's cost."],
  };
}
