import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Report } from "@statespace/puzzle-runner";
import { insist, solvesBoard } from "./answer-checks.ts";
import type { Board } from "./instances.ts";
import { isInstalled, packagePath, run, scratch } from "./processes.ts";

export const NO_BASELINE = "g++ is not installed, so the C++ baseline was not run.";

export interface BaselineRun {
  seconds: number;
  length: number;
  generated: number;
}

/** Runs the hand-written C++, compiling it the first time. Without a compiler there is no result. */
export function runBaseline(algorithm: string, board: Board): BaselineRun | undefined {
  const program = join(scratch, "tiles");
  if (!existsSync(program)) {
    if (!isInstalled("g++")) return undefined;
    run("g++", ["-O3", "-march=native", packagePath("peers/tiles.cpp"), "-o", program]);
  }
  const { stdout, seconds } = run(program, [algorithm, ...board.tiles.map(String)]);
  const result = { ...JSON.parse(stdout), seconds };
  insist(result.length === (board.length ?? result.length), `the C++ took ${result.length} moves, not ${board.length}`);
  return result;
}

/** Our answer must replay, and be as short as the known one and the baseline's. */
export function checkReport(board: Board, report: Report, baseline: BaselineRun | undefined): void {
  const slid = (report.moves ?? []).map((move) => Number.parseInt(move, 10));
  insist(solvesBoard(board.tiles, slid), `our moves don't solve ${board.tiles.join(" ")}`);
  const shortest = board.length ?? baseline?.length ?? slid.length;
  insist(slid.length === shortest, `we took ${slid.length} moves, not ${shortest}, for ${board.tiles.join(" ")}`);
}
