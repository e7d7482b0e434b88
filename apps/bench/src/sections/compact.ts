import { readdirSync } from "node:fs";
import { parse } from "node:path";
import type { Report } from "@statespace/puzzle-runner";
import { insist } from "../answer-checks.ts";
import { packagePath, run, runWithPeak } from "../processes.ts";
import { figure, median, repeated, type Section, type Settings } from "../section.ts";

const BY_HAND = ["--max-old-space-size=8000", packagePath("peers/by-hand.mjs")];

function measureOnce(file: string): number[] {
  const path = packagePath(`puzzles/${file}`);
  const ours = runWithPeak(["solve", path, "--format", "json"]);
  const theirs = run(process.execPath, [...BY_HAND, path]);
  const { cost, stats }: Report = JSON.parse(ours.stdout);
  insist(cost === JSON.parse(theirs.stdout).cost, `we and the hand-written search disagree on ${file}`);
  return [stats.stored, ours.seconds, theirs.seconds, theirs.seconds / ours.seconds, ours.peak / stats.stored];
}

function measure(file: string, repeats: number): string[] {
  const runs = repeated(repeats, () => measureOnce(file));
  return [parse(file).name, ...runs[0].map((_, column) => figure(median(runs.map((figures) => figures[column]))))];
}

export function compact({ repeats }: Settings): Section {
  return {
    title: "Compact states: A* beside one that is written by hand, with the same callbacks",
    columns: ["puzzle", "states", "ours (s)", "by hand (s)", "times as fast", "bytes a state"],
    rows: readdirSync(packagePath("puzzles")).map((file) => measure(file, repeats)),
    notes: [],
  };
}
