import type { Report } from "@statespace/puzzle-runner";
import { checkReport, NO_BASELINE, runBaseline } from "../baseline.ts";
import { readBoards, seededBoard } from "../instances.ts";
import { parseLines, runCommand, writeScratch } from "../processes.ts";
import { figure, type Section, type Settings, sum } from "../section.ts";

const SEEDED_BOARDS = 20;

export function patterns(settings: Settings): Section {
  const boards = settings.boards
    ? readBoards(settings.boards)
    : Array.from({ length: SEEDED_BOARDS }, (_, index) => seededBoard(settings.seed + index));
  const batch = writeScratch(
    "boards.jsonl",
    boards.map(({ tiles }) => JSON.stringify({ tiles: tiles.join(" ") })).join("\n"),
  );
  const args = ["solve", "sliding-tiles", "--batch", batch, "--algorithm", "idastar", "--heuristic", "patterns"];
  const ours = [
    { tables: "building the tables", jobs: settings.jobs },
    ...[...new Set([1, settings.jobs])].map((jobs) => ({ tables: "with the tables cached", jobs })),
  ].map(({ tables, jobs }) => ({
    name: `${tables}, --jobs ${jobs}`,
    ...runCommand("statespace", [...args, "--jobs", `${jobs}`]),
  }));
  const baseline = boards.map((board) => runBaseline("idastar", board));
  const baselineSeconds = sum(baseline.map((result) => result?.seconds ?? 0));
  const perBoard = (generated: number[]): string => figure(sum(generated) / boards.length);
  const rows = ours.map(({ name, stdout, seconds }) => {
    const reports = parseLines<Report>(stdout);
    for (const [index, board] of boards.entries()) checkReport(board, reports[index], baseline[index]);
    const generated = perBoard(reports.map(({ stats }) => stats.generated));
    return [`ours, ${name}`, generated, figure(seconds), baseline[0] ? figure(baselineSeconds / seconds) : "-"];
  });
  if (baseline[0])
    rows.push([
      "C++ with Manhattan distance",
      perBoard(baseline.map((result) => result?.generated ?? 0)),
      figure(baselineSeconds),
      "1",
    ]);
  return {
    title: `Pattern databases: IDA* on ${boards.length} 15-puzzles`,
    columns: ["solver", "generated a board", "seconds", "times as fast as C++"],
    rows,
    notes: baseline[0] ? [] : [NO_BASELINE],
  };
}
