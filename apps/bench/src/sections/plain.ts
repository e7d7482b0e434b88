import { insist, solvesBoard } from "../answers.ts";
import { readBoards, seededBoard } from "../instances.ts";
import { type PlainSolver, plainSolvers } from "../probes/plain.ts";
import { probe } from "../processes.ts";
import { figure, type Section, type Settings, sum } from "../section.ts";

const SEEDED_BOARDS = 5;
const MOVES = 45;
const PATIENCE_SECONDS = 30;

export function plain(settings: Settings): Section {
  const boards = settings.boards
    ? readBoards(settings.boards)
    : Array.from({ length: SEEDED_BOARDS }, (_, index) => seededBoard(settings.seed + index, MOVES));
  const shortest = boards.map((board) => board.length);
  const results = (Object.keys(plainSolvers) as PlainSolver[]).map((solver) => {
    const isOurs = solver.startsWith("ours");
    const runs = boards.map(({ tiles }, index) => {
      const result = probe("plain", { solver, tiles }, isOurs ? undefined : PATIENCE_SECONDS);
      if (!result) return { seconds: PATIENCE_SECONDS, verdict: "gave up" };
      insist(solvesBoard(tiles, result.slid), `${solver} didn't solve ${tiles.join(" ")}`);
      shortest[index] ??= result.slid.length;
      const isShortest = result.slid.length === shortest[index];
      insist(isShortest || !isOurs, `${solver} took ${result.slid.length} moves, not ${shortest[index]}`);
      return { seconds: result.seconds, verdict: isShortest ? "shortest" : "longer" };
    });
    return { solver, seconds: sum(runs.map((run) => run.seconds)), verdicts: runs.map((run) => run.verdict) };
  });
  return {
    title: `The plain form: A* on ${boards.length} 15-puzzles, with the same callbacks`,
    columns: ["solver", "seconds", "against ours with a key", "answers"],
    rows: results.map(({ solver, seconds, verdicts }) => {
      const atLeast = verdicts.includes("gave up") ? "over " : "";
      const tally = [...new Set(verdicts)].map(
        (verdict) => `${verdicts.filter((other) => other === verdict).length} ${verdict}`,
      );
      return [solver, atLeast + figure(seconds), atLeast + figure(seconds / results[0].seconds), tally.join(", ")];
    }),
    notes: [`A peer is given up on after ${PATIENCE_SECONDS} s on one board.`],
  };
}
