import { insist } from "../answer-checks.ts";
import { run, runCommand } from "../processes.ts";
import { figure, median, repeated, type Section, type Settings } from "../section.ts";

export function startUp({ repeats }: Settings): Section {
  const pairs = repeated(7 * repeats, () => {
    const { stdout, seconds } = runCommand("wolves-chickens", ["2", "3"]);
    insist(stdout.split(",").length === 7, `wolves-chickens 2 3 printed ${stdout}`);
    return [seconds, run(process.execPath, ["-e", "0"]).seconds];
  });
  const milliseconds = (side: number): string => figure(1000 * median(pairs.map((pair) => pair[side])));
  return {
    title: "Start-up",
    columns: ["wolves-chickens 2 3 (ms)", "node -e 0 (ms)", "ratio"],
    rows: [[milliseconds(0), milliseconds(1), figure(median(pairs.map(([ours, node]) => ours / node)))]],
    notes: [],
  };
}
