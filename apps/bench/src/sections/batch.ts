import type { Report } from "@statespace/puzzle-runner";
import { completesGrid, insist } from "../answer-checks.ts";
import { readGrids, seededGrids } from "../instances.ts";
import { minisat, NO_MINISAT } from "../minisat.ts";
import { isInstalled, parseLines, runCommand, writeScratch } from "../processes.ts";
import { figure, median, repeated, type Section, type Settings, sum } from "../section.ts";

const LINES = 3000;

export async function batch(settings: Settings): Promise<Section> {
  const grids = (settings.grids ? readGrids(settings.grids) : await seededGrids(settings.seed)).slice(0, LINES);
  const gridOfLine = Array.from({ length: LINES }, (_, line) => line % grids.length);
  const file = writeScratch(
    "grids.jsonl",
    gridOfLine.map((at) => JSON.stringify({ ...grids[at], grid: grids[at].grid.join("\n") })).join("\n"),
  );
  // MiniSat starts afresh for each grid, so a repeated grid takes it the same time again.
  const peer = isInstalled("minisat") ? grids.map(minisat) : undefined;
  const peerSeconds = peer && sum(gridOfLine.map((at) => peer[at].seconds));

  function timeOurs(jobs: number): number {
    const { stdout, seconds } = runCommand("binary-puzzle", ["--batch", file, "--jobs", `${jobs}`]);
    const reports = parseLines<Report>(stdout);
    for (const [line, at] of gridOfLine.entries()) {
      const { answer, details } = reports[line];
      const solutions = answer === undefined ? 0 : details?.unique ? 1 : 2;
      insist(
        answer === undefined || completesGrid(grids[at], answer.replace(/\s/g, "")),
        `we broke a rule on line ${line + 1}`,
      );
      insist(!peer || peer[at].solutions === solutions, `MiniSat and we disagree on line ${line + 1}`);
    }
    return seconds;
  }

  const rows = [...new Set([1, settings.jobs])].map((jobs) => {
    const seconds = median(repeated(settings.repeats, () => timeOurs(jobs)));
    return [`ours, --jobs ${jobs}`, figure(seconds), peerSeconds ? figure(peerSeconds / seconds) : "-"];
  });
  if (peerSeconds) rows.push(["MiniSat", figure(peerSeconds), "1"]);
  return {
    title: `A batch of ${figure(LINES)} binary puzzles, ${grids.length} of them different`,
    columns: ["solver", "seconds", "times as fast as MiniSat"],
    rows,
    notes: peer ? [] : [NO_MINISAT],
  };
}
