import { readdirSync } from "node:fs";
import { parse } from "node:path";
import type { Report } from "@statespace/puzzle-runner";
import { insist } from "../answer-checks.ts";
import { packagePath, run, runWithPeak } from "../processes.ts";
import { figure, type Section } from "../section.ts";

const BY_HAND = ["--max-old-space-size=8000", packagePath("peers/by-hand.mjs")];

function measure(file: string): string[] {
  const path = packagePath(`puzzles/${file}`);
  const ours = runWithPeak(["solve", path, "--format", "json"]);
  const theirs = run(process.execPath, [...BY_HAND, path]);
  const { cost, stats }: Report = JSON.parse(ours.stdout);
  insist(cost === JSON.parse(theirs.stdout).cost, `we and the hand-written search disagree on ${file}`);
  const figures = [stats.stored, ours.seconds, theirs.seconds, theirs.seconds / ours.seconds, ours.peak / stats.stored];
  return [parse(file).name, ...figures.map(figure)];
}

export function compact(): Section {
  return {
    title: "Compact states: A* beside one that is written by hand, with the same callbacks",
    columns: ["puzzle", "states", "ours (s)", "by hand (s)", "times as fast", "bytes a state"],
    rows: readdirSync(packagePath("puzzles")).map(measure),
    notes: [],
  };
}
