import type { Report } from "@statespace/puzzle-runner";
import { checkReport, NO_BASELINE, runBaseline } from "../baseline.ts";
import { type Board, readBoards, seededBoardOfEffort } from "../instances.ts";
import { runWithPeak } from "../processes.ts";
import { figure, median, repeated, type Section, type Settings } from "../section.ts";

/** IDA*'s expansions on the seeded boards: a few seconds of C++ for each algorithm. */
const efforts = { astar: 2e7, idastar: 8e7 };

function measure(algorithm: string, board: Board, repeats: number): string[] {
  const args = ["solve", "sliding-tiles", board.tiles.join(" "), "--algorithm", algorithm, "--format", "json"];
  const runs = repeated(repeats, () => {
    const ours = runWithPeak(args);
    const baseline = runBaseline(algorithm, board);
    const report: Report = JSON.parse(ours.stdout);
    checkReport(board, report, baseline);
    return { report, ours: ours.seconds, theirs: baseline?.seconds ?? Number.NaN, peak: ours.peak };
  });
  const [{ report, peak, theirs }] = runs;
  return [
    algorithm,
    board.tiles.join(" "),
    figure(report.stats.generated),
    figure(median(runs.map((run) => run.ours))),
    ...(Number.isNaN(theirs)
      ? ["-", "-"]
      : [figure(median(runs.map((run) => run.theirs))), figure(median(runs.map((run) => run.ours / run.theirs)))]),
    figure(peak / 2 ** 20),
    algorithm === "astar" ? figure(peak / report.stats.stored) : "-",
  ];
}

export function tiles({ seed, repeats, boards }: Settings): Section {
  const rows = Object.entries(efforts).flatMap(([algorithm, effort]) =>
    (boards ? readBoards(boards) : [seededBoardOfEffort(seed, effort)]).map((board) =>
      measure(algorithm, board, repeats),
    ),
  );
  return {
    title: "The 15-puzzle with Manhattan distance, against C++",
    columns: ["algorithm", "board", "generated", "ours (s)", "C++ (s)", "ours / C++", "peak MB", "bytes a state"],
    rows,
    notes: rows[0][4] === "-" ? [NO_BASELINE] : [],
  };
}
