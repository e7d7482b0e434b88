import type { Report } from "@statespace/puzzle-runner";
import { insist } from "../answer-checks.ts";
import { checkReport, NO_BASELINE, runBaseline } from "../baseline.ts";
import { type Board, readBoards, seededBoard } from "../instances.ts";
import { packagePath, run, runCommand, writeScratch } from "../processes.ts";
import { figure, median, repeated, type Section, type Settings, sum } from "../section.ts";

const SEEDED_BOARDS = 5;
const BLIND_EXPANSIONS = 4_000_000;
const STOPPED = 3;
const model = packagePath("models/tiles.mjs");

export function rules(settings: Settings): Section {
  const boards = settings.boards
    ? readBoards(settings.boards)
    : Array.from({ length: SEEDED_BOARDS }, (_, index) => seededBoard(settings.seed + index));
  const batch = writeScratch("rules.jsonl", boards.map(({ tiles }) => JSON.stringify({ board: tiles })).join("\n"));
  const ours = ["building the tables", "with the tables cached"].map((name) => ({
    name,
    ...runCommand("statespace", ["solve", model, "--batch", batch, "--algorithm", "idastar"]),
  }));
  const baseline = boards.map((board) => runBaseline("idastar", board));
  const baselineSeconds = sum(baseline.map((result) => result?.seconds ?? 0));
  const perBoard = (generated: number[]): string => figure(sum(generated) / boards.length);
  const rows = ours.map(({ name, stdout, seconds }) => {
    const lines = stdout.trim().split("\n");
    const reports = lines.map((line): Report => JSON.parse(line));
    for (const [at, board] of boards.entries()) checkReport(board, byTile(board, reports[at]), baseline[at]);
    const generated = perBoard(reports.map(({ stats }) => stats.generated));
    return [`rules, ${name}`, generated, figure(seconds), baseline[0] ? figure(seconds / baselineSeconds) : "-"];
  });
  const generated = perBoard(baseline.map((result) => result?.generated ?? 0));
  if (baseline[0]) rows.push(["C++ with Manhattan distance", generated, figure(baselineSeconds), "1"]);
  return {
    title: `Rules with no heuristic written: IDA* on ${boards.length} 15-puzzles, then blind search on one`,
    columns: ["solver", "generated a board", "seconds", "against the hand-written"],
    rows: [...rows, ...blindRows(boards[0], settings.repeats)],
    notes: baseline[0] ? [] : [NO_BASELINE],
  };
}

/** The model names a move by the cell that a tile leaves, and the check wants the tile. */
function byTile(board: Board, report: Report): Report {
  const tiles = [...board.tiles];
  const moves = report.moves?.map((cell) => {
    const tile = tiles[Number(cell)];
    tiles[tiles.indexOf(0)] = tile;
    tiles[Number(cell)] = 0;
    return String(tile);
  });
  return { ...report, moves };
}

function blindRows({ tiles }: Board, repeats: number): string[][] {
  const blind = (...puzzle: string[]): Report["stats"] => {
    const flags = ["--algorithm", "bfs", "--max-expanded", String(BLIND_EXPANSIONS), "--format", "json"];
    const args = [packagePath("../../dist/cli/statespace.js"), "solve", ...puzzle, ...flags];
    const { stats }: Report = JSON.parse(run(process.execPath, args, { allow: [0, STOPPED] }).stdout);
    insist(stats.expanded === BLIND_EXPANSIONS, `the board ${tiles.join(" ")} is too easy for a blind search`);
    return stats;
  };
  const pairs = repeated(repeats, () => [
    blind(model, "--board", tiles.join()),
    blind("sliding-tiles", tiles.join(" ")),
  ]);
  return ["rules, blind", "sliding-tiles, blind"].map((name, side) => [
    name,
    figure(pairs[0][side].generated),
    figure(median(pairs.map((pair) => pair[side].elapsedMs / 1000))),
    figure(median(pairs.map((pair) => pair[side].elapsedMs / pair[1].elapsedMs))),
  ]);
}
