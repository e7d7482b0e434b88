import { compare } from "../compare.ts";
import { solved } from "./rows.ts";

/** Compares with an executor that only notes its jobs, and finishes the last one first. */
export async function dryRun({ rowOf = (run) => solved(run.algorithm, run), ...options }, finishes = Infinity) {
  const ran = [];
  const executor = async (jobs, { onRow }) => {
    for (const job of jobs.toReversed()) {
      if (ran.length === finishes) throw new Error("killed");
      ran.push(job);
      onRow(job, rowOf(job.run));
    }
  };
  return { ...(await compare({ algorithms: ["bfs"], executor, ...options })), ran };
}

export const river = (selection) => ({ puzzles: [{ puzzle: "missionaries-cannibals", ...selection }] });
