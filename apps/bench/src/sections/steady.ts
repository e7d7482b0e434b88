import { readBoards, seededBoardOfEffort } from "../instances.ts";
import { probe } from "../processes.ts";
import { figure, median, repeated, type Section, type Settings } from "../section.ts";

/** IDA*'s expansions on the seeded board: under a second. */
const EFFORT = 5e6;

export function steady({ seed, repeats, boards }: Settings): Section {
  const rows = (boards ? readBoards(boards) : [seededBoardOfEffort(seed, EFFORT)]).map(({ tiles }) => {
    const runs = repeated(repeats, () => probe("steady", { tiles }) as number[]);
    const ratios = runs.map(([first, ...later]) => median(later) / first);
    return [tiles.join(" "), figure(median(runs.map(([first]) => first))), figure(median(ratios))];
  });
  return {
    title: "A process's later IDA* searches, against its first",
    columns: ["board", "first (ms)", "later / first"],
    rows,
    notes: [],
  };
}
